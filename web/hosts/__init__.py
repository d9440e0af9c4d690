"""The places that Pointman runs in: wikis and virtual tabletops."""
