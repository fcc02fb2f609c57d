created =
    Your pack is in { $path }. Change its YAML files in any text editor, and then:
      narrator pack check { QUOTED($path) }
      narrator play --pack { QUOTED($path) }
folder-taken = { $path } already exists and is not an empty folder. Choose another name.
faulty = { $n ->
        [one] One fault found.
       *[other] { $n } faults found.
    }
sound =
    The pack is sound.
    Years: { $years }. Events: { $events }. Catalogue cards: { $catalogue }. Sections: { $sections }. Endings: { $endings }.
    Villagers: { $villagers }. Trophies: { $trophies }. Stickers: { $stickers }. Actions: { $actions }.
    Decisions: { $decisions }. With an echo in a later year: { $echoing_decisions }.
    Words of story: { $words }.

## Text

untranslated = The { $language ->
        [de] German
       *[en] English
    } text is missing. { $of ->
        [1] Write it after the colon.
       *[other] Add “{ $language }:”, or take the language out of the pack's “languages”.
    }
stray-speaker = “{ $name }” would be read aloud. A speaker works only at the start of a line of story, followed by what they say.
placeholder = “{ $name }” would be read aloud. The placeholders are {"{player}"} and the ids under “names”, and they work only in story text.
misspelt-player = “{ $name }” would be read aloud. For the name of whoever has the turn, write {"{player}"}.
dative = I cannot work out how “{ $name }” goes after “neben”. Add it to the sticker, like “dative: dem alten Baum” or “dative: den Bienen”.

## The game

goal-stands-still = Nothing ever moves the goal “{ $name }” on. Put “goal: 1” among the steps of an action or an outcome.
goal-has-fewer-steps = There are words for step { $n }, and the goal has only { $of }. Raise “of”, or take the words out.
no-goal = No year has a goal that this could move on. Give the year a “goal”, or take the step out.
only-story = A chat or a clue is no move, so only its story and sounds would count. Take the other steps out.
no-later-use = “{ $name }” is paid for and then does nothing. Give it an action or a “year_end”, or ask for it with “if: {"{"}sticker: { $name }{"}"}”.
use-untold = Players cannot ask what “{ $name }” is for. Add “use”, without giving the outcome away.

## Sounds

other-kind-of-sound = “{ $name }” is { $kind ->
        [effect] an effect. Write “sound: { $name }”.
        [tune] a tune. Write “tune: { $name }”.
       *[ambience] an ambience. Write “ambience: { $name }”.
    }
bad-sound = { $fault }

## Answers

unsayable = “{ $name }” has no word that could be said. Use two to four everyday words.
is-a-command = “{ $name }” is a command that must always work. Word it differently.
is-a-number = “{ $name }” is also the number of an option. Add a word to it.
same-words = “{ $name }” is also the answer at { $first }, and both can be on offer together. Word one differently.
too-close = Warning: “{ $name }” means nearly the same as “{ $other }”, so a child's own words could fit either. Word one differently.
holds-a-number = Warning: “{ $name }” has the number of option { $n } in it, so the narrator has to ask back. Change the order of the options, or the words.
reserved-id = The narrator uses the id “{ $name }” itself. Choose another.

## Play

no-free-option = The decision “{ $name }” could leave the players with nothing to choose. Give it an option with neither “cost” nor “if”.
no-free-action = No action is sure to be free from the first afternoon on. Give a start sticker an action without “cost”, “if” or “once”.
no-plain-ending = Every ending has an “if”, so there might be none to tell. Leave it out of one.
above-cap = This can never be paid: the group holds at most { $most } of “{ $name }”. Lower the cost.
never-so-many = This can never hold: “{ $name }” goes no higher than { $most }. Lower the number.
faces-missing = The die has no result for { $faces }. Cover all faces from 1 to 6.
faces-twice = The die has more than one result for { $faces }. Give each face once.
shadows = This step has no “if”, so the ones after it in “first_of” never happen. Give it one, or move it to the end.
this-outside-card = “this” means a card, and this step is not on one. Move it to the card, or discard the card by its id.
never-in-play = The card “{ $name }” never stays in play, so its actions and “year_end” never happen. Add “stays: true”, or a step “keep: this”.
never-offered = The option “{ $name }” is never offered, because its “if” asks for something that cannot happen. Change the condition.
unreachable = { $kind ->
        [card] Card { $name } can never come into play. Add a step “draw” for it where the players can get to it, or delete it.
        [section] Section { $name } can never be read. Add a step “read” or “read_next” where the players can get to it, see that its “if” can hold, or delete it.
        [sticker] The sticker “{ $name }” can never be placed. Add it to “start”, add a step “place” where the players can get to it, or delete it.
        [trophy] The trophy “{ $name }” can never be won. Add a step “trophy” for it where the players can get to it, or delete it.
       *[ending] The ending “{ $name }” can never be told, because its “if” asks for something that cannot happen. Change the condition.
    }
year-gap = Year { $name } does not follow another year. Number the years 1, 2, 3 and so on.

## Boards and stickers

ragged = This row has { $found } cells, and the first has { $width }. Make all rows equally long.
fold = The fold is not on the board. Use a number below { $width }.
no-river = No river divides this board. Draw one with ~ from the top row to the bottom row, with land on both sides.
code-twice = The code { $name } is already used at { $first }. Give this sticker another letter.
start-twice = “{ $name }” is among the start stickers twice. Take one out.
dry-bridge = A bridge must lie on the river. Add “ground: water”.
fits-nowhere = The board “{ $board }” has no place for the sticker “{ $name }”. Change its “size” or “ground”, or the board.
