"""What holds in every game, tried on seeded random games. `referee check` and our own tests both run these."""
