"""Prints cards, mats and kits from a card file. Use it through the `cardgen` command: no name here is a promise."""
