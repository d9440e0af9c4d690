"""Colours, shapes and icons, shared by screen and paper."""
