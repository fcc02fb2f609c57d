players = Mia, Ben
narrator = Narrator
bare = { $option }.
politely = { $option }, please.
by-number = Number { WORDS($n) }, please.
spoken = { $player } (synthesised): { $text } [heard: { $heard }]
typed = { $player } (not understood, so typed): { $text }
written = Listen to { $wav }. The transcript is in { $text }.
