# Wie die Stimmen Zahlen in Worte fassen. Wonach sie suchen, steht in pronunciation.toml.
point = Punkt
decimal = { $whole } Komma { $part }
sticker = { $page } { $letter }
to = bis
against = zu
minus = minus
times = mal
how-often = { WORDS($n, form: "cardinal-neuter") }mal
fraction = { WORDS($n, form: "cardinal-neuter") } { $of ->
        [2] halb
        [100] hundertstel
       *[other] { WORDS($of, form: "ordinal") }l
    }
fraction-after-whole = { $of ->
        [2] einhalb
       *[other] {" "}{ fraction }
    }
mixed-fraction = { WORDS($whole, form: "cardinal-neuter") }{ $part }
date = { $day } { $month }
time = { WORDS($hour, form: "cardinal-neuter") } Uhr { $minutes ->
        [none] {""}
       *[other] { WORDS($minute) }
    }
ruler = { $name } { $gender ->
        [feminine] { $case ->
            [dative] der { WORDS($n, form: "ordinal-n") }
           *[other] die { WORDS($n, form: "ordinal") }
        }
       *[masculine] { $case ->
            [dative] dem { WORDS($n, form: "ordinal-n") }
            [accusative] den { WORDS($n, form: "ordinal-n") }
           *[other] der { WORDS($n, form: "ordinal") }
        }
    }
# Ein einzelnes Wort spricht Piper nach diesen Worten deutlicher. Sie werden danach abgeschnitten.
lead-in = Und dann sagte er,
