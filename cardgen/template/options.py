"""Every key that a template accepts. The loader, the manual's test and the JSON Schema all read these tables."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen.drawing import colors, units
from cardgen.drawing.units import BadValue, shown
from cardgen.template.sandbox import printed
from cardgen.typeset.fonts import WEIGHTS
from cardgen.typeset.installed import font_key
from referee.cards.problems import suggest

MAX_BLUR = 50


class Option(NamedTuple):
    type: str  # A key of READERS, or for what the loader reads itself: a key of SECTIONS, "boxes", "names" and so on.
    help: str
    choices: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()  # The kinds of box that take it; empty for all.
    many: bool = False  # A mapping from the designer's own names to values of `type`.
    reader: Callable[[Any], Any] | None = None  # For a value with a form of its own, in place of its type's reader.


class Shadow(NamedTuple):
    color: colors.Color = colors.BLACK._replace(alpha=0.5)
    offset: tuple[float, float] = (0.4, 0.4)
    blur: float = 0.6


def _shadow(value: object) -> Shadow | None:
    """`true`, a colour, or a mapping with any of Shadow's fields."""
    if not isinstance(value, Mapping):
        if printed(value).lower() in ("true", "yes", "false", "no"):
            return Shadow() if _flag(value) else None
        value = {"color": value}
    shadow = Shadow()
    for key, given in value.items():
        if key not in Shadow._fields:
            raise BadValue(f"a shadow has no key {shown(key)}.{suggest(str(key), Shadow._fields)}")
        if key == "color":
            shadow = shadow._replace(color=colors.color(given))
        elif key == "offset":
            x, y = _list(given, range(2, 3), "[x, y]") if isinstance(given, list | tuple) else (given, given)
            shadow = shadow._replace(offset=(_length(x), _length(y)))
        else:
            shadow = shadow._replace(blur=_length(given))
    if not 0 <= shadow.blur <= MAX_BLUR:
        raise BadValue(f"a shadow's blur is from 0 to {MAX_BLUR} mm, not {shadow.blur:g}.")
    return shadow if shadow.color.alpha else None


def _weight(value: object) -> float:
    word = font_key(printed(value))
    if word in WEIGHTS:
        return WEIGHTS[word]
    if word.isalpha() or not 1 <= units.number(value) <= 1000:
        raise BadValue(f"expected a weight from 1 to 1000, or one of {', '.join(WEIGHTS)}, not {shown(value)}.")
    return units.number(value)


BACKS = ("none", "duplex", "fold")
KINDS = ("text", "picture", "icon", "sprite", "path", "line", "group", "stack", "use")
_TEXT, _PICTURE = ("text",), ("picture",)
_PLACED = ("text", "picture", "icon", "sprite", "stack")

_IF = Option("condition", "Only when this expression is true.")
_FOR = Option("loop", "Once for each item: `i in range(3)`, `x, y in points`.")
_VARS = Option("any", "Named values, which may be expressions.", many=True)
_RECOLOR = Option(
    "any", "An SVG's colours to change: `{old colour: new colour}`.", kinds=_PICTURE, reader=colors.recoloring
)
_SIZE = Option("size", "A size's name, `63x88`, `2.5x3.5in`, `[63, 88]`, or one length for a square.")

BOX = {
    "text": Option("text", "Text to fit in the box."),
    "picture": Option("text", "A picture file."),
    "icon": Option("text", "An icon's name."),
    "sprite": Option("text", "A sprite's name."),
    "path": Option("text", "SVG path data."),
    "line": Option("points", "Points to join: `[[x, y], [x, y], ...]`."),
    "group": Option("boxes", "Boxes placed from this box's top left corner."),
    "stack": Option("boxes", "Boxes that flow down this box, one below another."),
    "use": Option("name", "A component to draw in this box."),
    "box": Option("lengths", "`[x, y, width, height]`. Default: all of the enclosing box."),
    "center": Option("lengths", "`[x, y, width, height]` or `[x, y, size]`, by the box's centre."),
    "inset": Option("sides", "Shrinks the box on each side."),
    "padding": Option("sides", "Space between the box's shape and its content."),
    "rotate": Option("number", "Degrees clockwise about the box's centre."),
    "flip": Option("choice", "Mirrors the box.", ("horizontal", "vertical")),
    "opacity": Option("number", "From 0 to 1."),
    "if": _IF,
    "for": _FOR,
    "vars": _VARS,
    "style": Option("names", "A style, or a list of styles."),
    "ink_saver": Option("choice", "What the ink saver does with this box.", ("auto", "keep", "hide")),
    "shape": Option("choice", "The box's shape.", ("rect", "ellipse", "hexagon", "polygon", "star")),
    "radius": Option("sides", "A rect's corner radius, or four of them clockwise from the top left."),
    "sides": Option("number", "A polygon's sides, or a star's points."),
    "inner": Option("number", "A star's inner radius, as a share of the outer."),
    "points": Option("points", "A polygon's corners: `[[x, y], ...]`."),
    "fill": Option("paint", "A colour or gradient."),
    "stroke": Option("color", "The outline's colour."),
    "stroke_width": Option("length", "The outline's width."),
    "dash": Option("dash", "`[dash, gap]`."),
    "cap": Option("choice", "Line ends and corners.", ("square", "round")),
    "shadow": Option("any", "`true`, a colour, or `{color, offset, blur}`.", reader=_shadow),
    "view": Option("numbers", "`[x, y, width, height]` of the path's own space, fitted to the box.", kinds=("path",)),
    "even_odd": Option("flag", "Fill by the even-odd rule.", kinds=("path",)),
    "font": Option("text", "A font's name.", kinds=_TEXT),
    "size": Option("type_size", "The font size; a bare number is in points.", kinds=_TEXT),
    "min_size": Option("type_size", "The smallest size to shrink to.", kinds=_TEXT),
    "bold": Option("flag", "Bold throughout.", kinds=_TEXT),
    "italic": Option("flag", "Italic throughout.", kinds=_TEXT),
    "weight": Option("number", "From 1 to 1000, or a name such as `semibold`.", kinds=_TEXT, reader=_weight),
    "underline": Option("flag", "Underlined throughout.", kinds=_TEXT),
    "symbols": Option("flag", "False prints the template's symbols as typed.", kinds=_TEXT),
    "ligatures": Option("flag", "False keeps pairs such as fi apart.", kinds=_TEXT),
    "direction": Option("choice", "Which way paragraphs run.", ("auto", "ltr", "rtl"), _TEXT),
    "case": Option("choice", "Changes the letters' case.", ("upper", "lower"), _TEXT),
    "leading": Option("number", "Line spacing, as a multiple of the size.", kinds=_TEXT),
    "paragraph_gap": Option("number", "Extra space at a line break, as a multiple of the size.", kinds=_TEXT),
    "letter_spacing": Option("number", "Extra space between letters, as a multiple of the size.", kinds=_TEXT),
    "wrap": Option("flag", "False keeps the text on one line.", kinds=_TEXT),
    "bullet": Option("text", "A mark that hangs to the left of the text.", kinds=_TEXT),
    "color": Option("color", "The colour of text, an icon, or a picture's shapes.", kinds=("text", "icon", "picture")),
    "outline": Option("color", "A halo around letters or an icon.", kinds=("text", "icon")),
    "outline_width": Option("length", "The halo's width.", kinds=("text", "icon")),
    "align": Option("choice", "Across the box.", ("left", "center", "right", "justify"), _PLACED),
    "valign": Option("choice", "Down the box.", ("top", "middle", "bottom"), _PLACED),
    "fit": Option("choice", "How it fills the box.", ("cover", "contain", "stretch"), ("picture", "path")),
    "has_bleed": Option("length", "The bleed that the picture already has on each side.", kinds=_PICTURE),
    "turn": Option("choice", "How to turn a picture that lies across its box.", ("left", "right", "none"), _PICTURE),
    "tint": Option("color", "Multiplies the picture's colours.", kinds=_PICTURE),
    "recolor": _RECOLOR,
    "clip": Option("flag", "Hide whatever lies outside the box's shape.", kinds=("group", "use")),
    "with": Option("any", "The component's parameters.", kinds=("use",), many=True),
    "gap": Option("length", "Space between a stack's boxes.", kinds=("stack",)),
    "columns": Option("number", "A stack's columns.", kinds=("stack",)),
    "column_gap": Option("length", "Space between the columns.", kinds=("stack",)),
    "height": Option("length", "In a stack: this box's height. Text needs none."),
    "grow": Option("flag", "In a stack: take the height that is left over."),
    "space_before": Option("length", "In a stack: extra space above."),
    "keep_with_next": Option("flag", "In a stack: never last in a column."),
}

_PIECE = {
    "size": _SIZE,
    "shape": Option("choice", "The shape to cut.", ("rect", "round", "hexagon")),
    "safe": Option("length", "How far text must stay from the edge."),
    "like": Option("name", "Another entry in this section to start from."),
    "vars": _VARS,
}
_SIDES = {"front": Option("boxes", "The face."), "back": Option("boxes", "The back.")}
_COPIES = {"for": _FOR, "if": _IF, "count": Option("number", "Copies to print.")}
_DRAW = {"draw": Option("boxes", "What to draw.")}
_TITLE = {"title": Option("text", "Its name in the footer.")}
_SHEET = {"size": _SIZE, "like": _PIECE["like"], "vars": _VARS, **_TITLE, **_DRAW, **_COPIES}

SECTIONS: dict[str, dict[str, Option]] = {
    "template": {
        "format": Option("format", "Always 1."),
        "extends": Option("name", "`generic`, a game's name, or a template file to start from."),
        "include": Option("names", "More files of this template."),
        "size": _SIZE,
        "fonts": Option("font", "Your own fonts.", many=True),
        "fallback_fonts": Option("names", "Font files, or installed fonts, to try for a character that a font lacks."),
        "icons": Option("icon", "Your own icons.", many=True),
        "symbols": Option("icon", "What to type for an icon, such as `:gold:` or `{G}`.", many=True),
        "sprites": Option("name", "A sprites file."),
        "vars": _VARS,
        "styles": Option("box", "Options that boxes share.", many=True),
        "components": Option("component", "Drawings with parameters.", many=True),
        "cards": Option("card", "A layout for each type of card.", many=True),
        "tokens": Option("token", "Tokens.", many=True),
        "mats": Option("mat", "Mats and boards.", many=True),
        "pages": Option("page", "Whole pages, such as a summary.", many=True),
        "kit": Option("kit", "What `cardgen kit` prints."),
    },
    "box": BOX,
    "font": {
        style: Option("name", "A .ttf, .otf or .ttc file.") for style in ("regular", "bold", "italic", "bold_italic")
    },
    "icon": {
        "icon": Option("name", "A built-in icon."),
        "picture": Option("name", "A picture file."),
        "path": Option("text", "SVG path data."),
        "view": Option("numbers", "`[x, y, width, height]` of the path's own space."),
        "even_odd": Option("flag", "Fill by the even-odd rule."),
        "color": Option("color", "A fixed colour."),
        "recolor": _RECOLOR,
    },
    "component": {"params": Option("any", "Parameters and their defaults.", many=True), **_DRAW},
    "card": {"when": Option("condition", "Which cards take this layout."), **_PIECE, **_SIDES},
    "token": {**_PIECE, **_SIDES, **_COPIES},
    "mat": _SHEET,
    "page": {**_SHEET, "landscape": Option("flag", "Turn the paper on its side.")},
    "kit": {
        "players": Option("number", "The default for `--players`."),
        "backs": Option("choice", "The default for `--backs`.", BACKS),
        "parts": Option("part", "The parts, in order.", many=True),
    },
    "part": {
        "cards": Option("any", "`all`, a deck, a list of cards or names, or a mapping from name to copies."),
        "where": Option("condition", "Keeps only the cards for which this is true."),
        "tokens": Option("names", "Tokens, by name."),
        "mat": Option("name", "A mat."),
        "page": Option("name", "A page."),
        "backs": Option("choice", "This part's default for `--backs`.", BACKS),
        "vars": _VARS,
        **_TITLE,
        **_COPIES,
    },
}


def _list(value: object, lengths: range, expected: str) -> list[Any]:
    if not isinstance(value, list | tuple) or len(value) not in lengths:
        raise BadValue(f"expected {expected}, not {shown(value)}.")
    return list(value)


def _lengths(value: object) -> list[Any]:
    """Checked here, but read again later: a percentage needs the enclosing box."""
    items = _list(value, range(3, 5), "[x, y, width, height]")
    for item in items:
        units.length(item)
    return items


def _points(value: object) -> list[list[Any]]:
    points = [_list(point, range(2, 3), "[x, y]") for point in _list(value, range(2, 10_001), "[[x, y], [x, y], ...]")]
    for x, y in points:
        units.length(x), units.length(y)
    return points


def _sides(value: object) -> tuple[float, ...]:
    """One, two or four lengths, clockwise as in CSS."""
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) not in (1, 2, 4):
        raise BadValue(f"expected one, two or four lengths, not {shown(value)}.")
    return tuple(map(_length, items)) * (4 // len(items))


def _length(value: object, bare: float = 1.0) -> float:
    if isinstance(value, str) and "%" in value:
        raise BadValue("a percentage works only in box, center, line and points. Use W and H in an expression.")
    return units.length(value, bare=bare)


def _type_size(value: object) -> float:
    size = _length(value, units.PT)
    if size < units.PT:
        raise BadValue(f"expected a font size of 1 pt or more, not {shown(value)}.")
    return size


def _dash(value: object) -> tuple[float, ...]:
    lengths = tuple(map(_length, _list(value, range(1, 9), "[dash, gap]")))
    if min(lengths) < 0 or sum(lengths) < 0.05:
        raise BadValue("dashes and gaps cannot be negative, and must add up to 0.05 mm or more.")
    return lengths


def _view(value: object) -> units.Box:
    view = units.Box(*map(units.number, _list(value, range(4, 5), "[x, y, width, height]")))
    if min(view.w, view.h) < 1e-6:
        raise BadValue("a view needs a width and a height above zero.")
    return view


def _flag(value: object) -> bool:
    return value.lower() not in ("no", "off", "false") if isinstance(value, str) else bool(value)


READERS: dict[str, Callable[[Any], Any]] = {
    "any": lambda value: value,
    "condition": bool,
    "text": printed,
    "number": units.number,
    "numbers": _view,
    "length": _length,
    "lengths": _lengths,
    "points": _points,
    "sides": _sides,
    "dash": _dash,
    "type_size": _type_size,
    "size": units.size,
    "flag": _flag,
    "color": colors.color,
    "paint": colors.paint,
}
_SYNONYMS = {"centre": "center", "circle": "ellipse", "round": "ellipse", "ellipse": "round", "hex": "hexagon"}
_SYNONYMS |= {"center": "middle", "middle": "center", "justified": "justify"}


def read(option: Option, value: Any) -> Any:
    if option.type != "choice":
        return (option.reader or READERS[option.type])(value)
    word = printed(value).lower()
    for _ in range(3):
        if word in option.choices:
            return word
        word = _SYNONYMS.get(word, word)
    raise BadValue(f"expected {' or '.join(option.choices)}, not {shown(value)}.{suggest(word, option.choices)}")
