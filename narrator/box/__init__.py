"""The family's own printed game: photos and typed text become a private pack."""
