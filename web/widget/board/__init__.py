"""The board: a fight with many people, in any game."""
