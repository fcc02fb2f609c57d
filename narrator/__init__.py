"""An offline voice narrator for a cooperative village-building sticker game."""
