# Looser wordings than those of commands.yaml, in the same form. A pack may use any of them for an option, which then wins.

# Only where a yes or a no is asked for. A yes is also a way to be ready.
"yes":
  - (okay|ok|okey dokey|okie dokie|sure|sure thing|alright|all right|fine|yup|yah|ya|yea|yeh|aye|uh huh|mhm|mm hmm)
  - (of course|absolutely|exactly|definitely|certainly|indeed|right|you bet|why not|go ahead|go for it|do it|please do|please)
  - "[yes|yeah|yep|yup|oh yes] (that one|that's it|that's the one|that is right|that's correct|I do|I am|we do|we are|it is|good idea)"
  - (oh|ooh|um) (yes|yeah)
  - (sounds|that sounds|that's|that would be) (good|great|fine|lovely|perfect)
  - (perfect|great|lovely|good|go on then)
"no":
  - (nah|naw|nuh uh|uh uh|no way|oh no|not really|rather not|I'd rather not|wrong|that's wrong|no I didn't|no I don't)
  - "[no|nope|nah] (not that|not that one|not this one|that's not it|that's not right|the other one|something else|another one|a different one)"
  - "[no] I (don't|do not) want (that|that one|it|to)"

# Further wordings for the answers of commands.yaml.
answers:
  continue:
    - "[yes|yeah|yep] (I am|we are|we're|all) ready"
    - (off we go|here we go|on we go|ready steady go|go go go|keep going|keep reading|read on|tell me|let's start|start)
    - "[it's] my (turn|go)"
    - (next|another) (card|one)
    - what happens next
  done: ["(I'm|I am|we're|we are|all) (done|finished)", did it, "it's stuck"]
  end-walk: ["I don't want to walk (anymore|any more)", stop walking]
  next-year: ["(another|one more) [year]", keep going, carry on]
  you-choose: [whatever, "(anywhere|wherever) is fine", surprise me, up to you]
  start:
    - "(that's|that is) (all of us|everybody|it|the lot)"
    - (nobody|no one) else
    - (we're|we are) (all here|ready)
    - (just|only) (me|us)
    - (everyone's|everyone is|everybody's) here

commands:
  wait:
    - (wait|hang on|hold on) [a minute|a moment|a second|a sec|a bit|for me]
    - (just|one|give me|give us) [a] (minute|moment|second|sec)
    - (not yet|I'm not ready|we're not ready|not ready|I'm not ready yet|let me think|I'm thinking|I'm still thinking)
    - I (need|have to go to) (the loo|the toilet|the bathroom|a wee)
    - (I'll|we'll) be right back
  good-night:
    - (good night|goodnight|night night|nighty night|sleep well|sleep tight|bye|bye bye|goodbye)
    - "[it's] (bedtime|time for bed|time to go to bed)"
    - (off to bed|see you tomorrow)
    - (that's|that is) (enough|all) for (tonight|now)
    - "[we'll|we will] (carry on|play on|play again) tomorrow"
  who-that: ["(who's|who is|who was) (that|this|talking|speaking)", who said that]
  who-he: ["(who's|who is|who was) (he|that man|the man|that boy|the boy)", "(what's|what is) (his name|he called|the man called)"]
  who-she:
    - (who's|who is|who was) (she|that lady|the lady|that woman|the woman|that girl|the girl)
    - (what's|what is) (her name|she called|the lady called|the girl called)
  he-said: ["what did (he|the man|the boy) [just] say"]
  she-said: ["what did (she|the lady|the woman|the girl) [just] say"]
  repeat: [huh, where am I, "what was that", "pardon me", "(sorry|pardon) what"]
  options: ["what (were|are) (the|my) (choices|options) again", "what (were|are) they again"]
  whose-turn: ["is it me [now|yet|next]", "is it my (turn|go) (now|yet|next|again)", "am I (next|up)"]
  turns-left: ["(is it|are we) (nearly|almost) (finished|done|over)"]
  suggest: ["which (is|one is) (better|best)", "(I|we) can't think of (one|a name|anything)"]
  goal:
    - (did we do it|have we done it|have we made it) [yet]
    - how many [more] steps [are left|to go|do we need]
    - how are we (doing|getting on)
  options-build: ["what are we saving [up] for", "what can we save [up] for", "(I want to|can we|let's) (build|buy) something"]
  uses: ["(why|what) do we need (it|that) [for]"]
  pets: ["(I want to|can I) (stroke|pet|cuddle) (an animal|something)", "(who|what|which animals) can I (stroke|pet)"]
  walk: ["(let's|can we|can I) go for a walk", "give (me|us) a tour"]
  join-in-off: ["(I|we) don't (like|want to do the) (joining in|roaring|shouting)", "no [more] (shouting|roaring) [games]"]
  join-in-on: ["(let us|can we) join in again"]
  never-wait: ["(I|we) don't want to (keep saying|say) go on", "stop asking (if|whether) (we're|I'm) ready"]
  sounds-off: ["mute the (music|sounds)", "(I|we) don't (like|want) the (music|sounds|noises)"]
  sounds-on: ["unmute the (music|sounds)"]
  sounds-louder: ["(I|we) can't hear the (music|sounds)"]

# {x} is someone in the village, or a player. The recognisers are given no list of these.
named:
  chat:
    - "[hello|hi|hey] {x} (how are you|what are you doing|are you okay|come here|I love you)"
    - (hey|hiya|bye|bye bye|good|good evening|I love you|come here) {x}
    - "[I want to|can I|let's] (hug|tickle|feed|kiss|play with|say hi to|say hello to|talk to|stroke|pet) {x}"
    - "[I want to|can I] give {x} a (hug|cuddle|kiss|pat|treat)"
  deeds: ["what (did {x} do|has {x} done) [so far]"]
  not-playing: ["{x} (isn't playing|is not playing|doesn't want to play|doesn't want to)"]

# Only before a village is open.
greetings: ["(hello|hi|hey|hiya|good morning|good afternoon|good evening) [narrator|there]"]

# {x} is any word.
what-is:
  - (what's|what is|what are) [a|an|the] {x}
  - what (does|do) [a|an|the] {x} mean
  - I don't know what [a|an|the] {x} (is|are|means)

# {x} is a name, and {animal} an animal. Only while the narrator asks who plays.
introductions:
  - (I'm|I am|it's|this is|call me|here's|here is|and|also|and also|me and) {x}
  - "[and] {x} (too|as well|plays|is playing|goes first|first|wants to|wants to as well|wants to too)"
  - (my name's|and I'm|and I am|and my name is) {x}
  - (I'm|I am|my name is|my name's) {x} [and] (I'm|I am) (three|four|five|six|seven|eight|nine|ten) [years old]
  - "[and|this is] my [little|big] (brother|sister|friend|cousin) {x} [too]"
  - (and|me and|this is) my {x} [too]
  - "[and] {x} (is|wants to be|will be|takes|wants) (the|a|an) {animal}"
# {x} is an animal that is not on the list.
other-animals: ["(I'm|I am|I'll be|I want to be|can I be) (a|an|the) {x}"]
# {x} is a name for the village or an animal. Only while the narrator asks for one.
new-names:
  - "[let's|we'll|we will|I want to|we want to|can we|shall we|we could|we should|we|I] (call|name) (it|her|him|the village) {x}"
  - (it's|he's|she's|it is|he is|she is) [called] {x}
  - (its|his|her|the) name is {x}
  - (it|he|she) (should|shall|can) be [called] {x}
  - (I want|we want|I'd like|I choose|I say|let's have|how about|what about|maybe) {x}
  - (um|umm|uh|er|erm|hmm) {x}
not-names: >-
  hello, hi, hey, hiya, morning, evening, bye, test, ready, hungry, thirsty, tired, bored, scared, sorry, done, fine, first,
  next, cold, hot, happy, sad, playing, thinking, coming, going, sure, yeah, yep, nope, nah, oh, ooh, wow, yay, oops, cool, me,
  everyone, everybody, someone, nobody, narrator, fun, funny, cute, mine, time, five, six, four, seven, boy, girl, child, kid
