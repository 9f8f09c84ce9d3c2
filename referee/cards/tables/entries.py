"""The rows of one table to the entries that a YAML card file lists, without its remarks and totals."""

import re
from collections.abc import Iterator, Mapping, Sequence

from referee.cards.fields import gather, whole_number
from referee.cards.problems import Place, Problem, Problems
from referee.cards.reading import Findings
from referee.cards.tables.cells import cell_value
from referee.cards.tables.rows import Row, Sheet, column_letters
from referee.cards.words import field_key, lines_named, some
from referee.cards.yamlfile import Map

_WIDE = 4


def card_rows(sheet: Sheet) -> list[Row]:
    return [row for row in sheet.rows if any(row.cells) and not _is_comment(row) and not _repeats(row, sheet.header)]


def entries(
    sheet: Sheet,
    rows: Sequence[Row],
    fields: Mapping[str, int],
    faults: Mapping[tuple[int, int], Problem],
    found: Findings,
) -> Iterator[Map]:
    """One Map a card, whose line is the row's number. `faults` are a workbook's, by row and column."""
    problems, copies, stubs = found.problems, 0, []
    rows = [row for row in rows if not _is_leftover(row, fields)]
    for row in rows:
        place, entry = Place(sheet.file, row.number), Map(None, sheet.file, row.number)
        for key, at in fields.items():
            if at < len(row.cells) and row.cells[at]:
                if fault := faults.get((row.number, at)):
                    problems.extend([fault])
                if not fault or fault.is_warning:
                    entry[key] = cell_value(row.cells[at], place.at(key), found, bool(sheet.separator))
        if _is_total(entry, copies, "name" in fields, is_last=row is rows[-1]):
            problems.warn(place, "This row was read as a total, not as a card.")
        elif _is_stub(entry, fields) and not found.needs_names:
            stubs.append(row.number)
        elif entry:
            copies += whole_number(entry.get("count", 1)) or 0
            yield _nested(entry, problems)
    if stubs:
        message = f"No card was made of {lines_named(stubs).replace('line', 'row')}: no name, and only one short cell."
        problems.warn(Place(sheet.file, stubs[0]), message)
    _check_unheaded(sheet, rows, fields, problems)
    _check_names_alone(sheet, rows, fields, problems)


def _is_comment(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    return filled[0].startswith(("# ", "//")) and (len(filled) == 1 or filled[0] == row.cells[0])


def _repeats(row: Row, header: Row) -> bool:
    """The header again, perhaps with other headings beside the name's."""
    same = [cell for cell, heading in zip(row.cells, header.cells, strict=False) if cell and cell == heading]
    return header.number > 0 and (row.cells == header.cells or (len(same) > 1 and "name" in map(field_key, same)))


def _is_leftover(row: Row, fields: Mapping[str, int]) -> bool:
    """Only what checkboxes and formulas leave in the rows below a table."""
    filled = {at: cell for at, cell in enumerate(row.cells) if cell}
    is_card = fields["name"] in filled if "name" in fields else len(filled) >= len(fields)
    return not is_card and all(cell.lower() in ("0", "false") for cell in filled.values())


def _is_total(entry: Map, copies_above: int, has_names: bool, is_last: bool) -> bool:
    words = [field_key(value).rstrip(":") for value in entry.values() if isinstance(value, str)]
    if len(words) > 1 or (words and words[0] not in ("total", "totals", "sum", "grand_total")):
        return False
    adds_up = copies_above > 0 and whole_number(entry.get("count")) == copies_above
    is_unlabelled = "name" not in entry if has_names else len(entry) == 1 and is_last
    return (adds_up and (bool(words) or is_unlabelled)) or (is_last and bool(words))


def _is_stub(entry: Map, fields: Mapping[str, int]) -> bool:
    """A subheading, or a place kept for a card that is not designed yet, in a wide table of named cards."""
    if "name" not in fields or len(fields) < _WIDE or len(entry) != 1:
        return False
    [(key, value)] = entry.items()
    return key == "count" or (key not in ("name", "text", "art") and not re.search(r"[ .]", str(value)))


def _check_unheaded(sheet: Sheet, rows: Sequence[Row], fields: Mapping[str, int], problems: Problems) -> None:
    header = sheet.header.cells
    seen = {*fields.values(), *(at for at, heading in enumerate(header) if heading)}
    unread: dict[int, int] = {}
    for row in rows:
        # In a text file, a cell past the header's end is a shifted one.
        for at, cell in enumerate(row.cells[: len(header)] if sheet.separator else row.cells):
            if cell and at not in seen:
                unread.setdefault(at, row.number)
    if not unread:
        return
    letters = [column_letters(at) for at in sorted(unread)]
    named = some(letters, all_up_to=8, first=6)
    which = f"Columns {named} have no heading, and were" if letters[1:] else f"Column {named} has no heading, and was"
    hint = "" if "name" in fields else f" For names, pass --column name={letters[0]}."
    problems.warn(Place(sheet.file, min(unread.values())), f"{which} not read.{hint}")


def _check_names_alone(sheet: Sheet, rows: Sequence[Row], fields: Mapping[str, int], problems: Problems) -> None:
    alone = [row for row in rows if sum(map(bool, row.cells)) == 1]
    if "name" in fields and len(fields) > 2 and len(alone) * 2 < len(rows):
        for row in alone:
            if name := "".join(row.cells[fields["name"] : fields["name"] + 1]):
                message = 'This row has only a name, and was read as a card. If it is a remark, start it with "# ".'
                problems.warn(Place(sheet.file, row.number, name[:60]), message)


def _nested(entry: Map, problems: Problems) -> Map:
    """`print.back` is the key `back` under `print`."""
    groups = {key.partition(".")[0] for key in entry if re.fullmatch(r"[^\W\d]\w*\.[^\W\d_]\w*", key)}
    for group in sorted(groups | {"print"}):
        gather(entry, group, "._" if group == "print" else ".", problems)
    return entry
