no-piper = Ich spreche mit meiner einfachen Stimme; für die natürliche installiert piper-tts mit pip.
no-piper-model = Ich spreche mit meiner einfachen Stimme; die natürliche ladet ihr mit: narrator models fetch
piper-failed = Meine natürliche Stimme ist beschädigt, darum nehme ich die einfache; entfernt sie mit narrator models remove und ladet sie neu.
sentence-failed = Einen Satz konnte ich nicht sprechen; sagt nochmal, dann versuche ich es wieder.
system-failed = Meine Stimme geht nicht, darum gibt es Untertitel; narrator doctor hilft weiter.
foreign = Dieser Rechner hat keine deutsche Stimme; fügt eine in seinen Spracheinstellungen hinzu.
