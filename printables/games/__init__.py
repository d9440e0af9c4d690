"""What each game puts on paper."""
