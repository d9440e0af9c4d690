"""The board's map."""
