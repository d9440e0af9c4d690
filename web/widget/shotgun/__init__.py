"""The shotgun game's screens."""
