welcome = Let me get to know your voices. Say each phrase after me, from where you sit when you play.
player = { $name }, it is your turn.
repeat = Say: { $phrase }
nothing-heard = I heard nothing. Let us take the next one.
too-little = I heard too little to compare, and changed nothing. Check the microphone with: narrator doctor
result = { $setup }: { $right } of { $tries } right, { $wrong } wrong.
kept = From now on I listen with { $setup }.
sit-closer = I missed quite a few. It helps to sit closer to the microphone and to turn off music.
setup-whisper = Whisper
setup-both = Vosk and Whisper together
setup-vosk = Vosk alone

# What the players repeat, separated by semicolons: answers, then talk that must choose nothing.
answers = gather wood; yes; invite the baker; three; no; build the farm
talk = we built the farm; maybe the baker
# Further answers that the recognisers must tell them from.
rivals = gather food; build the barn; one; two; four; five
