no-vosk = The Vosk model is missing, so I stop a moment later when you call; “narrator models fetch” tries again.
only-vosk = The Parakeet model is missing, so I listen with Vosk alone; “narrator models fetch” tries again.
no-parakeet = The Parakeet model is missing, so I listen with Whisper and hear less well in noise; “narrator models fetch” tries again.
still-fetching = I am still fetching my better ear. Until it is here, please speak clearly, and I will ask back more often.
fetched = My better ear is here. Now I need not ask back so often.
no-meaning = The model for meaning is missing, so I understand your own words less well; “narrator models fetch” tries again.
no-library = The library { $name } does not load: { $reason }. Please install the narrator again.
damaged-model = I cannot load the model in { $folder }. Delete that folder and run: narrator models fetch
no-model-there =
    There is no { $kind ->
        [vosk] Vosk
        [whisper] Whisper
       *[any] Vosk or Whisper
    } model in { $folder }. Name the unpacked folder: for Vosk it holds am/final.mdl, for Whisper model.bin and tokenizer.json.
no-phrases-file = I cannot read the phrases in { $path }. It must be a text file with one phrase on each line.
no-phrases = { $path } holds no phrase. Write one on each line.
too-many-phrases = { $path } is too large. I take up to { $lines } phrases of up to { $length } characters each.
no-examples-file = I cannot read the examples in { $path }. It must be a text file whose lines hold a recording's path, a tab and a phrase.
bad-example = Line { $line } of { $path } is no example. Write a recording's path, a tab and the phrase that is said in it.
too-many-examples = { $path } is too large. I take up to { $lines } examples.
no-use-for-examples = Only Parakeet learns from examples, so I listen without them.
prints-not-saved = I cannot write { $path }. Check that the disk has room and that the folder may be written to.
prints-not-deleted = I cannot delete { $path }. Please delete that file yourself.
listening = I am listening. Ctrl-C ends it.
