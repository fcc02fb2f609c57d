# How the voices put numbers into words. What they look for is in pronunciation.toml.
point = point
decimal = { $whole } point { $part }
# The letter A would be read as the article.
sticker = { $page } { $letter ->
        [A] eigh
       *[other] { $letter }
    }
to = to
against = to
minus = minus
times = times
how-often = { $n ->
        [1] once
        [2] twice
       *[other] { WORDS($n) } times
    }
fraction = { WORDS($n) } { $of ->
        [2] half
        [4] quarter
        [100] hundredth
       *[other] { WORDS($of, form: "ordinal") }
    }{ $n ->
        [1] {""}
       *[other] s
    }
fraction-after-whole = { $of ->
        [2] a half
       *[other] { fraction }
    }
mixed-fraction = { WORDS($whole) } and { $part }
date = { $order ->
        [month-first] { $month } { $day }
       *[day-first] { $before ->
            [the] {""}
           *[other] the{" "}
        }{ $day } of { $month }
    }
time = { WORDS($hour) } { $minutes ->
        [none] { $half ->
            [a] {""}
            [p] {""}
           *[other] o'clock
        }
        [few] oh { WORDS($minute) }
       *[many] { WORDS($minute) }
    } { $half ->
        [a] eigh em
        [p] pee em
       *[other] {""}
    }
ruler = { $name } the { WORDS($n, form: "ordinal") }
# Piper says a word on its own more clearly after these words, which are then cut off.
lead-in = And then he said,
