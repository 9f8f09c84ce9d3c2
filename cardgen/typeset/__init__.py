"""Text becomes lines of glyphs that fit a box."""
