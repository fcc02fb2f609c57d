no-extra = Reading pictures needs something that is missing: { $missing }. Please start with scripts/play, or run in the narrator's own folder: pip install ".[box]"
no-file = The picture { $path } does not exist. Please check the path.
not-a-picture = The file { $name } is not a picture, or it is damaged. I read JPEG, PNG and HEIC.
too-large = The picture { $name } is too large. I read up to { $pixels } megapixels and { $bytes } megabytes. Please take a smaller photo.
not-a-picture-unnamed = That is not a picture, or it is damaged. I read JPEG, PNG and HEIC.
too-large-unnamed = The picture is too large. I read up to { $pixels } megapixels and { $bytes } megabytes. Please take a smaller photo.
bad-pdf = The PDF file { $name } is damaged or has a password. Please save it again without one.
too-many-pages = The PDF file { $name } has more than { $pages } pages. Please split it.
nothing-to-read = I see no text in the picture. Please show it again.
blurred = The picture is too blurred. Please show it again.
too-much-text = There is too much text in the picture. Please show it again, one card or one page at a time.
too-long = The text that starts with "{ $start }" is too long for one card: over { $characters } characters. Please put a line of three dashes between the cards.

ask-way-up = I cannot tell which way up this card is. { $edge ->
    [left] Is the top of the card on the left of the picture?
    [right] Is the top of the card on the right of the picture?
   *[top] Is it the right way up in the picture?
    }
ask-outcome = I do not want to give anything away. The last words are: { $words } Does an outcome come next?
ask-all-outcome = I do not want to give anything away. Does the text in the picture start with an outcome?

aim-good = That's good.
aim-no-card = I see no card. Hold it in front of the camera.
aim-dark = It is too dark. Please turn on more light.
aim-bright = There is too much glare. Tilt the card a little.
aim-closer = A little closer, please.
aim-further = A little further away, please.
aim-left = A little to the left.
aim-right = A little to the right.
aim-up = A little higher.
aim-down = A little lower.
aim-still = Hold the card very still.

held-back = Held back: { $count ->
    [one] one outcome
   *[other] { $count } outcomes
    }. Add --outcomes to see everything.
left = Left to you:
doubt = Not read for certain:
