no-vosk = The Vosk model is missing, so I listen with Whisper; “narrator models fetch” tries again.
no-whisper = The Whisper model is missing, so I listen with Vosk alone; “narrator models fetch” tries again.
no-second-look = The larger Whisper model is missing, so I hear less well in noise; “narrator models fetch” tries again.
no-meaning = The model for meaning is missing, so I understand your own words less well; it needs the voice extra and “narrator models fetch”.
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
listening = I am listening. Ctrl-C ends it.
