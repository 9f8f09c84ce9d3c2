"""One side's nine slots. A slot is a number from 0 to 8, row by row from the front."""

ROWS = ("Vanguard", "Flank", "Rear")
SLOTS = range(9)
SLOT_NAMES = tuple(f"{row[0]}{column}" for row in ROWS for column in (1, 2, 3))
SLOT_OF = {name: slot for slot, name in enumerate(SLOT_NAMES)}
LEADER = SLOT_OF["F2"]
ROW_SLOTS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
IN_FRONT = tuple(tuple(range(slot % 3, slot, 3)) for slot in SLOTS)
"""For each slot, those ahead of it in its column, the foremost first."""

NO_SLOT = -1
"""Where an order acts from. As an index it picks the last entry of a reach."""
