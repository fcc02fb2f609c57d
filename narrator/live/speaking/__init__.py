"""From lines to sound: what there is to say, reading it out, and where the sound goes."""
