"""Loading a template: its files merged, every key checked, every expression compiled."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen.drawing.assets import Assets, Icon, icon_key
from cardgen.drawing.svgpath import parse_path
from cardgen.drawing.units import BadValue
from cardgen.template import options
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import Compiler, Value
from cardgen.template.merging import Merged, merged
from cardgen.template.options import SECTIONS
from cardgen.template.reader import EntryReader
from cardgen.template.sandbox import Sandbox
from cardgen.typeset.fontfile import FONT_SUFFIXES, FontFile
from cardgen.typeset.fonts import STYLES, Family, Fonts, font_file, installed_family, unknown_font
from cardgen.typeset.scripts import AS_EMOJI
from referee.cards.fields import whole_number
from referee.cards.problems import InputError, Place, Problem, Problems, quoted, suggest
from referee.cards.yamlfile import Map, as_text, read_yaml

FORMAT = 1
MAX_FILES = 50
MAX_SYMBOLS, MAX_SYMBOL_LENGTH = 2_000, 80
MAX_TEMPLATE_BYTES = 2_000_000


@dataclass
class Template:
    path: Path
    variables: dict[str, Value]
    cards: dict[str, Entry]
    tokens: dict[str, Entry]
    mats: dict[str, Entry]
    pages: dict[str, Entry]
    kit: Entry
    parts: dict[str, Entry]
    assets: Assets
    compiler: Compiler
    reads: dict[str, Place]  # Each name that an expression reads, and one place where it does.
    defines: set[str]  # The names of variables, parameters and loop items.
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def words(self) -> set[str]:
        """Whatever may be a field that it shows: a name that it reads, a key after a dot, or a quoted word."""
        expressions = self.compiler.expressions.values()
        names = {name for expression in expressions for name in expression.names}
        names -= {name for name, value in self.variables.items() if name not in value.names}
        return names | {word for expression in expressions for word in re.findall(r"[.'\"](\w+)", expression.source)}


def built_in_folder() -> Path:
    package = Path(__file__).parent.parent
    return package / "_templates" if (package / "_templates").is_dir() else package.parent / "templates"


def built_in_templates() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(built_in_folder().glob("*/template.yaml"))}


def find_template(name: str, folder: Path, assets: Assets) -> Path:
    """A built-in template by its name, or a file in `folder`."""
    built_in = built_in_templates()
    if name.lower() in built_in:
        return built_in[name.lower()]
    try:
        return assets.find(name, folder)
    except BadValue as error:
        raise BadValue(f"{error}{suggest(name, built_in)} Built-in templates: {', '.join(built_in)}.") from None


def load_template(path: Path, allow_outside: bool = False) -> Template:
    """Raises InputError with every problem found."""
    problems, assets = Problems(), Assets(allow_outside)
    source = _Files(assets, problems).read(path, ())
    compiler = Compiler(Sandbox({"has_sprite": assets.has_sprite, "has_icon": assets.has_icon}))
    reader = EntryReader(source, compiler, problems)
    reader.known(source, SECTIONS["template"])
    _load_assets(source, reader, assets)

    def entries(parent: Map, key: str, section: str) -> dict[str, Entry]:
        found = reader.section(parent, key)
        sources = {name: _with_likeness(name, found, problems) for name in found}
        if section == "card":
            shared = Merged(source)
            for other in source.keys() - {"size"}:
                del shared[other]
            default = Merged(shared, sources.get("default", Map()))
            sources = {name: _over_default(default, own) for name, own in sources.items()}
        return {name: reader.entry(name, own, section) for name, own in sources.items()}

    kit = reader.mapping(source, "kit")
    template = Template(
        path,
        reader.variables(source, "vars"),
        entries(source, "cards", "card"),
        entries(source, "tokens", "token"),
        entries(source, "mats", "mat"),
        entries(source, "pages", "page"),
        reader.entry("kit", kit, "kit"),
        entries(kit, "parts", "part"),
        assets,
        compiler,
        reader.reads,
        reader.defines,
    )
    _check_references(template, reader)
    problems.raise_errors()
    template.warnings = problems.warnings
    return template


@contextmanager
def _reporting(problems: Problems, place: Place) -> Iterator[None]:
    try:
        yield
    except BadValue as error:
        problems.error(place, Fault(place, str(error)).message)
    except InputError as error:
        problems.extend(error.problems)


class _Files:
    def __init__(self, assets: Assets, problems: Problems) -> None:
        self.assets, self.problems, self.count = assets, problems, 0

    def read(self, path: Path, through: tuple[Path, ...]) -> Map:
        """The file laid over what it extends and includes."""
        self.count += 1
        if path.resolve() in through or self.count > MAX_FILES:
            message = f"This template extends or includes itself, or more than {MAX_FILES} files."
            raise InputError(message, Place(str(path)))
        if path.is_file() and path.stat().st_size > MAX_TEMPLATE_BYTES:
            raise InputError(f"A template may be at most {MAX_TEMPLATE_BYTES // 10**6} MB.", Place(str(path)))
        self.assets.files.add(path)
        own = read_yaml(path, self.problems)
        if not isinstance(own, Map) or isinstance(own.get("cards"), list):
            raise InputError("A template has keys such as `extends`, and layouts under `cards`.", Place(str(path), 1))
        if own.get("format") is not None and whole_number(own["format"]) != FORMAT:
            message = f"This version of cardgen reads format {FORMAT} only, and this is {quoted(own['format'])}."
            raise InputError(message, own.place("format"))
        result = Map(None, own.file, own.line)
        for key in ("extends", "include"):
            for name in own[key] if isinstance(own.get(key), list) else filter(None, [own.get(key)]):
                try:
                    other = find_template(as_text(name), path.parent, self.assets)
                except BadValue as error:
                    raise InputError(Fault(Place(), str(error)).message, own.place(key)) from None
                result = merged(result, self.read(other, (*through, path.resolve())))
        return merged(result, own)


def _with_likeness(name: str, section: dict[str, Map], problems: Problems) -> Map:
    chain = [name]
    while (like := section[chain[-1]].get("like")) is not None:
        like = as_text(like)
        if like not in section or like in chain:
            reason = "is like itself." if like in chain else f"is not in this section.{suggest(like, section)}"
            problems.error(section[chain[-1]].place("like"), f"{quoted(like)} {reason}")
            break
        chain.append(like)
    result = section[chain.pop()]
    while chain:
        base = Merged(result)
        base.pop("when", None)
        result = merged(base, section[chain.pop()])
    return result


def _over_default(default: Map, own: Map) -> Map:
    result = Merged(default, own)
    if "when" not in own:
        result.pop("when", None)
    if isinstance(default.get("vars"), Map) and isinstance(own.get("vars"), Map):
        result["vars"] = Merged(default["vars"], own["vars"])
    return result


def _file(assets: Assets, parent: Map, key: str, name: object) -> Path:
    return assets.find(as_text(name), Path(parent.place(key).file).parent)


def _font_file(assets: Assets, parent: Map, key: str, given: object) -> FontFile:
    name = as_text(given)
    file, _, choice = name.rpartition("#")
    if file.lower().endswith(FONT_SUFFIXES):
        return font_file(_file(assets, parent, key, file), choice)
    return font_file(_file(assets, parent, key, name))


def _family(assets: Assets, parent: Map, key: str, given: object) -> Family:
    """One file, or an installed family's name."""
    name = as_text(given)
    try:
        return Family({"regular": _font_file(assets, parent, key, name)})
    except BadValue:
        if re.search(r"[./\\]", name):
            raise
    if family := installed_family(name):
        return family
    raise unknown_font(name)


def _load_fonts(source: Map, reader: EntryReader, assets: Assets) -> Fonts:
    fonts, families = reader.mapping(source, "fonts"), {}
    for name, given in fonts.items():
        with _reporting(reader.problems, fonts.place(name)):
            if not isinstance(given, Map):
                families[name] = _family(assets, fonts, name, given)
            elif styles := reader.known(given, SECTIONS["font"]):
                families[name] = Family({key: _font_file(assets, given, key, given[key]) for key in styles})
            else:
                raise BadValue(f"a font needs a file under one of: {', '.join(STYLES)}.")
    fallbacks: list[Family] = []
    for name in reader.names(source, "fallback_fonts"):
        with _reporting(reader.problems, source.place("fallback_fonts")):
            fallbacks.append(_family(assets, source, "fallback_fonts", name))
    return Fonts(families, fallbacks)


def _load_symbols(source: Map, reader: EntryReader, assets: Assets) -> None:
    symbols = reader.mapping(source, "symbols")
    for number, typed in enumerate((typed for typed in symbols if symbols[typed] is not None), 1):
        with _reporting(reader.problems, symbols.place(typed)):
            if number > MAX_SYMBOLS or not 0 < len(typed.strip()) <= MAX_SYMBOL_LENGTH:
                raise BadValue(f"a template may have {MAX_SYMBOLS:,} symbols, of 1 to {MAX_SYMBOL_LENGTH} characters.")
            name = f"symbol#{number}"
            assets.icons[name] = _icon(symbols, typed, reader, assets)
            assets.fonts.symbols[typed.removesuffix(AS_EMOJI) or typed] = name


def _load_assets(source: Map, reader: EntryReader, assets: Assets) -> None:
    problems = reader.problems
    assets.fonts = _load_fonts(source, reader, assets)
    icons = reader.mapping(source, "icons")
    for name in icons:
        with _reporting(problems, icons.place(name)):
            assets.icons[icon_key(name)] = _icon(icons, name, reader, assets)
    _load_symbols(source, reader, assets)
    if source.get("sprites") is not None:
        with _reporting(problems, source.place("sprites")):
            assets.load_sprites(_file(assets, source, "sprites", source["sprites"]))


def _icon(icons: Map, name: str, reader: EntryReader, assets: Assets) -> Icon:
    given, table = icons[name], SECTIONS["icon"]
    if not isinstance(given, Map):
        given = Map({"picture" if "." in as_text(given) else "icon": given}, icons.place(name).file)
    keys = [key for key in reader.known(given, table) if table[key].type != "name"]
    values = {key: options.read(table[key], given[key]) for key in keys}
    if "path" in values:
        return Icon(parse_path(values["path"]), values.get("view"), values.get("color"), values.get("even_odd", False))
    if "picture" in given:
        icon = assets.picture_icon(as_text(given["picture"]), Path(given.place("picture").file).parent, values)
        for warning in icon.warnings:
            reader.problems.warn(icons.place(name), Fault(Place(), warning).message)
        return icon
    return assets.icon(as_text(given.get("icon")), values.get("color"))


def _check_references(template: Template, reader: EntryReader) -> None:
    problems = reader.problems
    for entry in (*template.tokens.values(), *template.mats.values()):
        if entry.source.get("size") is None:
            problems.error(entry.source.place(), f"{quoted(entry.name)} needs a size, such as [300, 200] or 20.")
    for part in template.parts.values():
        if sum(part.source.get(key) is not None for key in ("cards", "tokens", "mat", "page")) != 1:
            problems.error(part.source.place(), "A part has exactly one of: cards, tokens, mat, page.")
        for key, known in (("tokens", template.tokens), ("mat", template.mats), ("page", template.pages)):
            part.constants[key] = names = reader.names(part.source, key)
            for name in (name for name in names if name not in known):
                problems.error(part.source.place(key), f"The template has no {quoted(name)}.{suggest(name, known)}")
