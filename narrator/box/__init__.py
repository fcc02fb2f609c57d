"""The family's own printed game: photos and typed text become a private pack."""

BOX = "box"  # its name as a pack
