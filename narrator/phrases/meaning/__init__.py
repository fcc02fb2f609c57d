"""Which answer a sentence in the speaker's own words means, and how likely it is an answer at all."""
