"""A game in a file: its header, its replay, and safe writing."""
