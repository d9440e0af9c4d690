"""Drawing and fitting: fonts, the pen, and the blocks that cards and pages are made of."""
