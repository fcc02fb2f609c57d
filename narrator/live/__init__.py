"""The running game: who speaks when. It joins a conversation to the voice, the ear and the terminal."""
