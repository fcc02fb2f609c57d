fine = OK
note = Note
fault = FAULT
now = Now

libraries = Libraries: { $names }
library-broken = The library { $name } does not load. Install it again: { $python } -m pip install --force-reinstall { $name }
not-checked = One check could not run: { $reason }. Mend the faults above, then try again.
folder = Folder { $path }: { $free } MB free
folder-locked = I may not write to { $path }. Change its permissions, or name another folder with NARRATOR_HOME or NARRATOR_MODELS.
folder-full = The disk that holds { $path } is full. Make some room.
voice = Voice: { $name }
model = Model: { $name }
model-missing = The model { $name } is not there; I can hear without it. To download it: narrator models fetch { $name }
no-recogniser = No speech model is there, so I cannot hear. Connect to the internet and run: narrator models fetch
loudspeakers = Loudspeakers: { $names }
microphones = Microphones: { $names }
tone = I played a sentence and a tone on { $name }. If you heard nothing, turn it up or choose another with --loudspeaker.
phrase = gather wood
greeting = Hello! After the tone, please say: { $phrase }.
speak = Please say: { $phrase }
level = Microphone { $name }: { $level } dB at its loudest
too-quiet = The microphone is very quiet ({ $level } dB). Come closer, turn it up in the sound settings, or choose another with --microphone.
too-loud = The microphone is overloaded ({ $level } dB). Turn it down in the sound settings.
understood = I understood: { $phrase }
not-understood = I did not hear “{ $phrase }”. Come closer and try again; narrator tune fits me to your voices.
reported = The report is in { $path }. It holds no sound and no names, and is sent nowhere.
summary = { $n ->
        [0] All is well. Start with: narrator play
        [one] One thing needs mending. You can always play with keys: narrator play --input keys
       *[other] { $n } things need mending. You can always play with keys: narrator play --input keys
    }
