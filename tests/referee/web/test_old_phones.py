"""The pages use nothing that Safari 15.0 lacks. The versions are from MDN's browser-compat-data 8.1.9."""

import re
from pathlib import Path

import pytest

import referee.web

WEB = Path(referee.web.__file__).parent
NEWER_SCRIPT = {
    r"\.(at|findLast|findLastIndex)\(|Object\.hasOwn\b|structuredClone|randomUUID|\.submitter\b": "15.4",
    r"BroadcastChannel|navigator\.locks|throwIfAborted|signal\.reason": "15.4",
    r"\.inert\b": "15.5",
    r"AbortSignal\.timeout|requestSubmit|\.to(Sorted|Reversed|Spliced)\(|\.with\(|showPicker": "16",
    r"\(\?<[=!]|\bstatic \{|Array\.fromAsync|compressionStream|CompressionStream|OffscreenCanvas": "16.4",
    r"URL\.(canParse|parse)\b|(show|hide|toggle)Popover": "17",
    r"AbortSignal\.any|withResolvers|\.groupBy\(|checkVisibility": "17.4",
    r"startViewTransition|requestIdleCallback|\.(keys|values|entries)\(\)\.(map|filter|find|some|forEach)\(": "18",
    # sheets.js stands in for `showModal` and `close`, and for no more of <dialog>.
    r"\b(sheet|dialog|composer|chooser)\.(open|returnValue|show)\b": "15.4",
}
NEWER_STYLE = {
    r":has\(|\d[dsl]v(h|w|min|max)\b|@layer|\bcontain:|overflow-wrap: anywhere": "15.4",
    # A browser drops a whole rule for one selector that it does not know.
    r",[^{};]*(:focus-visible|::backdrop)[^{};]*\{|(:focus-visible|::backdrop)[^{};]*,[^{};]*\{": "15.4",
    r"@container|\dcq[whib]\b|subgrid|overflow(-[xy])?: clip": "16",
    r"color-mix\(|okl(ab|ch)\(": "16.2",
    r"\((width|height) *[<>]|\dr?lh\b|@property": "16.4",
    r"&": "16.5",
    r"light-dark\(|@scope|@starting-style": "17.5",
}
PREFIXED = ("appearance", "user-select", "backdrop-filter", "mask", "line-clamp")
_OPTIONAL = re.compile(r"/\*.*?\*/|^\s*//[^\n]*|^@supports .*?^\}", re.DOTALL | re.MULTILINE)


def too_new(suffix, text):
    """What Safari 15.0 would choke on, outside comments and `@supports`."""
    text, newer = _OPTIONAL.sub("", text), NEWER_SCRIPT if suffix == ".js" else NEWER_STYLE
    found = [f"{hit[0]} needs {version}" for pattern, version in newer.items() for hit in re.finditer(pattern, text)]
    for rule in re.findall(r"\{[^{}]*\}", text) if suffix == ".css" else ():
        found += [name for name in PREFIXED if re.search(rf"[{{; ]{name}:", rule) and f"-webkit-{name}:" not in rule]
    return found


def test_no_script_or_style_is_too_new():
    found = {path.name: too_new(path.suffix, path.read_text("utf-8")) for path in WEB.glob("static/*.[jc]s*")}
    assert len(found) > 8 and {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".js", "fetch(url, { signal: AbortSignal.timeout(9) })"),
        (".js", "cells.at(-1)"),
        (".css", "a { color: color-mix(in srgb, red 9%, blue); }"),
        (".css", "a { height: 100dvh; }"),
        (".css", "a.lit, a:focus-visible { outline: 0; }"),
        (".css", "a { user-select: none; }"),
    ],
)
def test_what_once_broke_an_iphone_is_caught(suffix, text):
    assert too_new(suffix, text)
