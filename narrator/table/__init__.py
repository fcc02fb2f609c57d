"""The table page and its server."""
