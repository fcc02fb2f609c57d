"""A village's story as its family chose it: a book, and a recording of each year. See docs/keepsakes.md."""
