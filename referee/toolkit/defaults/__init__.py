"""What a game gets until it writes its own: a list of moves, a view, taps, a dealer and a bot."""
