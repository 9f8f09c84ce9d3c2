"""Sets of hexes as the bits of one number, so that a whole set takes a step at once."""

from collections.abc import Iterable

from referee.games.tsf.board import Board


class Reach:
    def __init__(self, board: Board) -> None:
        # The spare bits above each column keep a step from running on into the next one.
        self._column = max(y for _, y in board.hexes.values()) + 4
        self.bits = {at: 1 << (x * self._column + y + 1) for at, (x, y) in board.hexes.items()}
        self._everywhere = self.set_of(board.hexes)

    def set_of(self, hexes: Iterable[str]) -> int:
        """`hexes` holds none twice."""
        return sum(map(self.bits.__getitem__, hexes))

    def walks(self, at: str, speed: int, occupied: int, flies: bool) -> int:
        """Where one move from `at` can end (TSF-13)."""
        found, column = self.bits[at], self._column
        passable = self._everywhere if flies else self._everywhere & ~occupied
        for _ in range(speed):
            sideways = found << column | found >> column
            found |= (found << 2 | found >> 2 | sideways << 1 | sideways >> 1) & passable
        return found & ~occupied
