"""Playing cards: their faces, which are in a deck, and how they lie on paper."""
