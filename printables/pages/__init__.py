"""Full pages: their frame, and the ones that every game has."""
