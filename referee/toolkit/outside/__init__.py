"""A designer's `Rulebook`, made into a game of the toolkit's."""
