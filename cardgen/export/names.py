"""File names for cards."""

import re
import unicodedata
from collections.abc import Iterable

MAX_STEM = 60
MAX_STEM_BYTES = 200  # A whole name may have 255, and a character may take four.

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_stem(name: str) -> str:
    """Safe on every system, in any script: `Élan / Vital` is `élan-vital`."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in text).split()
    stem = "-".join(words)[:MAX_STEM].encode()[:MAX_STEM_BYTES].decode(errors="ignore").rstrip("-") or "card"
    return f"{stem}-card" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def distinct_stems(names: Iterable[str]) -> dict[str, str]:
    """Where names give the same stem, the later ones are numbered, with numbers that no other name gives."""
    wanted = {name: file_stem(name) for name in names}
    taken, seen = set(wanted.values()), dict[str, int]()
    for name, stem in wanted.items():
        seen[stem] = seen.get(stem, 0) + 1
        if seen[stem] > 1:
            while f"{stem}-{seen[stem]}" in taken:
                seen[stem] += 1
            wanted[name] = f"{stem}-{seen[stem]}"
            taken.add(wanted[name])
    return wanted
