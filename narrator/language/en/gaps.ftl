## Questions about what could not be read on a card

unreadable = There is a place that I cannot read.
new-icon = There is a symbol that I do not know yet.
stands = It says: { $text }.
stands-at = For "{ $place }" it says: { $text }.
blank = (blank)
icon = the { $form ->
    [round] { "round " }
    [long] { "long " }
   *[other] { "" }
}{ $colour } symbol
repeated = { $n ->
    [1] { $icon }
   *[other] { WORDS($n) } times { $icon }
}
ask-icon = What does { $icon } stand for: wood, food, gold, ore, happiness or something else?
ask-mark = What does { $icon } stand for: misfortune, progress or something else?
ask-amount = Which number belongs in the blank? If you don't know, say: leave it open.
ask-goods = What belongs in the blank? Say, for example: two wood. Or: nothing. If you don't know, say: leave it open.
ask-resource = Does wood, food, gold, ore or happiness belong in the blank? If not, say: leave it open.
ask-card = Which card is it? Say, for example: take card twelve. Or say: leave it open.
ask-section = Which section is it? Say, for example: read three point one. Or say: leave it open.
ask-sticker = Which sticker is it? Say, for example: place sticker 3C. Or say: leave it open.
learned = I will remember that symbol as { $noun }.
ornament = All right, I will leave that symbol out from now on.
filled = the unreadable place
forgotten = I have forgotten the symbols and will ask again. Show me any card that was misread once more.
