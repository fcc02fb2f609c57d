"""The table page: the running game in a browser. See docs/table.md."""
