welcome = Ich möchte eure Stimmen kennenlernen. Sprecht mir nach, von eurem Platz am Tisch aus.
player = { $name }, du bist dran.
repeat = Sag: { $phrase }
nothing-heard = Ich habe nichts gehört. Nehmen wir das Nächste.
too-little = Ich habe zu wenig gehört, um zu vergleichen, und nichts geändert. Das Mikrofon prüft: narrator doctor
result = { $setup }: { $right } von { $tries } richtig, { $wrong } falsch.
kept = Ab jetzt höre ich so zu: { $setup }.
sit-closer = Ich habe einiges nicht verstanden. Es hilft, näher am Mikrofon zu sitzen und Musik auszuschalten.
setup-whisper = Whisper
setup-both = Vosk und Whisper zusammen
setup-vosk = Vosk allein

# What the players repeat, separated by semicolons: answers, then talk that must choose nothing.
answers = Holz sammeln; ja; die Bäckerin einladen; drei; nein; die Mühle bauen
talk = wir haben Holz gesammelt; vielleicht die Bäckerin
# Further answers that the recognisers must tell them from.
rivals = Beeren sammeln; die Brücke bauen; eins; zwei; vier; fünf
