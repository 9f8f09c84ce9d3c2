"""Moves as values, and as the words that players type."""
