"""The browser's Python that only the tabletops download.

An adapter describes its host's scene as a Table. These modules read that as a fight, take an
action in it, and say what to write back and whom to tell.
"""
