"""Checking a move, and making it."""
