fine = OK
note = Hinweis
fault = FEHLER
now = Jetzt

libraries = Bibliotheken: { $names }
library-broken = Die Bibliothek { $name } lässt sich nicht laden. Installiere sie neu: { $python } -m pip install --force-reinstall { $name }
not-checked = Eine Prüfung konnte nicht laufen: { $reason }. Behebe die Fehler oben und versuche es noch einmal.
folder = Ordner { $path }: { $free } MB frei
folder-locked = Ich darf nicht in { $path } schreiben. Ändere die Rechte oder nenne mit NARRATOR_HOME oder NARRATOR_MODELS einen anderen Ordner.
folder-full = Der Datenträger mit { $path } ist voll. Schaffe etwas Platz.
voice = Stimme: { $name }
model = Modell: { $name }
model-missing = Das Modell { $name } fehlt; ich höre auch ohne es. So lädst du es: narrator models fetch { $name }
no-recogniser = Es ist kein Sprachmodell da, darum kann ich nicht hören. Verbinde den Rechner mit dem Internet und starte: narrator models fetch
loudspeakers = Lautsprecher: { $names }
microphones = Mikrofone: { $names }
tone = Ich habe auf { $name } einen Satz und einen Ton gespielt. Wenn du nichts gehört hast, stell lauter oder wähle mit --loudspeaker einen anderen Lautsprecher.
phrase = Holz sammeln
greeting = Hallo! Sag bitte nach dem Ton: { $phrase }.
speak = Sag bitte: { $phrase }
level = Mikrofon { $name }: höchstens { $level } dB
too-quiet = Das Mikrofon ist sehr leise ({ $level } dB). Komm näher, stell es in den Toneinstellungen lauter oder wähle mit --microphone ein anderes.
too-loud = Das Mikrofon übersteuert ({ $level } dB). Stell es in den Toneinstellungen leiser.
understood = Ich habe verstanden: { $phrase }
not-understood = Ich habe „{ $phrase }“ nicht gehört. Komm näher und versuche es noch einmal; narrator tune stellt mich auf eure Stimmen ein.
reported = Der Bericht steht in { $path }. Er enthält keinen Ton und keine Namen und wird nirgendwohin geschickt.
summary = { $n ->
        [0] Alles in Ordnung. Los geht es mit: narrator play
        [one] Eine Sache ist zu beheben. Mit den Tasten könnt ihr immer spielen: narrator play --input keys
       *[other] { $n } Dinge sind zu beheben. Mit den Tasten könnt ihr immer spielen: narrator play --input keys
    }
