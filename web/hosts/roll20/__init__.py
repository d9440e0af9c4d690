"""Macros with which Roll20 rolls the dice of a pack."""
