players = Mia, Ben
narrator = Erzähler
bare = { $option }.
politely = { $option }, bitte.
by-number = Nummer { WORDS($n) }, bitte.
spoken = { $player } (künstliche Stimme): { $text } [gehört: { $heard }]
typed = { $player } (nicht verstanden, darum getippt): { $text }
written = Hör dir { $wav } an. Die Mitschrift steht in { $text }.
