"""A number as Excel shows it under a format such as `"$"#,##0`, `0%` or `# ?/?`, with English separators."""

import math
import operator
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from referee.cards.tables.dates import DATE_CODE, date_parts, with_minutes

MAX_FORMAT = 255  # Excel's own limit. A longer format is not applied.

# Formats 14 and 22 follow the computer's own settings, which the file does not hold.
BUILT_IN_FORMATS = {
    **{"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00"},
    **dict.fromkeys(("5", "6"), "$#,##0;($#,##0)"),
    **dict.fromkeys(("7", "8"), "$#,##0.00;($#,##0.00)"),
    **{"12": "# ?/?", "13": "# ??/??", "14": "yyyy-mm-dd", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy"},
    **{"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "22": "yyyy-mm-dd hh:mm"},
    **dict.fromkeys(map(str, (27, 28, 29, 30, 31, 36, *range(50, 59))), "yyyy-mm-dd"),
    **dict.fromkeys(("37", "38"), "#,##0;(#,##0)"),
    **dict.fromkeys(("39", "40"), "#,##0.00;(#,##0.00)"),
    **{"41": "#,##0;(#,##0);-", "42": "$#,##0;$(#,##0);$-", "43": "#,##0.00;(#,##0.00);-"},
    **{"44": "$#,##0.00;$(#,##0.00);$-", "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0", "48": "##0.0E+0"},
}

_TOKEN = re.compile(rf'"[^"]*"|[\\_*].|general|e[+-]|{DATE_CODE.pattern}|\[[^\]]*\]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARISONS = {
    **{"<": operator.lt, "<=": operator.le, "=": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "<>": operator.ne},
}
_DIGITS = ("0", "#", "?")
_PADDING = {"0": "0", "#": "", "?": ""}
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


class NumberFormat:
    """Up to four sections, split by `;`: for positive numbers, negative ones, zero and text."""

    def __init__(self, code: str) -> None:
        sections: list[list[str]] = [[]]
        for token in _TOKEN.findall(code if 0 < len(code) <= MAX_FORMAT else "General"):
            if token == ";":
                sections.append([])
            else:
                sections[-1].append(token)
        for_text = sections.pop() if "@" in sections[-1] else ["@"]
        at = for_text.index("@")
        self.around_text = _literal(for_text[:at]), _literal(for_text[at + 1 :])
        self.sections = sections[:3] or [["General"]]
        codes = set(with_minutes([token for token in self.sections[0] if DATE_CODE.fullmatch(token)]))
        letters = {each[0] for each in codes}
        self.has_date, self.has_time = bool(letters & set("ymd")), bool(letters & set("hns["))
        # Excel gives a typed `1/2` the format d-mmm.
        self.is_date_by_mistake = codes in ({"d", "mmm"}, {"dd", "mmm"})

    def text(self, number: float) -> str:
        if not math.isfinite(number):
            raise ValueError(number)
        tokens, shows_sign = self._section(number)
        if any(map(DATE_CODE.fullmatch, tokens)):
            parts = date_parts(with_minutes(tokens), number)
            if parts is None:
                return _general(number)
            return "".join(part or _literal([token]) for token, part in zip(tokens, parts, strict=True)).strip()
        text = _number_text(tokens, abs(number)).strip()
        return f"-{text}" if number < 0 and shows_sign and re.search("[1-9]", text.partition("/")[0]) else text

    def _section(self, number: float) -> tuple[list[str], bool]:
        """The section that applies, and whether a minus sign is added to it."""
        conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in self.sections]
        if any(conditions):
            for tokens, condition in zip(self.sections, conditions, strict=True):
                if not condition or _COMPARISONS[condition[1]](number, float(condition[2])):
                    only_negative = condition and condition[1] in ("<", "<=", "=") and float(condition[2]) <= 0
                    return tokens, not only_negative
            return ["General"], True
        index = 1 if number < 0 else 2 if number == 0 else 0
        return (self.sections[index], False) if index < len(self.sections) else (self.sections[0], True)


@lru_cache(maxsize=1024)
def number_format(code: str) -> NumberFormat:
    return NumberFormat(code)


def _general(number: float) -> str:
    text = f"{number:.15g}" if number.is_integer() or abs(number) >= 1e9 else f"{number:.10g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(number) < 1 else text


def _literal(tokens: Sequence[str]) -> str:
    return "".join(map(_token_text, tokens))


def _token_text(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # A currency's sign, and then its country.
    # A colour, a condition, a gap and a filler show nothing.
    return {'"': token[1:-1], "\\": token[1], "[": "", "_": "", "*": ""}.get(token[0], token)


def _number_text(tokens: Sequence[str], number: float) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(_general(number) if token.lower() == "general" else _token_text(token) for token in tokens)
    value = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%"))
    if "/" in tokens and tokens.index("/") - 1 in places:
        return _fraction(tokens, value)
    exponent_at = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if exponent_at is None:
        return _decimal(tokens, value)
    whole, _, part = "".join(token for token in tokens[:exponent_at] if token in (*_DIGITS, ".")).partition(".")
    step = max(1, len(whole))
    exponent = Context(len(part) + step, ROUND_HALF_UP).plus(value).adjusted() // step * step if value else 0
    sign = "-" if exponent < 0 else tokens[exponent_at][1].strip("-")
    power = _whole(tokens[exponent_at + 1 :], str(abs(exponent)))
    return _decimal(tokens[:exponent_at], value.scaleb(-exponent)) + tokens[exponent_at][0] + sign + power


def _decimal(tokens: Sequence[str], value: Decimal) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    kept, has_groups, previous = [], False, ""
    for index, token in enumerate(tokens):
        if token != "," or previous not in _DIGITS:
            kept.append(token)
            previous = token
        elif any(later in _DIGITS for later in tokens[index:point]):
            has_groups = True
        else:
            value = value.scaleb(-3)  # A comma after the last digit counts in thousands.
    point = kept.index(".") if "." in kept else len(kept)
    after = kept[point + 1 :]
    rounded = _EXACT.quantize(value, Decimal(1).scaleb(-sum(token in _DIGITS for token in after)))
    whole, _, part = f"{rounded:f}".partition(".")
    digits = iter(part.rstrip("0"))
    decimals = "".join(next(digits, _PADDING[token]) if token in _DIGITS else _token_text(token) for token in after)
    return _whole(kept[:point], whole.lstrip("0"), has_groups) + ("." if "." in kept else "") + decimals


def _whole(tokens: Sequence[str], digits: str, has_groups: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return _literal(tokens) + digits
    texts = list(map(_token_text, tokens))
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        texts[index], digits = taken or _PADDING[tokens[index]], digits[:-1]
    if has_groups:
        figures = "".join(texts[index] for index in places)
        groups = [figures[max(0, end - 3) : end] for end in range(len(figures), 0, -3)]
        texts[places[0] : places[-1] + 1] = [",".join(reversed(groups))]
    return "".join(texts)


def _fraction(tokens: Sequence[str], value: Decimal) -> str:
    start = end = slash = tokens.index("/")
    while start and tokens[start - 1] in _DIGITS:
        start -= 1
    while end + 1 < len(tokens) and tokens[end + 1] in (*_DIGITS, *"123456789"):
        end += 1
    below = "".join(tokens[slash + 1 : end + 1])
    if below.isdigit() and int(below):
        denominator = int(below)
        numerator = int((value * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        numerator, denominator = Fraction(value).limit_denominator(max(1, 10 ** len(below) - 1)).as_integer_ratio()
    before, after = tokens[:start], _literal(tokens[end + 1 :])
    places = [index for index, token in enumerate(before) if token in _DIGITS]
    if not places:
        return f"{_literal(before)}{numerator}/{denominator}{after}"
    whole, numerator = divmod(numerator, denominator)
    text = _decimal(before[: places[-1] + 1], Decimal(whole))
    if not numerator:
        return text + ("" if whole or "0" in before else "0") + after
    gap = _literal(before[places[-1] + 1 :]) if whole or "0" in before else ""
    return f"{text}{gap}{numerator}/{denominator}{after}"
