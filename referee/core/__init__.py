"""What every game shares: the game protocol, moves and their grammar, abilities, verdicts and records."""
