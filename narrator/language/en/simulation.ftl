unknown-bot = There is no bot called “{ $name }”. This pack has: { $known }.
played = Campaigns: { $campaigns }. Runs finished: { $runs }. Stuck: { $stuck }.
got-stuck = { $why ->
        [loop] The game goes round in circles at { $where }. Give it a way out.
       *[nothing-to-do] Nothing can be chosen at { $where }. Add a free option or action.
    }
all-reached = Everything was reached.
never-reached = Never reached
never-cards = Cards
never-sections = Sections
never-outcomes = Outcomes
never-actions = Actions
never-trophies = Trophies
never-stickers = Stickers
never-endings = Endings
never-texts = Texts
rest-in-json = The rest is listed with --json.
endings = Endings
endings-columns = Bot, Runs
years = Stock at the year's end, and actions on an afternoon
years-columns = Year, Wood, Food, Gold, Ore, Hearts, Actions, Affordable, Most, 3+ affordable, To save for, Any full, Goal
extremes = Turns at zero / at the cap
extremes-columns = Bot, Wood, Food, Gold, Ore, 3+ affordable, To save for, Any full
all-bots = all
margin = Stickers that went to the margin:
none = none
words = Words ({ $language })
words-columns = Year, Story, With effects, Longest stretch
repeats = Repeated long lines in the worst run:
afternoon = Afternoon. You have { $stock }. { $actions }{ $more ->
        [0] {""}
       *[other] {" "}/ { $more } more
    }
