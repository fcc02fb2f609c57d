## Text that goes into the private pack

title = Our box
own-year = A year with your box
own-event = Your event card
read-event = Draw the top event card and read it aloud.
own-action = do something else
own-ending = Your ending
card = Card { $key }
sticker = sticker { $code }
unknown-card = I do not know card { $key } yet. Please read it aloud yourselves.
unknown-section = I do not know section { $key } yet. Please read it aloud yourselves.
left-to-you = Please do this yourselves:
count-subtitles = Count those trophies, and tell me what comes of it. I do not know every subtitle.
answer-yes = { $condition } Yes, that is so.
answer-no = { $condition } No, that is not so.
holds-yes = { $condition } That is so.
holds-no = { $condition } That is not so.
ask-fact = { $condition } Is that so?
decline = rather not
cannot-pay = You cannot pay for that.
none-of-these = none of these
which-outcome = { $count ->
    [one] There is an outcome here. Shall I read it?
   *[other] There are { WORDS($count) } outcomes here, and I cannot tell which one applies. Which shall I read?
    }
outcome = { $count ->
    [one] read the outcome
   *[other] the { WORDS($number, "ordinal") } outcome
    }
ask-read-on = The story goes on at { $key }. Shall I read it?
read-on = read on
no-outcome = leave it out

## The import

reading = Reading
stopped = Stopped. The same command goes on from here.
yes = yes
no = no
needs-answer = Not imported yet. { $question } To answer, run the import in a terminal.
done-before = { $count ->
    [one] One file or page was
   *[other] { $count } files or pages were
    } imported before.
corrections-kept = Your corrections to { $count ->
    [one] one entry
   *[other] { $count } entries
    } are kept.
summary = Your box has { $cards ->
    [one] one card
   *[other] { $cards } cards
    } and { $sections ->
    [one] one section
   *[other] { $sections } sections
    }: { $path }
doubts-in-outcomes = { $count ->
    [one] One doubtful place is in an outcome. Add --outcomes to see it.
   *[other] { $count } doubtful places are in outcomes. Add --outcomes to see them.
    }
unmatched = { $count ->
    [one] One outcome fits
   *[other] { $count } outcomes fit
    } no option. I will ask during the game.
number-taken = Another card already has the number { $number }. I have filed this one as an event card.

## Problems

no-source = { $path } does not exist. Please check the path.
nothing-to-import = The folder { $path } has no photos, PDF files or text files.
too-many-files = The folder { $path } has more than { $files } files. Please use a folder with only the cards in it.
unknown-kind = I cannot import the file { $name }. I read photos, PDF files and plain text ending in .txt.
not-text = The file { $name } is empty or is not plain text. Please save it as UTF-8 text.
text-too-large = The file { $name } is larger than { $megabytes } megabyte. Please split it.
twice = Section { $key } appears twice. I have taken the first. Please check the numbers.
lost-number = I cannot read the number of the section after { $key }. Please photograph the page again, from closer.
full = Your box is full: it holds { $entries } cards and sections. Please delete what you do not need.
bad-key = { $key } is not a card or a section of your box.
damaged-index = The file { $path } is damaged. Please delete it and import the cards again. Copy your corrections first.
damaged-icons = The file { $path } is damaged. Please delete it. I will then ask about the symbols again.
newer-format = The file { $path } comes from a newer version. Please update the narrator.
damaged-file = The file { $path } has a fault. Please correct it: { $reason }
