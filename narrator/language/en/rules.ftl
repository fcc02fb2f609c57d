# Each is the answer to "what is ...?", and some are also the lesson when the rule first matters.

game = You build one village together, year after year. Nobody can lose, but what you choose changes the story.
board = The board has two sides, and you keep yours for the whole story.
start = You take turns to place the first stickers. When there are two to choose from, you get only one.
year = Each year has its own pile of event cards, one for every turn.
catalogue = The catalogue holds special cards that the story or an action hands you. Each comes only once.
turn = You take turns. In the morning something happens, and in the afternoon you do one thing.
morning = In the morning I read you an event card. If it has an action, that waits for an afternoon.
decision = First you choose, then you hear what happens. Everyone may give advice, but whoever's turn it is decides.
cards = Anyone may use a card in play on their afternoon. It stays until the story puts it away.
afternoon = Now comes the afternoon, when you do exactly one thing. Your stickers and cards show what you can do.
story = Some actions lead into the story book. Come back another day, and there may be more to hear.
lessons = I explain each rule when you first need it. If you would rather I didn't, say: we know the rules.
talking = You can always say: repeat, undo or help.
goal = If you lose the thread, ask me: What is our goal?
wishes = Some things have to be saved for. Ask me: What can we build? And: What is it for?
chats = You can have a word with anyone who lives here, at any time. Just say hello, and their name.
resources = Wood, food, gold and ore belong to all of you. You can keep twelve of each, but only six ore.
spending = Some things have a price. You can only choose them if you can pay all of it.
losing = When you lose something, you give up only as much as you have.
stickers = You decide where each sticker goes, and no place is a bad one. You can also say: next to, and then any sticker.
automatic = If you want me to place them all, say: you place everything.
river = Until there is a bridge, you build on the bank where your first sticker lies. With a bridge, both banks are yours.
ground = Every sticker needs its own kind of ground: grass, water or rock.
fold = Stickers sit neatly in the squares, and not across the fold in the middle. Only some roads may cross it.
covering = A sticker may lie on another only if it is see-through, or if the story says so. Whatever covers a big sticker also covers the see-through ones on it.
upgrade = A bigger, better sticker can replace an old one, and everyone who lives there moves in. A sticker that is removed is gone for good.
happiness = The hearts on the track show how happy your village is. They come and go with what you choose.
trophy = Trophies remind you of what you did. Their colours and symbols can matter later in the story.
villagers = Villagers are the people on your stickers, babies too. You yourselves don't count.
marks = A mark does nothing by itself. The story uses it to remember how far you have come.
misfortune = A misfortune mark beside a sticker makes everyone on it unhappy. It stays until the story lets you put things right.
year-end = When the event cards run out, the year ends. Some cards in play do something now, and you all decide together.
saving = I save after every move. Your resources and cards stay with you, whether you play on or stop.
ending = After the last year, your choices lead to one of several endings. Then you can build a second village on the other side of the board.
narrator = I read all the cards, so that nobody sees what happens before choosing.
joining = Anyone can join or leave at any time. Just say: new player. Or say: I'm leaving.
dice = Sometimes a die decides what happens.
undo = Say undo, and I take back the last move. Say redo, and it counts again.
wood = Wood comes from trees. You build things with it.
food = Food is everything good to eat. You can share it, or trade it.
gold = Gold is your money. You buy things with it.
ore = Ore is rock with metal in it. It is dug out of the mountain, and you make tools and machines from it.

## For a group with no cards on the table

year-paperless = A year has a number of days, and each day is somebody's turn.
morning-paperless = In the morning I tell you what happens in the village. Sometimes you get to choose.
afternoon-paperless = Now comes the afternoon, when you do exactly one thing. The more your village grows, the more there is to do.
story-paperless = Come back another day, and there may be more to hear.
happiness-paperless = Hearts show how happy your village is. They come and go with what you choose.
trophy-paperless = Trophies remind you of what you did. They can matter later in the story.
misfortune-paperless = Sometimes a neighbour is unhappy. That lasts until the story lets you put things right.
year-end-paperless = The year's end belongs to everyone, so you all decide together.
saving-paperless = I save after every move. You keep all you have, whether you play on or stop.
narrator-paperless = I tell the story, so that nobody knows what happens before choosing.
