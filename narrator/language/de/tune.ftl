welcome = Ich möchte eure Stimmen kennenlernen. Sprecht mir nach, von eurem Platz am Tisch aus.
player = { $name }, du bist dran.
repeat = Sag: { $phrase }
nothing-heard = Ich habe nichts gehört. Nehmen wir das Nächste.
too-little = Ich habe zu wenig gehört, um zu vergleichen, und nichts geändert. Das Mikrofon prüft: narrator doctor
result = { $setup }: { $right } von { $tries } richtig, { $wrong } falsch.
kept = Ab jetzt höre ich so zu: { $setup }.
yes-or-no = Sagt ja oder nein.
not-learned = Dann merke ich mir nichts von euren Stimmen. Wenn ihr es euch anders überlegt, startet: narrator tune --learn
sit-closer = Ich habe einiges nicht verstanden. Es hilft, näher am Mikrofon zu sitzen und Musik auszuschalten.
setup-whisper = Whisper
setup-parakeet = Parakeet
setup-vosk = Vosk allein

# What the players repeat, separated by semicolons: answers, then talk that must choose nothing.
answers = Holz sammeln; ja; die Bäckerin einladen; drei; nein; die Mühle bauen
talk = wir haben Holz gesammelt; vielleicht die Bäckerin
# The commonest words of a game, said only to be learned.
to-learn = eins; weiter; zwei; ja; stopp; nein; drei; eins; weiter; zwei
# Further answers that the recognisers must tell them from.
rivals = Beeren sammeln; die Brücke bauen; eins; zwei; vier; fünf
