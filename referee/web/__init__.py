"""The table companion: a web app for the phones around a table. `referee serve` starts it."""
