players = Mia, Ben
narrator = Narrator
bare = { $option }.
in-a-sentence = I choose { $option }.
by-number = Number { WORDS($n) }, please.
spoken = { $player } (synthesised): { $text } [heard: { $heard }]
typed = { $player } (not understood, so typed): { $text }
written = Listen to { $wav }. The transcript is in { $text }.
