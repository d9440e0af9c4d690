"""What the Embed dialog writes: snippets that show the widget, and text for wikis with no scripts."""
