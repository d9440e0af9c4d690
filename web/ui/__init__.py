"""What the widget and the workshop both draw with: controls, forms, dice, charts and results."""
