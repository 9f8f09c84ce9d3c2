"""Template files, read, checked and compiled."""
