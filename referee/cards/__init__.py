"""Files to cards and decks. Nothing here knows any game's rules."""
