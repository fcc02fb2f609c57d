"""How well answers in the speaker's own words are understood, and fitting the weights that decide it."""
