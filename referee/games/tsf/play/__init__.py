"""The checks that judge a move, and the effects that make it."""
