"""Pictures of the board and its stickers, as SVG."""
