without-microphone = { $cause }, und bis dahin spielen wir mit den Tasten.
without-loudspeaker = { $cause }, und bis dahin spielen wir mit Untertiteln.
without-both = { $cause }, und bis dahin spielen wir mit Tasten und Untertiteln.
stand-in-microphone = Ich finde das Mikrofon { $name } nicht und nehme das übliche; schließt es an oder wählt mit --microphone ein anderes.
stand-in-loudspeaker = Ich finde den Lautsprecher { $name } nicht und nehme den üblichen; schließt ihn an oder wählt mit --loudspeaker einen anderen.
microphone-back = Ich höre euch wieder.
loudspeaker-back = Ich kann wieder sprechen.
echo-unsettled = Ich höre mich selbst zu laut und höre euch darum nur zwischen den Sätzen zu; stellt mich leiser oder rückt das Mikrofon vom Lautsprecher weg.
echo-settled = Ihr könnt mich wieder unterbrechen.
push-to-talk = Drückt die Tabulatortaste und sprecht dann.
fault = Da ist etwas schiefgegangen. Bitte versucht es noch einmal; wenn es wieder passiert, steht die Ursache in der Datei faults.log.
ear-broken = Mein Gehör fällt immer wieder aus; die Ursache steht in der Datei faults.log, und ein Neustart kann helfen.
interrupted = Tschüss. Jeder Zug ist gespeichert.

unknown-output = { $value } kann ich nicht als Ausgabe nehmen. Gib speaker, text oder einen Dateinamen mit der Endung .wav an.
same-file = { $path } ist die Eingabe und kann nicht zugleich die Ausgabe sein. Wähle einen anderen Namen.
no-output-folder = Ich kann { $path } nicht schreiben. Wähle eine Datei in einem Ordner, den es gibt und in den du schreiben darfst.
speed-out-of-range = Das Tempo { $value } liegt nicht zwischen { $slowest } und { $fastest }. Normal ist 1.

year = Jahr { $n }
wood = Holz { $n }
food = Nahrung { $n }
gold = Gold { $n }
ore = Erz { $n }
happiness = Zufriedenheit { $n }
unavailable = { $option } (geht gerade nicht)
heard = Gehört: { $text }
