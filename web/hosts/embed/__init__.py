"""The widget in a wiki: an element, a page for frames, and their API."""
