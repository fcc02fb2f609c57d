found = Von { $name } gibt es { WORDS($n) } verschiedene Spiele. Vielleicht wurde auch an einem anderen Computer gespielt. Egal, welches ihr wählt: Nichts geht verloren.
about = { $game } ist von { $days ->
        [0] heute
        [1] gestern
       *[other] vor { $days } Tagen
    }, mit { $players }. Es steht im Jahr { $year }, nach { $moves ->
        [1] einem Zug
       *[other] { $moves } Zügen
    }.
last-move = Der letzte Zug war: { $move }.
numbered = Spiel { WORDS($n) }
which = Mit welchem machen wir weiter?
