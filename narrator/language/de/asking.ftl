## Die Fragen. NAME-full gilt, solange die Gruppe lernt, NAME-short, wenn sie geübt ist oder es kürzer möchte.

side = Wo soll euer Dorf wachsen?
either = { $player }, was von beidem möchtest du?
place = { $who ->
    [group] Wo soll der Sticker kleben?
   *[player] { $player }, wo soll der Sticker kleben?
}
place-full = Oder sag: Such du aus. { place }
place-short = { $sticker }: wohin?
place-by-hand = Wenn er klebt, sag: fertig.
decide = { $who ->
    [group] Was wählt ihr?
   *[player] { $player }, was wählst du?
}
    .b = { $who ->
        [group] Wofür entscheidet ihr euch?
       *[player] Wofür entscheidest du dich, { $player }?
    }
decide-short = { $who ->
    [group] Was wählt ihr?
   *[player] Was wählst du?
}
roll = { $who ->
    [group] Sagt: würfeln. Oder würfelt selbst und nennt mir die Zahl.
   *[player] Sag: würfeln. Oder würfle selbst und nenn mir die Zahl.
}
roll-short = Würfeln?
pause = { $who ->
    [group] Sagt: weiter.
   *[player] Sag: weiter.
}
pause-short = Weiter?
linger = { $who ->
    [group] Lasst euch Zeit. Sagt Bescheid, wenn es weitergehen soll.
   *[player] Lass dir Zeit. Sag Bescheid, wenn es weitergehen soll.
}
linger-short = { $who ->
    [group] Lasst euch Zeit. Sagt dann Bescheid.
   *[player] Lass dir Zeit. Sag dann Bescheid.
}
morning = { $player }, du bist dran. Bereit?
    .b = Dein Zug, { $player }. Soll es weitergehen?
    .c = Jetzt du, { $player }. Bist du bereit?
morning-full = { $player }, du bist dran. Wenn du bereit bist, sag: weiter.
morning-short = { $player }, bereit?
afternoon = { $player }, was möchtest du tun?
    .b = Was machst du heute Nachmittag, { $player }?
    .c = { $player }, worauf hast du Lust?
afternoon-short = Und jetzt, { $player }?
between-years = Nächstes Jahr, oder Schluss für heute?
end = Auf der anderen Seite des Spielplans wartet ein neues Dorf. Neu anfangen, oder Schluss für heute?
last-end = Beide Dörfer haben ihre Geschichte. Danke fürs Spielen! Zum Aufhören sagt: Schluss für heute.
sticker = Ein neuer Sticker: { $sticker }.
sticker-code = Klebe Sticker { $code } auf: { $sticker }.
sticker-over = Er soll über { $old } kleben.
sticker-placed = den Platz { $article ->
    [dem] vom { $noun }
   *[other] von { $sticker }
}
card-drawn = Karte ziehen
day-begun = den neuen Tag

## Die Möglichkeiten vorlesen

numbered = { WORDS($n) }: { $option }
priced = { $option }, für { $cost }
priced-trade = { $option }, das kostet { $cost }
too-dear = { $option }, aber dafür braucht ihr noch { $missing }
too-dear-short = { $option }: { $missing } zu wenig
or = oder { $option }
more = mehr
more-full = Für weitere Möglichkeiten sag: mehr.
more-normal = Oder sag: mehr.
more-short = Oder mehr.
briefly = { $player }: { $choices }?
briefly-group = { $choices }?
to-save-for = Darauf könnt ihr sparen:

## Über die Möglichkeiten

free = { $option }: Das kostet nichts.
costs = { $option }: Das kostet { $cost }.
missing = Dafür braucht ihr noch { $missing }.
enough = Ihr habt genug dafür.
all-free = Gerade ist alles kostenlos.
only-afternoons = Aktionen gibt es am Nachmittag.
none-such = So etwas gibt es gerade nicht.
suggest-simple = Hier könnt ihr nichts falsch machen.
suggest-new = Ich würde das hier probieren, denn da gibt es etwas Neues zu entdecken.
suggest-affordable = Ich würde das hier nehmen, denn dafür habt ihr genug.
suggest-free = Ich würde das hier nehmen, denn es kostet nichts.
suggest-any = Hier ist alles kostenlos, und verlieren könnt ihr nicht. Also suche ich einfach etwas aus.

## Gesagt, solange vielleicht noch jemand weiterspricht

meanwhile-you-choose = Mal sehen.
meanwhile-done = Schön.
