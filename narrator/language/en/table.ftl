## At the terminal

address = The table is at { $url }
network-address = For a phone or tablet in the same network, scan this code or open { $url }
other-address = If that does not work, try { $url }
no-network = This computer is in no network, so phones cannot reach the table. Join your Wi-Fi and start again.
no-such-port = There is no port { $port }. Give --port a number from 1024 to 65535.
port-busy = Port { $port } is in use, perhaps by another game. End that one, choose another --port, or leave the flag out.
port-refused = The system does not let me use port { $port }. Choose another --port from 1024 to 65535, or leave the flag out.

## Requests that are refused

foreign = This table can only be opened by its own address. Use the one that the narrator printed.
no-secret = This table is private. Scan the code that the narrator shows: it is new with every start.
stale = The game has moved on, so that did not count.
bad-request = I could not make sense of that. Reload the page and try again.
too-long = That text is too long. Please shorten it.
photo-too-large = That photo is larger than { $megabytes } megabytes. Take a smaller one.
still-reading = I am still reading the last photo. Try again in a moment.
no-box = Cards are only read in a game with the box. Start one with --pack box.

## The page

title = Narrator
needs-scripts = This page needs JavaScript. The game itself goes on without it.
connecting = Looking for the narrator…
ended = The game has ended.
to-question = To the question
year = Year { $n }
goal = { $title }: { $done } of { $of } steps
days-left = { $n ->
    [one] 1 event card left
   *[other] { $n } event cards left
}
spring = Spring
summer = Summer
autumn = Autumn
winter = Winter
players = Players
has-turn = has the turn
ear-open = Listening
ear-addressed = Say “Narrator” first
ear-push-to-talk = Listening on the tab key
ear-deaf = Not listening
ear-paused = On a break
board = The village
zoom = Zoom
spot = Spot
free-spot = Any other spot
free-spot-help = Move with the arrow keys, and stick it on with Enter.
column = column
row = row
books = Stock
happiness = Happiness
villagers = Villagers
cards = Cards in play
trophies = Trophies
no-cards = No cards in play
no-trophies = No trophies yet
story = Story
further-story = Scroll the story
further-options = Scroll the options
hear = Hear option
costs = Costs { $cost }.
words = Type a name or answer
send = Send
yes = Yes
no = No
space-bar = space bar

tools = Commands
undo = Undo
repeat = Repeat
stop = Hush
help = Help
menu = Menu
close = Close
wake = Keep playing
redo = Redo
suggest = Give us a hint
recap = The story so far
describe = Describe the village
join = Someone joins
leave = Someone leaves
pause = Take a break
other-village = Other village
quit = End the game
slower = Slower
faster = Faster
quieter = Quieter
louder = Louder
menu-game = Game
menu-voice = Voice
menu-screen = This screen
large-text = Large text
shortcuts = Keys work anywhere: a number takes its option, letters go to the answer box
invite = Play on a phone or tablet
invite-help = Scan this code in the same network. Whoever has it can play.
invite-code = QR code of the address below

box = Cards from the box
photograph = Photograph a card
reading = Reading the photo…
last-read = What I read
correct = Correct the text
correct-help = Outcomes are not shown here, and stay as they are.
keep-correction = Save the correction
gain = { $name }: one more
lose = { $name }: one less

## Said when something is tapped

about-sticker = { $n ->
    [0] { $sticker }.
   *[other] { $sticker }, with { $people }.
}
about-trophy = A trophy: { $name }.
about-happiness = { $n ->
    [0] The village has no hearts yet.
    [1] The village has one heart.
   *[other] The village has { WORDS($n) } hearts.
}
about-villagers = { $n ->
    [0] Nobody lives here yet.
    [1] One villager lives here.
   *[other] { WORDS($n) } villagers live here.
}
