"""The cards in a browser, redrawn whenever one of their files is saved."""
