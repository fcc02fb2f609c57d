no-piper = I am using my simple voice; for the natural one, install piper-tts with pip.
no-piper-model = I am using my simple voice until I can download the natural one; to find out what is in the way, run: narrator models fetch
piper-failed = My natural voice is damaged, so I am using the simple one; remove it with narrator models remove, and fetch it again.
sentence-failed = I could not say one sentence; say repeat, and I will try again.
system-failed = My voice does not work, so you get captions; narrator doctor can help.
foreign = This computer has no English voice; add one in its speech settings.
no-pico = I am using this computer's own voice; for the voice Pico, on Linux or Windows, install py-nanotts with pip.
pico-failed = The voice Pico does not work, so I am using this computer's own; install py-nanotts again with pip.
no-extra = Some of the characters' voices are missing, so I play those parts myself; to download them, run: narrator models fetch
extra-failed = One of the characters' voices is damaged, so another stands in; remove { $name } with narrator models remove, and fetch it again.

# narrator say
# Who stands in for {player}.
player = Mia
nothing-to-say = There is no word in that text. Give one in quotes, such as: narrator say "Good morning!"
too-long = That text has more than { $most } characters. Give it in parts.
unknown-person = There is nobody called { $name } in this pack. Give --as one of these: { $known }.
no-people = There is nobody called { $name }, for this pack has no people. Leave --as out, or name another pack with --pack.
to-a-file = { $reason } Or write the sound to a file, with --output FILE.wav.
