"""The village in words: what happened, the rules, the board and the story so far. It asks nothing."""
