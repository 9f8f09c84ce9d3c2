"""What a game is built from. It declares its moves, counters and zones, and gets R-1 to R-5 from here."""
