"""Asking the table for its own dice."""
