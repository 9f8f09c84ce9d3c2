"""What this game's abilities can say (`words`), whom they reach (`selecting`), and what is refused (`faults`)."""
