"""Dates and times under Excel's formats. A date is a count of days, and its fraction is the time."""

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta

DATE_CODE = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|am/pm|a/p", re.IGNORECASE)

_DAY_ZERO = datetime(1899, 12, 30)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def date_of(serial: float, places: int = 0) -> datetime | None:
    """To `places` decimals of a second. None if no date is that early or late."""
    if not 0 <= serial < 2_958_465:
        return None
    # Excel counts a 29 February 1900, which never was.
    return _DAY_ZERO + timedelta(days=1 if 1 <= serial < 60 else 0, seconds=round(serial * 86_400, places))


def serial_of(iso: str) -> float:
    """A Strict workbook spells its dates out."""
    moment = datetime.fromisoformat(iso) if "-" in iso[:5] else datetime.combine(_DAY_ZERO, time.fromisoformat(iso))
    return (moment.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def with_minutes(tokens: Sequence[str]) -> list[str]:
    """The tokens, date codes in lower case, and `n` for each `m` that means minutes: after hours or before seconds."""
    found = [token.lower() if DATE_CODE.fullmatch(token) else token for token in tokens]
    codes = [index for index, token in enumerate(found) if DATE_CODE.fullmatch(token)]
    kinds = ["", *(found[index].strip("[")[0] for index in codes), ""]
    for index, before, after in zip(codes, kinds, kinds[2:], strict=False):
        if found[index] in ("m", "mm") and (before == "h" or after == "s"):
            found[index] = "n" * len(found[index])
    return found


def date_parts(tokens: Sequence[str], serial: float) -> list[str | None] | None:
    """The text for each token that is a code, and None for each that is not."""
    places = min(tokens.count("0"), 3)
    date = date_of(serial, places)
    if date is None:
        return None
    hour = (date.hour + 11) % 12 + 1 if {"am/pm", "a/p"} & set(tokens) else date.hour
    month, weekday = _MONTHS.split()[date.month - 1], _DAYS.split()[date.weekday()]
    texts = {"y": f"{date.year % 100:02}", "yy": f"{date.year % 100:02}", "yyy": str(date.year), "yyyy": str(date.year)}
    texts |= {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": weekday[:3], "dddd": weekday}
    texts |= {"am/pm": "AM" if date.hour < 12 else "PM", "a/p": "A" if date.hour < 12 else "P"}
    for code, number in {"m": date.month, "d": date.day, "h": hour, "n": date.minute, "s": date.second}.items():
        texts |= {code: str(number), code * 2: f"{number:02}"}
    for code, seconds in _SECONDS.items():
        elapsed = int(round(serial * 86_400, places) // seconds)
        texts |= {f"[{code}]": str(elapsed), f"[{code * 2}]": f"{elapsed:02}"}
    decimals = iter(f"{date.microsecond:06}")
    return [next(decimals, "0") if token == "0" else texts.get(token) for token in tokens]
