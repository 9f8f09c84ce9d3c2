"""A cell's text to a field's value."""

import re
from typing import Any

from referee.cards.fields import whole_number
from referee.cards.model import TEXT_KEYS
from referee.cards.problems import Place, quoted
from referee.cards.reading import Findings
from referee.cards.yamlfile import typed

# How `1/2` or `3-4` looks once Excel has taken it for a date.
_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE_MADE_BY_EXCEL = re.compile(rf"[0-9]{{1,2}}(-|\. ){_MONTH}|{_MONTH}-[0-9]{{2}}")
# In English, German, French, Spanish, Italian, Portuguese, Dutch, Polish and Russian; then LibreOffice's own.
_FORMULA_ERROR = re.compile(
    r"#[¡¿]?(NAME|REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|WERT|BEZUG|ZAHL|ÜBERLAUF"
    r"|NOM|VALEUR|NOMBRE|VALOR|NOME|VALORE|RIF|NÚM|NAAM|WAARDE|VERW|DEEL/0|NAZWA|ARG|ADR|ИМЯ|ЗНАЧ|ССЫЛКА|ДЕЛ/0)[!?]"
    r"|#(N/A|NV|N/D|N/B|Н/Д|GETTING_DATA)|(Err|Fehler) ?:[5-7][0-9]{2}"
)
_UNFINISHED = re.compile(r"Loading(\.\.\.|…)|#{5,}|#[^\W\d_a-z]{3,}[!?]")
_FORMULA = re.compile(r"=([A-Z][A-Z.]+\(.*\)|\$?[A-Z]{1,2}\$?[0-9]+([-+*/&].*)?)")


def cell_value(cell: str, place: Place, found: Findings, is_text_file: bool) -> Any:
    problems = found.problems
    if _FORMULA_ERROR.fullmatch(cell):
        problems.error(place, f"This cell shows the error {cell}. To start text with + or =, format it as Text.")
    elif _UNFINISHED.fullmatch(cell):
        problems.warn(place, f"{quoted(cell)} may be what a spreadsheet shows when it has no result.")
    elif is_text_file and _FORMULA.fullmatch(cell):
        problems.warn(place, f"{quoted(cell)} is read as text. Save the formula's result in its place.")
    elif is_text_file and _DATE_MADE_BY_EXCEL.fullmatch(cell):
        problems.warn(place, f"A spreadsheet may have made the date {quoted(cell)} out of something like 1/2.")
    if cell.startswith(("'=", "'+", "'-", "'@")):
        # The apostrophe that keeps a spreadsheet from running the cell as a formula.
        cell = cell[1:]
    if place.field in TEXT_KEYS:
        return cell
    if found.needs_names and whole_number(str(cell)) is None and (number := whole_number(cell)) is not None:
        return number  # A game reckons with the 5 behind `$5`, and its record keeps only the value.
    value = typed(cell.lower() if cell.lower() in ("true", "false") else cell)
    return cell if value is None else value
