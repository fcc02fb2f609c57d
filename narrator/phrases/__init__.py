"""What may be said, and which of it a whole utterance means."""
