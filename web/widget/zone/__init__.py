"""The Zone's screens."""
