# Wie die Stimmen Zahlen und Zeichen lesen sollen. Die beiden Muster sind reguläre Ausdrücke.
thousands-pattern = \b\d\d?\d?(\.\d\d\d)+\b
ordinal-pattern = (?i)\b(?P<before>(am|im|zum|zur|vom|beim|dem|den|des|der|die|das) )(?P<n>\d\d?\d?)\.(?= \w)
ordinal = { WORDS($n, form: "ordinal") }{ $before ->
        [der] {""}
        [die] {""}
        [das] {""}
       *[other] n
    }
section = { $page } Punkt { $part }
sticker = { $page } { $letter }
# Die Ziffer 1 vor einem Wort.
one = { $noun ->
        [nahrung] eine
        [zufriedenheit] eine
        [karte] eine
        [aktion] eine
        [trophaee] eine
        [muenze] eine
        [holz] ein
        [gold] ein
        [erz] ein
        [herz] ein
        [jahr] ein
        [sticker] ein
        [unglueck] ein
        [fortschritt] ein
        [dorfbewohner] ein
       *[other] eins
    }
and = und
to = bis
plus = plus
minus = minus
percent = Prozent
times = mal
equals = gleich
