"""The text of a card file that is not Unicode: in the encoding that the user names, or else in the likeliest."""

import codecs
import re
import unicodedata

from referee.cards.files import decode
from referee.cards.problems import InputError, Place, quoted
from referee.cards.reading import Findings

_SAMPLE_BYTES = 20_000
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòóù", "åäöé", "æøåé", "áðéíóúýþæö")
# The letters beyond ASCII of each language that an encoding serves. The likelier encoding comes first.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("çğıİöşüâ",),
    "mac_roman": _WESTERN,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "cp850": _WESTERN,
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp950", "cp949", "koi8_r", "cp874"]
_BESIDE_LETTERS = "‘’“”„«»‹›–—…´·•°®™©ªº²³×\xa0\xad"


def decode_cards(data: bytes, file: str, encoding: str, found: Findings) -> str:
    as_utf8 = data.decode(errors="replace")
    unreadable = as_utf8.count("\ufffd") - data.count("\ufffd".encode())
    has_zeros = b"\0" in data[:400]
    if data.startswith(_MARKS) or (has_zeros and not encoding) or (not unreadable and not has_zeros):
        if encoding and not data.isascii() and not codecs.lookup(encoding).name.startswith("utf"):
            found.note(file, f"this file is Unicode, so it was not read as {encoding}.")
        return decode(data, file)
    if not encoding:
        readable = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - unreadable
        encoding = _likeliest(b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES])
        # Some sound UTF-8 in a file means that it is damaged UTF-8, though other scripts make a little by chance.
        if not encoding or (readable and (encoding in _ALPHABETS or readable >= unreadable)):
            raise _unreadable(file, as_utf8.count("\n", 0, as_utf8.index("\ufffd")) + 1, "")
        _say_guess(data, file, encoding, found)
    try:
        return decode(data.decode(encoding).encode(), file)
    except UnicodeError as error:
        raise _unreadable(file, data.count(b"\n", 0, getattr(error, "start", 0)) + 1, f" as {encoding}") from None


def _unreadable(file: str, line: int, how: str) -> InputError:
    message = f"These letters cannot be read{how}. Save the file as UTF-8, or name its encoding with --encoding."
    return InputError(message, Place(file, line))


def _say_guess(data: bytes, file: str, encoding: str, found: Findings) -> None:
    text = data[:1_000_000].decode(encoding, "replace")
    words = list(dict.fromkeys(word for word in re.findall(r"[^\s,;|\"]+", text) if not word.isascii()))
    said = f"was read as {encoding}, which gives {quoted(' '.join(words[:4]))}. If that is wrong, pass --encoding"
    if encoding == "cp1252" and not any(_oddities(text[:_SAMPLE_BYTES], encoding)):
        found.note(file, f"it is not UTF-8, and {said}.")
    else:
        found.problems.warn(Place(file), f"This file is not UTF-8. It {said}, such as cp1250, cp1251 or mac_roman.")


def _likeliest(sample: bytes) -> str:
    """Windows-1252, unless it gives what nobody writes."""
    scores = {encoding: _oddities(sample.decode(encoding, "replace"), encoding) for encoding in _ALPHABETS}
    letters = sum(byte > 127 for byte in sample)
    if scores["cp1252"][0] * 20 <= letters and "\ufffd" not in sample.decode("cp1252", "replace"):
        return "cp1252"
    best = min(scores, key=lambda encoding: sum(scores[encoding]))
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_runs * 2 < letters and sum(scores[best]) * 4 < sum(scores["cp1252"]):
        return best
    fallback = "" if "\ufffd" in sample.decode("cp1252", "replace") else "cp1252"
    return (_other_script(sample) if in_runs * 3 >= letters else "") or fallback


def _other_script(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    whole_lines = sample[: sample.rfind(b"\n") + 1] if len(sample) == _SAMPLE_BYTES else sample
    matches = [
        match for match in from_bytes(whole_lines, cp_isolation=_OTHER_SCRIPTS) if match.encoding in _OTHER_SCRIPTS
    ]
    ranks = {match.encoding: (match.chaos - match.coherence, _OTHER_SCRIPTS.index(match.encoding)) for match in matches}
    return min(ranks, key=ranks.__getitem__, default="")


def _oddities(text: str, encoding: str) -> tuple[int, int]:
    """How many characters stand where no language has them, and how many letters the best-fitting language lacks."""
    misplaced, letters = 0, []
    for match in re.finditer(r"[^\x00-\x7f]", text):
        each, at = match[0], match.start()
        before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
        if each == "\ufffd" or unicodedata.category(each) == "Cc":
            misplaced += 1
        elif each.isalpha() and each not in "ªºµ":
            letters.append(each)
            run = text[max(0, at - 3) : at + 1]
            is_all_accents = len(run) == 4 and all(letter.isalpha() and not letter.isascii() for letter in run)
            if is_all_accents or (each.isupper() and before.islower()):
                misplaced += 1
        elif not _sign_fits(before, each, after):
            misplaced += 1
    alphabets = _ALPHABETS.get(encoding, ("",))
    return misplaced, min(sum(each not in own and each.lower() not in own for each in letters) for own in alphabets)


def _sign_fits(before: str, sign: str, after: str) -> bool:
    if before.isalpha() and after.isalpha():
        return sign in "‘’–—…´·•×\xa0\xad"
    if before.isalpha() or after.isalpha():
        return sign in _BESIDE_LETTERS or (sign in "¡¿" and after.isalpha())
    return True
