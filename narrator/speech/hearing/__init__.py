"""From sound to what was meant: finding utterances, recognising them, and ignoring table talk."""
