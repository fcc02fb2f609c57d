## Fragen nach dem, was auf einer Karte nicht zu lesen war

unreadable = Eine Stelle kann ich nicht lesen.
new-icon = Ein Symbol kenne ich noch nicht.
stands = Da steht: { $text }.
stands-at = Bei „{ $place }“ steht: { $text }.
blank = (Lücke)
icon = das { $form ->
    [round] { "runde " }
    [long] { "längliche " }
   *[other] { "" }
}{ $colour ->
    [red] { "rote " }
    [orange] { "orangefarbene " }
    [yellow] { "gelbe " }
    [green] { "grüne " }
    [blue] { "blaue " }
    [purple] { "violette " }
    [pink] { "rosafarbene " }
    [brown] { "braune " }
    [grey] { "graue " }
    [white] { "weiße " }
    [black] { "schwarze " }
   *[other] { "" }
}Symbol
repeated = { $n ->
    [1] { $icon }
   *[other] { WORDS($n) }mal { $icon }
}
ask-icon = Wofür steht { $icon }: Holz, Nahrung, Gold, Erz, Zufriedenheit oder etwas anderes?
ask-mark = Wofür steht { $icon }: Unglück, Fortschritt oder etwas anderes?
ask-amount = Welche Zahl gehört in die Lücke? Wenn ihr es nicht wisst, sagt: offen lassen.
ask-goods = Was gehört in die Lücke? Sagt zum Beispiel: zwei Holz. Oder: nichts. Wenn ihr es nicht wisst, sagt: offen lassen.
ask-resource = Gehört Holz, Nahrung, Gold, Erz oder Zufriedenheit in die Lücke? Wenn nicht, sagt: offen lassen.
ask-card = Welche Karte ist es? Sagt zum Beispiel: Nimm Karte zwölf. Oder sagt: offen lassen.
ask-section = Welcher Abschnitt ist es? Sagt zum Beispiel: Lies drei Punkt eins. Oder sagt: offen lassen.
ask-sticker = Welcher Sticker ist es? Sagt zum Beispiel: Klebe Sticker 3C auf. Oder sagt: offen lassen.
learned = { $noun }. Das Symbol merke ich mir.
ornament = Gut, dieses Symbol lasse ich ab jetzt aus.
filled = die unleserliche Stelle
forgotten = Ich habe die Symbole vergessen und frage wieder nach. Zeigt mir eine falsch gelesene Karte noch einmal.
