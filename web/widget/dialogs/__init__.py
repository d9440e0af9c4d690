"""The dialogs that every screen has."""
