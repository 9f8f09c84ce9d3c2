"""Drawings go on paper: imposition, backs, tiling, and the PDF itself."""
