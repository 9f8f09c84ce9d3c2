"""A game in progress: its page, what a tap does, and moves that are put together word by word."""
