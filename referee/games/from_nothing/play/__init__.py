"""The checks and effects of From Nothing to Pixels."""
