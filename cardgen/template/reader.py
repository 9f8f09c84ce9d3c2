"""Mappings from a template file, checked against the option tables and compiled."""

from typing import Any

from cardgen.drawing.units import BadValue
from cardgen.template import options
from cardgen.template.entries import Entry, Fault
from cardgen.template.expressions import Compiler, Loop, Value
from cardgen.template.merging import Merged
from cardgen.template.options import BOX, KINDS, READERS, SECTIONS, Option
from cardgen.typeset.markup import markup_around_expressions
from referee.cards.problems import Place, Problems, quoted, suggest
from referee.cards.yamlfile import Map, Seq, as_text

MAX_DEPTH = 30
MAX_BOXES = 20_000


def _outer_names(entry: Entry) -> set[str]:
    names = {name for boxes in entry.boxes.values() for box in boxes for name in box.names} - entry.arguments.keys()
    parts = (entry.computed, entry.variables, entry.arguments, entry.conditions)
    names.update(name for part in parts for value in part.values() for name in value.names)
    names -= {name for name, value in entry.variables.items() if name not in value.names}
    return names - {"loop", *entry.loop.targets} | entry.loop.names if entry.loop else names


class EntryReader:
    def __init__(self, template: Map, compiler: Compiler, problems: Problems) -> None:
        self.compiler, self.problems = compiler, problems
        self._styles = self.section(template, "styles")
        self._components = self.section(template, "components")
        self._built: dict[str, Entry] = {}
        self._open: list[str] = []
        self.reads: dict[str, Place] = {}  # Where each name is last read.
        self.defines: set[str] = set()
        self._count = self._depth = 0
        for style in self._styles.values():
            self.known(style, BOX)

    def mapping(self, parent: Map, key: str) -> Map:
        value = parent.get(key)
        if value is not None and not isinstance(value, Map):
            self.problems.error(parent.place(key), f"Expected keys with values, not {quoted(value)}.")
        return value if isinstance(value, Map) else Map(None, parent.file, parent.line)

    def section(self, parent: Map, key: str) -> dict[str, Map]:
        section = self.mapping(parent, key)
        return {name: self.mapping(section, name) for name in section if section[name] is not None}

    def known(self, source: Map, table: dict[str, Option]) -> list[str]:
        for key in source:
            if key not in table:
                self.problems.warn(source.place(key), f"This key is unknown, and is ignored.{suggest(key, table)}")
            elif source[key] is None and table[key].type in ("color", "paint"):
                self.problems.warn(source.place(key), 'This is empty. A colour needs quotes: "#c0392b", or none.')
        return [key for key in source if key in table and source[key] is not None]

    def names(self, source: Map, key: str) -> list[str]:
        value = source.get(key)
        return [as_text(item) for item in (value if isinstance(value, list) else [value]) if item is not None]

    def variables(self, parent: Map, key: str) -> dict[str, Value]:
        source, compiled = self.mapping(parent, key), {}
        for name, raw in source.items():
            try:
                compiled[name] = self.compiler.value(raw, source.place(name))
                self.defines.add(name)
                self.reads |= dict.fromkeys(compiled[name].names, source.place(name))
            except BadValue as error:
                self.report(Fault(source.place(name), str(error)))
        return compiled

    def report(self, fault: Fault) -> None:
        self.problems.error(fault.place, fault.message)

    def entry(self, name: str, source: Map, section: str) -> Entry:
        entry = Entry(name, source, SECTIONS[section])
        for key in self.known(source, entry.table):
            try:
                self._option(entry, key, source[key])
            except BadValue as error:
                self.report(entry.fault(key, error))
        self.defines.update(entry.loop.targets if entry.loop else ())
        for key, value in (entry.computed | entry.conditions).items():
            self.reads |= dict.fromkeys(value.names, source.place(key))
        self.reads |= dict.fromkeys(entry.loop.names if entry.loop else (), source.place("for"))
        entry.names = tuple(sorted(_outer_names(entry)))
        return entry

    def _option(self, entry: Entry, key: str, raw: Any) -> None:
        option, place = entry.table[key], entry.source.place(key)
        if key in ("vars", "params"):
            entry.variables = self.variables(entry.source, key)
        elif key == "with":
            entry.arguments |= self.variables(entry.source, key)
        elif key == "use":
            component = self._component(as_text(raw))
            entry.boxes["use"] = component.boxes.get("draw", [])
            entry.arguments = component.variables | entry.arguments
            given = self.mapping(entry.source, "with")
            for name in given.keys() - component.variables.keys():
                hint = suggest(name, component.variables)
                self.problems.warn(given.place(name), f'"{component.name}" does not list this under params.{hint}')
        elif option.type == "boxes":
            entry.boxes[key] = self._boxes(raw)
        elif option.type == "loop":
            entry.loop = Loop(raw, self.compiler, place)
        elif option.type == "condition":
            entry.conditions[key] = self.compiler.condition(raw, place)
        elif option.type in READERS or option.type == "choice":
            is_marked = key in ("text", "bullet") and isinstance(raw, str)
            value = self.compiler.value(markup_around_expressions(raw) if is_marked else raw, place)
            if value.is_constant:
                entry.constants[key] = options.read(option, value.constant)
            else:
                entry.computed[key] = value

    def _component(self, name: str) -> Entry:
        if name not in self._components:
            raise BadValue(f"there is no component {quoted(name)}.{suggest(name, self._components)}")
        if name in self._open:
            raise BadValue(f"the component {quoted(name)} uses itself.")
        if name not in self._built:
            self._open.append(name)
            self._built[name] = self.entry(name, self._components[name], "component")
            self._open.pop()
        return self._built[name]

    def _boxes(self, raw: Any) -> list[Entry]:
        if isinstance(raw, Seq):
            named = [(f"line {place.line}", item, place) for item, place in raw.placed()]
        elif isinstance(raw, Map):
            named = [(name, item, raw.place(name)) for name, item in raw.items()]
        else:
            raise BadValue(f"expected named boxes or a list of boxes, not {quoted(raw)}.")
        self._count += len(named)
        if self._depth >= MAX_DEPTH or self._count > MAX_BOXES:
            raise BadValue(f"a template may have {MAX_BOXES:,} boxes, nested {MAX_DEPTH} deep.")
        self._depth += 1
        boxes = []
        for name, item, place in named:
            if isinstance(item, Map):
                boxes.append(self._box(name, item))
            elif item is not None:
                example = "title: {text: Hello, box: [4, 4, 55, 8]}"
                self.problems.error(place, f"Expected a box such as `{example}`, not {quoted(item)}.")
        self._depth -= 1
        return boxes

    def _box(self, name: str, own: Map) -> Entry:
        source = self._styled(own, ())
        kinds = [kind for kind in KINDS if source.get(kind) is not None]
        if len(kinds) > 1:
            self.problems.error(source.place(kinds[1]), f"A box is one thing: {' or '.join(kinds)}. Make two boxes.")
        kind = kinds[0] if kinds else "shape"
        if kind == "text" and "default" in self._styles:
            source = Merged(self._styled(self._styles["default"], ("default",)), source)
        for key in own:
            takers = BOX[key].kinds if key in BOX else ()
            if takers and kind not in takers and own[key] is not None:
                self.problems.warn(own.place(key), f"This is ignored here. It is for a box with {' or '.join(takers)}.")
        if kind == "picture" and "color" not in own:  # A style's colour is for text and icons.
            source = Merged(source)
            source.pop("color", None)
        entry = self.entry(name, source, "box")
        entry.kind = kind
        return entry

    def _styled(self, source: Map, through: tuple[str, ...]) -> Map:
        layers = []
        for name in self.names(source, "style"):
            self._count += 1
            if name not in self._styles:
                hint = suggest(name, self._styles)
                self.problems.error(source.place("style"), f"There is no style {quoted(name)}.{hint}")
            elif name in through or len(through) > MAX_DEPTH or self._count > MAX_BOXES:
                self.problems.error(source.place("style"), f"The style {quoted(name)} uses itself, or too many others.")
            else:
                layers.append(self._styled(self._styles[name], (*through, name)))
        return Merged(*layers, source) if layers else source
