# How the voices are to read numbers and signs. The two patterns are regular expressions.
thousands-pattern = \b\d\d?\d?(,\d\d\d)+\b
ordinal-pattern = (?P<before>)\b(?P<n>\d\d?\d?)(st|nd|rd|th)\b
ordinal = { WORDS($n, form: "ordinal") }
section = { $page } point { $part }
# The letter A would be read as the article.
sticker = { $page } { $letter ->
        [A] eigh
       *[other] { $letter }
    }
one = one
and = and
to = to
plus = plus
minus = minus
percent = percent
times = times
equals = equals
