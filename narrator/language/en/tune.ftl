welcome = Let me get to know your voices. Say each phrase after me, from where you sit when you play.
player = { $name }, it is your turn.
repeat = Say: { $phrase }
nothing-heard = I heard nothing. Let us take the next one.
too-little = I heard too little to compare, and changed nothing. Check the microphone with: narrator doctor
result = { $setup }: { $right } of { $tries } right, { $wrong } wrong.
kept = From now on I listen with { $setup }.
yes-or-no = Say yes or no.
not-learned = Then I keep nothing of your voices. If you change your mind, run: narrator tune --learn
sit-closer = I missed quite a few. It helps to sit closer to the microphone and to turn off music.
setup-whisper = Whisper
setup-parakeet = Parakeet
setup-vosk = Vosk alone

# What the players repeat, separated by semicolons: answers, then talk that must choose nothing.
answers = gather wood; yes; invite the baker; three; no; build the farm
talk = we built the farm; maybe the baker
# The commonest words of a game, said only to be learned.
to-learn = one; go on; two; yes; stop; no; three; one; go on; two
# Further answers that the recognisers must tell them from.
rivals = gather food; build the barn; one; two; four; five
