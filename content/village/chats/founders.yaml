# The three who are there from the start. They come last, so they are the ones that the narrator suggests.
# The last line that holds and is unheard is told, so the general ones come first.
chats:
  rosa:
    lines:
      - de: "@rosa Du hast Mehl an der Nase, {player}. Nein? Jetzt schon."
        en: "@rosa You've got flour on your nose, {player}. No? You have now."
      - de: "@rosa Riechst du das? Wenn es qualmt, ist es gleich fertig."
        en: "@rosa Can you smell that? When it smokes, it's nearly done."
      - de: "@rosa Das sollte ein Hörnchen werden, und jetzt hat es Beine. Das gehört so."
        en: "@rosa This was going to be a roll, and it's grown legs. It's meant to be like that."
      - if: {at_most: {year: 2}, chose: honey.hush}
        de: "@rosa Schon wieder Honig vor der Tür! Wie kriegt der Esel bloß den Deckel zu?"
        en: "@rosa Honey on my step again! How does that donkey get the lids on?"
      - if: {at_most: {year: 2}, chose: honey.tell}
        de: "@rosa Ich habe noch mehr Honig bestellt. Ich brauche gar keinen, aber er bringt ihn selbst."
        en: "@rosa I've ordered more honey. I don't need any, but he brings it himself."
      - if: {at_most: {year: 3}, chose: first-loaf.sell}
        de: "@rosa Mein Brot arbeitet jetzt im Rathaus. Man ist ja doch stolz als Mutter."
        en: "@rosa My loaf has a job at the town hall. A mother can't help being proud."
      - if: {at_least: {year: 3}, at_most: {year: 4}, chose: letter.deliver}
        de: "@rosa Der Brief klebt so vom Honig. Ich kann ihn gar nicht weglegen."
        en: "@rosa That letter is all sticky with honey. I simply can't put it down."
      - if: {at_least: {year: 3}, at_most: {year: 5}, sticker: bakery}
        de: "@rosa Eine Bäckerei ohne Räder! Ich ziehe abends trotzdem die Bremse an."
        en: "@rosa A bakery with no wheels! I still put the brake on at night."
      - if: {at_least: {year: 4}, at_most: {year: 6}, chose: contest.rosa}
        de: "@rosa Ich habe gewonnen, {player}. Frag mich ruhig, ich erzähle es gern noch mal."
        en: "@rosa I won, {player}. Do ask, I don't mind telling it again."
      - if: {at_least: {year: 4}, at_most: {year: 6}, chose: contest.samir}
        de: "@rosa Zweiter Platz! Wie viele mitgemacht haben, muss ja keiner wissen."
        en: "@rosa Second place! Nobody needs to know how many entered."
      - if:
          any: [{chose: y5-unstick.butter}, {chose: y5-unstick.winch}, {chose: y5-unstick.tickle}]
          all: [{any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 10}}]}]
        de: "@rosa Ich warte nicht auf Bruno. Ich putze nur sehr oft das Fenster."
        en: "@rosa I'm not waiting for Bruno. I just clean this window a lot."
      - if:
          any: [{chose: ice.cellar}, {chose: ice.palace}]
          all: [{any: [{at_most: {year: 6}}, {at_most: {year: 7, turn: 8}}]}]
        de: "@rosa Er hat Ja gesagt! Ich habe vor Freude den Topflappen mitgebacken."
        en: "@rosa He said yes! I was so happy, I baked the oven glove."
      - if: {at_least: {year: 7}, at_most: {year: 8}, chose: flood.workshop}
        de: "@rosa Der Teig war bis im Schornstein. So gut ist mir noch keiner aufgegangen."
        en: "@rosa That dough went right up the chimney. I've never had one rise so well."
      - if: {at_least: {year: 7}, at_most: {year: 8}, any: [{chose: wedding.big}, {chose: wedding.small}]}
        de: "@rosa Mein Mann. Ich sage das jetzt dauernd, auch zu den Brötchen."
        en: "@rosa My husband. I keep saying it, even to the buns."
      - if:
          at_least: {year: 8}
          at_most: {year: 9}
          any: [{chose: y8-lullaby.bees}, {chose: y8-lullaby.fan}, {chose: y8-lullaby.ride}]
        de: "@rosa Ich schaue in jeden Brotkorb zweimal. Was gähnt, wird nicht verkauft."
        en: "@rosa I check every bread basket twice. If it yawns, it's not for sale."
      - if:
          at_least: {year: 10}
          any: [{chose: y10-perfect.share}, {chose: y10-perfect.auction}, {chose: y10-perfect.study}]
        de: "@rosa Heute ist mir alles angebrannt. Ach, tut das gut!"
        en: "@rosa I've burnt everything today. Oh, that's better!"
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@rosa Ich habe ihm heute wieder ein Brötchen aufgehoben. Aus Gewohnheit."
        en: "@rosa I saved him a bun again today. Just out of habit."
    pleased:
      - de: |
          Rosa schaut aus dem Fenster.
          @rosa Gleich bei uns! Da habe ich beim Kneten was zum Anschauen.
        en: |
          Rosa leans out of her window.
          @rosa Right beside us! Something to look at while I knead.
      - de: |
          Rosa wischt sich die Hände ab.
          @rosa Genau da. Das gehört so.
        en: |
          Rosa wipes her hands.
          @rosa Just there. It's meant to be like that.

  mila:
    lines:
      - if: {not: {any: [{at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}, {at_least: {year: 10}}]}}
        de: "@mila Ich hab einen Plan, {player}. Du kommst auch drin vor, als Leiter."
        en: "@mila I've got a plan, {player}. You're in it, as the ladder."
      - de: "@mila Kannst du ein Geheimnis behalten? Gut, ich sag Bescheid, wenn ich eins habe."
        en: "@mila Can you keep a secret? Good, I'll tell you when I've got one."
      - if: {not: {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}}
        de: "@mila Wer zuerst blinzelt, hat verloren. Das eben war nur zum Üben!"
        en: "@mila First one to blink loses. That one was just a practice!"
      - if: {at_most: {year: 2}, any: [{chose: snail.carry}, {chose: snail.cheer}]}
        de: "@mila Blitz hat heute Ruhetag. Man sieht den Unterschied, wenn man ihn gut kennt."
        en: "@mila Flash is having a rest day. You can tell, if you know him well."
      - if: {at_most: {year: 3}, chose: sock.puppet}
        de: "@mila Herr Ringel sagt, du darfst ihm die Hand geben. Er ist überall Hand."
        en: "@mila Mister Stripes says you may shake his hand. He's hand all over."
      - if: {at_least: {year: 2}, at_most: {year: 3}, any: [{chose: timo-swim.practise}, {chose: timo-swim.raft}]}
        de: "@mila Timo ist mein bester Freund. Er hat erst geprüft, ob ich gefährlich bin."
        en: "@mila Timo's my best friend. He checked first whether I was dangerous."
      - if: {at_least: {year: 3}, at_most: {year: 4}, any: [{chose: y3-notebook.frida}, {chose: y3-notebook.otto}]}
        de: "@mila Wo warst du am Sockentag, {player}? Aha, genau das hat der Esel auch gesagt."
        en: "@mila Where were you on Sock Day, {player}? Aha, that's just what the donkey said."
      - if: {at_least: {year: 5}, at_most: {year: 5}, chose: mila-cave.along}
        de: "@mila Ich war im Berg! Den Dreck hinterm Ohr hebe ich mir auf."
        en: "@mila I've been inside the mountain! I'm saving the dirt behind my ear."
      - if: {at_least: {year: 5}, at_most: {year: 5}, chose: mila-cave.home}
        de: "@mila Auf meiner Karte hast du immer noch Eselsohren. Aber schon kleinere."
        en: "@mila You've still got donkey's ears on my map. Smaller ones, though."
      - if: {at_least: {year: 6}, at_most: {year: 7}, chose: otto-secret.keep}
        de: "@mila Ich habe keinem was verraten. Nur meinem Kopfkissen, und das hält dicht."
        en: "@mila I haven't told a soul. Only my pillow, and it won't talk."
      - if: {at_least: {year: 7, turn: 1}, at_most: {year: 7, turn: 8}}
        de: "@mila Wenn du über die Hochzeit reden willst, bin ich nicht da."
        en: "@mila If it's about the wedding, I'm not here."
      - if: {at_least: {year: 7}, at_most: {year: 8}, any: [{chose: wedding.big}, {chose: wedding.small}]}
        de: "@mila Ich hab Papa gesagt. Es ist mir rausgerutscht, und jetzt lasse ich es draußen."
        en: "@mila I said Papa. It slipped out, and I'm leaving it out."
      - if:
          at_least: {year: 8}
          at_most: {year: 8}
          any: [{chose: y8-lullaby.bees}, {chose: y8-lullaby.fan}, {chose: y8-lullaby.ride}]
        de: "@mila Lotta kann noch gar nichts. Aber das kann sie besser als andere Babys."
        en: "@mila Lotta can't do anything yet. But she does it better than other babies."
      - if: {at_least: {year: 8}, at_most: {year: 9}, chose: pilot.mila}
        de: "@mila Ich steuere den Ballon! Papa fragt, ob das auch ganz niedrig geht."
        en: "@mila I'm steering the balloon! Papa wonders if it can be done very low down."
      - if: {at_least: {year: 8}, at_most: {year: 9}, chose: pilot.frida}
        de: "@mila Frida steuert, und ich sage, wohin. Rate mal, wer also wirklich steuert."
        en: "@mila Frida steers, and I tell her where. So guess who's really steering."
      - if: {at_least: {year: 10}, any: [{chose: y10-free-day.wander}, {chose: y10-free-day.guard}]}
        de: "@mila Was machen wir heute, {player}? Nein, sag nichts, wir merken es dann schon."
        en: "@mila What shall we do today, {player}? No, don't say, we'll find out."
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@mila Dafür hab ich keinen Plan. Kannst du einfach hierbleiben?"
        en: "@mila I haven't got a plan for this. Can you just stay here?"
    pleased:
      - de: |
          Mila zählt die Schritte.
          @mila Nur elf bis zu mir. Das ist ein guter Platz.
        en: |
          Mila counts the steps.
          @mila Only eleven from my door. That's a good place.
      - de: |
          Mila nickt.
          @mila Da hätte ich es auch hingeplant.
        en: |
          Mila nods.
          @mila That's where I'd have planned it.

  otto:
    lines:
      - if: {not: {unhappy: otto}}
        de: "@otto Setz dich, {player}. Aber nicht, dass das zur Gewohnheit wird."
        en: "@otto Sit down, {player}. But don't go making a habit of it."
      - if: {not: {any: [{unhappy: otto}, {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}]}}
        de: "@otto Da liegt ein Keks, der ist übrig. Ich hab ja nichts gesagt."
        en: "@otto There's a biscuit there going spare. Not that I said anything."
      - if:
          not: {any: [{unhappy: otto}, {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}, {chose: y10-boot.together}, {chose: y10-boot.tickle}]}
        de: "@otto Dem rechten Fuß geht es gut. Nach dem anderen frag lieber nicht."
        en: "@otto The right foot's very well, thank you. Don't ask after the other."
      - if: {at_most: {year: 1}}
        de: "@otto Früher war es hier schön still. Bleibt ihr noch lange, oder soll ich Tee kochen?"
        en: "@otto It used to be nice and quiet here. Are you stopping long, or shall I make tea?"
      - if: {at_most: {year: 2}, chose: storm.otto}
        de: "@otto Eure Plane hält dicht. Jetzt muss ich die Blumen selber gießen."
        en: "@otto That canvas of yours doesn't leak. Now I have to water the plants myself."
      - if: {at_least: {year: 2}, at_most: {year: 2}, not: {unhappy: otto}}
        de: "@otto Das Pflaster am Daumen? Da hat mich ein Brett gebissen."
        en: "@otto This bandage on my thumb? A plank bit me."
      - if: {at_least: {year: 3}, at_most: {year: 4}, chose: bridge-name.otto}
        de: "@otto Eine Brücke mit meinem Namen, so ein Unsinn. Glänzt das O noch?"
        en: "@otto A bridge with my name on, what nonsense. Is the O still shiny?"
      - if: {at_least: {year: 3}, at_most: {year: 4}, chose: bridge-name.goose}
        de: "@otto Gut, dass die Brücke nach der Gans heißt. Die kann sich wehren."
        en: "@otto Just as well that bridge is named after the goose. She can bite back."
      - if: {at_least: {year: 4}, at_most: {year: 5}, any: [{chose: y4-forty.study}, {chose: y4-forty.sit}]}
        de: "@otto Andere Leute zählen Schafe zum Einschlafen. Ich komme immer nur bis vierzig."
        en: "@otto Other people count sheep at night. I never get past forty."
      - if: {at_least: {year: 5}, at_most: {year: 5}, any: [{chose: knock.sing}, {chose: knock.drum}]}
        de: "@otto Das war der Wind. Hat er lange gesummt, der Wind?"
        en: "@otto It was the wind. Did it hum for long, this wind?"
      - if: {at_least: {year: 6, turn: 1}, at_most: {year: 6, turn: 8}}
        de: "@otto Sofa und ich machen jetzt kürzere Spaziergänge. Gestern waren wir an der Tür."
        en: "@otto Sofa and I take shorter walks these days. Yesterday we went to the door."
      - if: {at_least: {year: 6}, at_most: {year: 7}, chose: puppy.otto, sticker: puppy}
        de: "@otto {puppy} hat meinen Pantoffel gefressen. Kluges Tier, der war schon alt."
        en: "@otto {puppy} has eaten my slipper. Clever animal, it was getting old."
      - if: {at_least: {year: 7}, at_most: {year: 7}, any: [{chose: half-sock.finish}, {chose: half-sock.keep}]}
        de: "@otto Jetzt wissen alle, wann ich Geburtstag habe. Dabei ging es so lange gut."
        en: "@otto So my birthday's out. And I'd got away with it for so long."
      - if:
          at_least: {year: 8}
          at_most: {year: 8}
          any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]
          not: {any: [{chose: y8-first-step.scout}, {chose: y8-first-step.collect}, {chose: y8-first-step.signal}]}
        de: "@otto Mein Tee schwappt mittags nicht mehr über. So viel Tee wollte ich nie."
        en: "@otto My tea doesn't spill at noon any more. I never wanted this much tea."
      - if:
          any: [{chose: y8-first-step.scout}, {chose: y8-first-step.collect}, {chose: y8-first-step.signal}]
          all: [{any: [{at_most: {year: 8}}, {at_most: {year: 9, turn: 2}}]}]
        de: "@otto Schau du mal zum Gipfel, {player}, du hast jüngere Augen. Raucht es noch?"
        en: "@otto You look at the summit, {player}, your eyes are younger. Is there still smoke?"
      - if: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}
        de: "@otto Alma sagt, ich bin alt geworden. Das hat mir so gefehlt."
        en: "@otto Alma says I've got old. I have missed that."
      - if: {at_least: {year: 10}, sticker: ferry}
        de: "@otto Rüber kostet nichts. Zurück auch nicht, aber da musst du dir was anhören."
        en: "@otto Going over is free. So is coming back, but you have to listen to me."
      - if: {at_least: {year: 10}, any: [{chose: y10-boot.together}, {chose: y10-boot.tickle}]}
        de: "@otto Zwei warme Füße. Worüber soll ich denn jetzt reden?"
        en: "@otto Two warm feet. Whatever am I going to talk about?"
      - if: {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}
        de: Otto sagt nichts. Er rückt ein Stück, damit du neben ihm sitzen kannst.
        en: Otto says nothing. He moves up a little, so you can sit beside him.
      - if: {unhappy: otto}
        de: "@otto Heute ist kein guter Tag. Aber geh noch nicht gleich."
        en: "@otto It's not a good day. But don't go just yet."
      - if: {at_least: {year: 2}, at_most: {year: 2}, unhappy: otto}
        de: "@otto Hatschi! Ich will keinen Besuch, die Tür ist offen."
        en: "@otto Atishoo! I don't want visitors, the door's open."
      - if:
          at_least: {year: 6}
          at_most: {year: 6}
          unhappy: otto
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@otto Ich mache immer noch einen großen Schritt, wo er gelegen hat."
        en: "@otto I still take a big step where he used to lie."
    pleased:
      - de: |
          Otto schaut lange hin.
          @otto So nah bei mir. Na, es darf bleiben.
        en: |
          Otto takes a long look.
          @otto That close to me. Well, it can stay.
      - de: |
          Otto rückt seinen Stuhl ein Stück herum.
          @otto Man sieht es von hier ganz gut. Ich hab ja nichts gesagt.
        en: |
          Otto turns his chair a little.
          @otto You get quite a good view from here. Not that I said anything.
