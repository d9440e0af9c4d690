"""The browser's Python that only the tabletops download.

An adapter describes its host's scene as a table (js/types.d.ts). These modules read that as a
fight, judge a request against it, and say what to write back.
"""
