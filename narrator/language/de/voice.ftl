no-piper = Ich spreche mit meiner einfachen Stimme; für die natürliche installiert piper-tts mit pip.
no-piper-model = Ich spreche mit meiner einfachen Stimme, bis ich die natürliche laden kann; woran es hakt, zeigt: narrator models fetch
piper-failed = Meine natürliche Stimme ist beschädigt, darum nehme ich die einfache; entfernt sie mit narrator models remove und ladet sie neu.
sentence-failed = Einen Satz konnte ich nicht sprechen; sagt nochmal, dann versuche ich es wieder.
system-failed = Meine Stimme geht nicht, darum gibt es Untertitel; narrator doctor hilft weiter.
foreign = Dieser Rechner hat keine deutsche Stimme; fügt eine in seinen Spracheinstellungen hinzu.
no-pico = Ich spreche mit der Stimme dieses Rechners; für die Stimme Pico installiert unter Linux oder Windows py-nanotts mit pip.
pico-failed = Die Stimme Pico geht nicht, darum nehme ich die dieses Rechners; installiert py-nanotts mit pip neu.
no-extra = Einige Stimmen der Figuren fehlen, darum spreche ich diese Rollen selbst; ihr ladet sie mit: narrator models fetch
extra-failed = Eine Stimme der Figuren ist beschädigt, darum springt eine andere ein; entfernt { $name } mit narrator models remove und ladet sie neu.

# narrator say
# Wer für {player} einspringt.
player = Mia
nothing-to-say = In diesem Text steht kein Wort. Gebt einen in Anführungszeichen an, etwa: narrator say "Guten Morgen!"
too-long = Dieser Text hat mehr als { $most } Zeichen. Gebt ihn in Teilen an.
unknown-person = In diesem Paket heißt niemand { $name }. Nennt bei --as jemanden von diesen: { $known }.
no-people = In diesem Paket heißt niemand { $name }, denn es hat keine Figuren. Lasst --as weg, oder nennt mit --pack ein anderes.
to-a-file = { $reason } Mit --output DATEI.wav kommt der Ton stattdessen in eine Datei.
