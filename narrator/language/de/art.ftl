unreadable = „{ $line }“ lässt sich nicht zeichnen. Schreibe es wie „tree green at 50 90 size 80“; die Farben stehen in docs/art.md.
unknown-part = „{ $line }“ beginnt nicht mit einem bekannten Bildteil. Welche es gibt, steht in docs/art.md.
too-many-colours = „{ $line }“ hat mehr Farben, als dieses Bildteil annimmt. Lass die letzte weg.
too-many-parts = Mit „{ $line }“ hat dieses Bild mehr als { $most } Teile. Nimm weniger.
unknown-person = Es gibt keine Person namens { $name }. Nimm eine ID, die unter „people“ steht.
