found = There are { WORDS($n) } different games of { $name }. Perhaps it was played on another computer too. Whichever you choose, nothing is lost.
about = { $game } is from { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }, with { $players }. It is in year { $year }, after { $moves ->
        [1] one move
       *[other] { $moves } moves
    }.
last-move = The last move was: { $move }.
numbered = game { WORDS($n) }
which = Which one shall we go on with?
