"""One side's nine slots. A slot is a number from 0 to 8, row by row from the front."""

from collections.abc import Callable

ROWS = ("Vanguard", "Flank", "Rear")
SLOTS = range(9)
SLOT_NAMES = tuple(f"{row[0]}{column}" for row in ROWS for column in (1, 2, 3))
SLOT_OF = {name: slot for slot, name in enumerate(SLOT_NAMES)}
LEADER = SLOT_OF["F2"]
ROW_SLOTS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
IN_FRONT = tuple(tuple(range(slot % 3, slot, 3)) for slot in SLOTS)
"""For each slot, those ahead of it in its column, the foremost first."""


def _reach(covers: Callable[[int, int], bool]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(other for other in SLOTS if covers(slot, other)) for slot in (*SLOTS, NO_SLOT))


NO_SLOT = -1
"""Where an order acts from. As an index it picks the last entry of a reach."""

OWN_REACH = {
    "self": _reach(lambda slot, other: other == slot),
    "allies": _reach(lambda slot, other: other != slot),
    "adjacent_allies": _reach(lambda slot, other: abs(slot // 3 - other // 3) + abs(slot % 3 - other % 3) == 1),
    "forerunner": _reach(lambda slot, other: other == slot - 3),
    "supporter": _reach(lambda slot, other: other == slot + 3),
    "leader": _reach(lambda slot, other: other == LEADER),
}
"""By target and then by the ability's slot, the slots that it covers on its own side."""

ENEMY_REACH = {
    "enemies": _reach(lambda slot, other: True),
    "enemy_leader": _reach(lambda slot, other: other == LEADER),
    "enemy_vanguard": _reach(lambda slot, other: other in ROW_SLOTS[0]),
    "enemy_flank": _reach(lambda slot, other: other in ROW_SLOTS[1]),
    "enemy_rear": _reach(lambda slot, other: other in ROW_SLOTS[2]),
}
