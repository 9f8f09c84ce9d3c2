"""What Panomachea's moves are checked against, and what they do."""
