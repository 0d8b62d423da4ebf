"""Results files to terminal text, Markdown, HTML and the other published forms."""
