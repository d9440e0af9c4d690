"""Pointman inside Owlbear Rodeo."""
