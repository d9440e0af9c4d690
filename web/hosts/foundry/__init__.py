"""Pointman inside Foundry VTT."""
