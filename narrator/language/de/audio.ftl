no-file = Die Tondatei { $path } gibt es nicht. Prüfe den Namen und den Ordner.
is-folder = { $path } ist ein Ordner. Nenne eine Tondatei darin.
not-audio = { $path } ist keine Aufnahme, die ich lesen kann. Nimm eine WAV-, FLAC-, MP3-, Ogg- oder M4A-Datei.
damaged = Die Aufnahme { $path } ist beschädigt. Nimm sie neu auf oder kopiere sie noch einmal.
odd-rate = { $path } gibt { $rate } Abtastwerte pro Sekunde an; das hat keine Sprachaufnahme. Speichere sie neu mit 16000 oder mehr.
not-written = Ich kann { $path } nicht schreiben: { $reason }. Prüfe den Ordner, seine Rechte und den freien Speicherplatz.

no-portaudio = Die Tonbibliothek PortAudio fehlt; installiert sie mit: sudo apt install libportaudio2
broken-system = Das Tonsystem startet nicht; prüft seine ALSA-Einstellungen oder startet den Rechner neu.
no-microphone = Ich finde kein Mikrofon; schließt eines an.
no-loudspeaker = Ich finde keinen Lautsprecher; schließt einen an.
unknown-microphone = Es gibt kein Mikrofon namens { $name }; wählt mit --microphone eines von diesen: { $names }.
unknown-loudspeaker = Es gibt keinen Lautsprecher namens { $name }; wählt mit --loudspeaker einen von diesen: { $names }.
busy-microphone = Das Mikrofon { $name } lässt sich nicht öffnen; schließt andere Programme, die es benutzen, und erlaubt diesem den Zugriff.
busy-loudspeaker = Der Lautsprecher { $name } lässt sich nicht öffnen; schließt andere Programme, die ihn benutzen.
microphone-lost = Das Mikrofon ist ausgefallen; prüft seinen Stecker.
loudspeaker-lost = Der Lautsprecher ist ausgefallen; prüft seinen Stecker.
microphone-muted = Das Mikrofon ist stumm; schaltet es ein und erlaubt diesem Programm den Zugriff.
