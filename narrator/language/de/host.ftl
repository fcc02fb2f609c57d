missed = Das habe ich nicht verstanden.
    .b = Entschuldigung, das ist mir entwischt.
    .c = Hm, da habe ich nicht richtig gehört.
one-at-a-time = Wir gehen es der Reihe nach durch. Sag ja oder nein, oder drück für ja die Leertaste.
this-one = Soll es das sein: { $option }?
did-you-say = Hast du gesagt: { $phrase }?
do-you-mean = Meinst du: { $phrase }?
do-you-choose = { $player }, wählst du: { $phrase }?
yes-or-no = War das ein Ja oder ein Nein?
all-right = In Ordnung.
let-me-see = Mal sehen.
reminder = Lasst euch Zeit. Wer nicht weiterweiß, sagt: Ich weiß nicht. Oder einfach: Hilfe.
help = Sagt eine der Möglichkeiten oder ihre Zahl. Immer geht: nochmal, rückgängig, Pause oder beenden.
    Ihr könnt fragen: Was haben wir? Wer wohnt hier? Was ist bisher passiert?
    Ihr könnt sagen: langsamer, schneller, lauter oder leiser. Und wer sich nicht entscheiden kann, sagt: Ich weiß nicht.
paused = Wir machen Pause. Wenn ihr wieder da seid, sagt: weiterspielen.
wake = Da bin ich.
goodbye = Bis zum nächsten Mal!
slower = Ich spreche langsamer.
faster = Ich spreche schneller.
louder = Ich spreche lauter.
quieter = Ich spreche leiser.
at-limit = Weiter geht es in diese Richtung nicht.
shorter = Ich fasse mich kurz.
more-detail = Ich erkläre mehr.
listen-open = Ich höre immer zu.
listen-addressed = Ab jetzt höre ich nur zu, wenn ihr mit dem Wort Erzähler anfangt.
