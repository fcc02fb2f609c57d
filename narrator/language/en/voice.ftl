no-piper = I am using my simple voice; for the natural one, install piper-tts with pip.
no-piper-model = I am using my simple voice; to download the natural one, run: narrator models fetch
piper-failed = My natural voice is damaged, so I am using the simple one; remove it with narrator models remove, and fetch it again.
sentence-failed = I could not say one sentence; say repeat, and I will try again.
system-failed = My voice does not work, so you get captions; narrator doctor can help.
foreign = This computer has no English voice; add one in its speech settings.
