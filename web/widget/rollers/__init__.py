"""What the rollers of all games share."""
