"""Cards made known at the table (R-6): what a move needs, the `define` line, and the cards so far as a file."""
