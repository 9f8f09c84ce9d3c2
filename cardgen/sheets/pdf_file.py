"""A PDF's numbered objects, and the file that lists them. The same objects always give the same bytes."""

import hashlib
import zlib
from collections.abc import Mapping

Keys = Mapping[str, object]
"""A dictionary's entries. Each value is written as it prints."""

_LEVEL = 2  # Pictures come packed already, and the rest is small.
_HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # The high bytes tell other programs that this is not text.


def dictionary(keys: Keys) -> str:
    return f"<<{' '.join([f'/{key} {value}' for key, value in keys.items()])}>>"


def string(text: str) -> str:
    """In hexadecimal, so that no character of it can end it."""
    return f"<feff{text.encode('utf-16-be', errors='replace').hex()}>"


class PdfFile:
    def __init__(self) -> None:
        self._objects: dict[str, list[bytes]] = {}  # In parts, so that a picture is copied only once.
        self._identity = hashlib.md5(usedforsecurity=False)

    def reserve(self) -> str:
        """The reference to an object that is given later, as `at`."""
        self._objects[reference := f"{len(self._objects) + 1} 0 R"] = [b"null"]
        return reference

    def add(self, keys: Keys, at: str = "") -> str:
        return self._put([dictionary(keys).encode()], at)

    def add_stream(self, keys: Keys, data: bytes, at: str = "") -> str:
        """Data whose keys name no filter is compressed."""
        if "Filter" not in keys:
            keys, data = {**keys, "Filter": "/FlateDecode"}, zlib.compress(data, _LEVEL)
        head = dictionary({**keys, "Length": len(data)}).encode()
        return self._put([head, b"\nstream\n", data, b"\nendstream"], at)

    def _put(self, body: list[bytes], at: str) -> str:
        self._objects[reference := at or self.reserve()] = body
        self._identity.update(b"".join([part[-100:] for part in body]))
        return reference

    def data(self, catalog: Keys, info: Keys) -> bytes:
        trailer = {"Root": self.add(catalog), "Info": self.add(info), "Size": len(self._objects) + 1}
        trailer["ID"] = f"[{f'<{self._identity.hexdigest()}>' * 2}]"
        parts, table, end = [_HEADER], ["0000000000 65535 f \n"], len(_HEADER)
        for number, body in enumerate(self._objects.values(), 1):
            whole = [b"%d 0 obj\n" % number, *body, b"\nendobj\n"]
            table.append(f"{end:010} 00000 n \n")
            parts += whole
            end += sum(map(len, whole))
        ending = f"xref\n0 {len(table)}\n{''.join(table)}trailer\n{dictionary(trailer)}\n"
        return b"".join([*parts, f"{ending}startxref\n{end}\n%%EOF\n".encode()])
