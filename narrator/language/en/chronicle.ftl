## The command

wrote-book = The book of { $name }: { $path }
recording = Now I read each year aloud, which takes a few minutes a year. You may stop with Ctrl+C: finished years are kept. --no-audio leaves this out.
nothing-to-record = There is no story to read aloud yet.
two-names = Two villages are named, { $first } and { $second }. Name only one, in quotation marks if it has spaces.
no-such-year = The village { $name } has no year { $year }. It has got as far as year { $latest }.
no-pack = The book has all of its story but no maps, because the village's pack cannot be read. { $reason }

## The book and the recordings

title = The chronicle of { $name }
cover = The chronicle of
cover-map = The map of { $name }
by = built and lived in by
contents = Contents
year = { $run ->
    [1] The { WORDS($year, form: "ordinal") } year
   *[other] Second run, the { WORDS($year, form: "ordinal") } year
}
prologue = How it all began
year-end = The year draws to a close
ending = How the story ends
choice = { $player } chooses:
action = { $player } has a plan:
group-choice = You choose together:
map = Your village at the end of the { WORDS($year, form: "ordinal") } year
map-imagined = As the narrator pictures it. Your own board shows where everything really lies.
map-so-far = Your village so far
villagers = { $n ->
    [1] 1 villager
   *[other] { $n } villagers
}
stickers = { $n ->
    [1] 1 sticker
   *[other] { $n } stickers
}
hearts = { $n ->
    [1] 1 heart
   *[other] { $n } hearts
}
trophies = { $n ->
    [1] 1 trophy
   *[other] { $n } trophies
}
the-end = The End
continued = To be continued …
good-night = Good night, and sleep well.
good-night-so-far = What happens next is up to you. Good night.
