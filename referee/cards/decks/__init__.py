"""Deck lists, and the rules that they are checked against."""
