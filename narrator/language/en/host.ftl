missed = I didn't catch that.
    .b = Sorry, I missed that.
    .c = Hmm, I didn't get that.
one-at-a-time = Let's take them one at a time. Say yes or no, or press the space bar for yes.
this-one = Shall it be: { $option }?
did-you-say = Did you say: { $phrase }?
do-you-mean = Do you mean: { $phrase }?
do-you-choose = { $player }, do you choose: { $phrase }?
yes-or-no = Was that a yes or a no?
all-right = All right.
let-me-see = Let me see.
reminder = Take your time. If you are stuck, say: I don't know. Or say: help.
help = Say one of the options, or its number. You can always say: repeat, undo, pause or quit.
    You can ask: What do we have? Who lives here? What happened so far?
    You can say: slower, faster, louder or quieter. And if you can't decide, say: I don't know.
paused = Time for a break. When you are back, say: keep playing.
wake = Here I am.
goodbye = See you next time!
slower = I'll speak more slowly.
faster = I'll speak faster.
louder = I'll speak louder.
quieter = I'll speak more quietly.
at-limit = That is as far as I can go.
shorter = I'll keep it short.
more-detail = I'll explain more.
listen-open = I'll listen all the time.
listen-addressed = From now on I only listen when you begin with: Narrator.
