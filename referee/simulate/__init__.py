"""Bots play whole games, through the same judging function as people."""
