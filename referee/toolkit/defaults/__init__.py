"""What a game gets until it writes its own: a summary, taps, a dealer and a bot."""
