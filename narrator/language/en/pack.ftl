not-found = There is no pack called “{ $name }”. Give the path of its folder, or one of these: { $known }.
unplayable = This pack cannot be played. { $origin }: { $fault }{ $more ->
        [0] {""}
       *[other] {" "}To see all its faults, run: narrator pack check { QUOTED($path) }
    }

## The pack as a whole

no-files = There is no YAML file in { $path }. A pack is a folder of files that end in .yaml. You can start one with: narrator pack new
blank = There is nothing in { $path }. You can start a pack with: narrator pack new
too-many-files = { $path } has more than { $most } YAML files, which is the limit. Give the folder of one pack, or join some files.
folder-too-big = { $path } has too many files or too many levels of folders for a pack. Give the folder of the pack itself.
too-large = The YAML in { $path } is larger than { $megabytes } MB, which is the limit. Split it into several packs.
not-a-file = { $path } is not an ordinary file, or is a link that leads nowhere. Remove it.
link-leaves = { $path } is a link that leads out of the pack's folder. Put a copy there instead.
sound-leaves = The sound “{ $name }” lies outside the pack's folder. Put a copy inside, and give its path from there.
newer-format = { $path } is written in pack format { $found }, and this narrator knows format { $known }. Update the narrator.

## Reading a file

not-text = This is not plain text. Save the file as plain text in UTF-8, or delete the invisible character in this line.
not-a-pack = A pack's file consists of keys such as “id:”, “title:” and “years:”. Write it that way, or move this file out of the folder.
tab = This line is indented with a tab. Use spaces.
indentation = This line does not fit the ones around it. Check its indentation, and that a key has a colon and a space after it.
needs-quotes = A sign in this line has a meaning in YAML, such as a colon, or an @ or a bracket at the start. Put quotes round the whole text, or write it under “|”.
open-bracket = The bracket opened here is not closed, or text inside it has a colon, question mark or bracket. Close it, or put quotes round that text.
open-quote = The quotes opened here are not closed, or there is a backslash between them. Close them, or write the text under “|”.
tag = A pack is only data, so the tag “{ $tag }” is not allowed. Remove it, or put quotes round text that begins with an exclamation mark.
unknown-alias = Nothing above is marked “&{ $name }”. Put quotes round text that begins with a star.
too-many-aliases = Aliases (“*name”) repeat too much here. Put what is shared into a section, and read that.
too-many-values = The pack has more than { $most } values, which is the limit. Split it into several packs.
too-deep = This is nested more than { $most } levels deep. Move the inner part into a section, and read that.
text-too-long = This text is longer than { $most } characters. Split it into several steps.
key-twice = “{ $name }” is already given at { $first }. { $files ->
        [1] Rename
       *[other] If one of the two files is only a copy, take it out of the folder. Otherwise rename
    } one, or join the two.

## Keys and values

misspelt-key = There is no key “{ $name }” here. Did you mean “{ $likely }”?
unknown-key = There is no key “{ $name }” here. Check its indentation, or use one of: { $known }
comma-in-braces = A comma cuts the text off before “{ $name }”. Inside braces, put quotes round text that has a comma.
two-steps = “{ $name }” is a step of its own. Put a dash in front of it.
unknown-step = There is no step “{ $name }”. The steps are listed in docs/packs.md. If this is story with a colon in it, put it in quotes.
resource-needs-a-step = This does not say what happens to the resource. Write “gain: {"{"}{ $name }: 2{"}"}”, or the same with “lose”.
colon-in-story = The colon after “{ $name }” makes a key of it. Put the whole text in quotes, or write it under “|”.
not-a-step = This is not a step. An effect has a colon and a space, like “happiness: 1”. If it is story, end it with a full stop.
story-needs-languages = This story must say which language it is in. Write it after “de:” and “en:”. A pack in one language needs neither: put “languages: [en]” at its top.
missing-key = “{ $name }:” is missing here. Add it, or check its indentation.
empty = “{ $name }” has no value. Write one after the colon.
needs-languages = “{ $name }” must say which language it is in. Write “de:” and “en:” under it. A pack in one language needs neither: put “languages: [en]” at its top.
needs-keys = “{ $name }” needs keys with values, such as “wood: 2”, and neither a single value nor a list. Check for a missing space after a colon, or a dash too many.
one-value = “{ $name }” takes a single value. Put quotes round text that has a colon or begins with a bracket.
whole-number = “{ $value }” is not a whole number. Write one in digits.
true-or-false = “{ $name }” cannot be “{ $value }”. Write true or false.
not-one-of = “{ $value }” is not possible here. Use one of: { $known }
misspelt-value = “{ $value }” is not possible here. Did you mean “{ $known }”?
hearts-are-a-step = “{ $value }” is no resource. Hearts are a step of their own: “happiness: 1”, or “happiness: -1”.
too-small = { $value } is too small for “{ $name }”. Use at least { $bound }.
too-big = { $value } is too large for “{ $name }”. Use at most { $bound }.
too-few = “{ $name }” is empty. Give it at least one entry.
too-many = “{ $name }” has too many entries. Keep at most { $bound }.
not-a-pair = “either” needs two stickers. Write it like this: either: [well, pond]
bad-value = “{ $name }” cannot be “{ $value }”. See docs/packs.md for what it takes.
bad-id = “{ $value }” cannot be an id. Use up to 80 letters, digits and hyphens, without spaces or dots.
bad-section = “{ $value }” is not a section's number. Write page, dot and section, such as 27.8.
bad-card-number = “{ $value }” is not a catalogue number. Write a number such as 12, or 12a and 12b for two copies.
bad-code = “{ $value }” is not a sticker's code. Write page and letter, such as 3C.
bad-size = “{ $value }” is not a size. Write width and height from 1 to 9, such as 2x1.
bad-faces = “{ $value }” is not on a die. Write a number from 1 to 6, or a range such as 1-3.
bad-row = “{ $value }” is not a row of a board. Use up to 60 of these signs: . ~ o ^
bad-target = A mark cannot go on “{ $value }”. Use board, sticker.ID, person.ID, card.ID or section.3.1.
bad-quantity = “{ $value }” cannot be counted. Use a quantity from docs/packs.md, such as wood, year or note.ID.

## Ids and loops

id-twice = The id “{ $name }” is already used at { $first }. It must be unique in the whole pack, so rename one.
dangling = { $kind ->
        [card] There is no card
        [sticker] There is no sticker
        [person] There is no person
        [trophy] There is no trophy
        [section] There is no section
        [page] There is no section on page
        [option] There is no decision and option
        [action] There is no action
        [note] No step ever notes
        [board] There is no board
        [ending] There is no ending
        [sound] There is no sound
        [name] There is no name
        [goal] There is no goal
        [mark] No step ever puts the mark
       *[other] No trophy shows
    } “{ $name }”. { $fix }
did-you-mean = Did you mean “{ $likely }”?
define-it = { $kind ->
        [card] Add it under “catalogue”, or correct the number.
        [sticker] Add it under “stickers”, or correct the id.
        [person] Add them under “people”, or correct the id.
        [trophy] Add it under “trophies”, or correct the id.
        [section] Add it under “sections”, or correct the number.
        [sound] Take one from the list in docs/sounds.md, or add a file of your own under “sounds”.
        [option] Write the decision's id, a dot and the option's id.
       *[other] Add it, or correct the name.
    }
endless-loop = These sections can read each other for ever without asking anything: { $loop }. Remove one “read”, or put a decision between them.
no-way-out = Every answer leads back into this loop: { $loop }. Add an option that leads out.
too-many-steps = This has more than { $most } steps. Move some into a section, and read that.
flood = This section leads to more than { $most } others without a question. Put a decision or a pause between them.
