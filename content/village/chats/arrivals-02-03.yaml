# Those who come in years 2 and 3.
# The last line that holds and is unheard is told, so the general ones come first.
chats:
  wanda:
    lines:
      - de: "@wanda Ahoi, {player}! Du hast Seemannsbeine, alle beide."
        en: "@wanda Ahoy, {player}! You've got sea legs, both of them."
      - de: "@wanda Ich habe mal einen Knoten gemacht, der ist heute noch zu. Ungelogen!"
        en: "@wanda I once tied a knot that's still tied today. True as I'm standing here!"
      - de: "@wanda Backbord ist da, wo mein Kaffee steht. Steuerbord ist das andere."
        en: "@wanda Port is the side my coffee's on. Starboard is the other one."
      - if: {at_least: {year: 2}, at_most: {year: 4}}
        de: "@wanda Ein Wal hat mich mal verschluckt. Ich habe drinnen tapeziert, ungelogen!"
        en: "@wanda A whale swallowed me once. I papered his insides, true as I'm standing here!"
      - if: {at_least: {year: 2}, at_most: {year: 4}}
        de: "@wanda Am Nordpol sind uns die Wörter eingefroren. Im Frühling haben dann alle durcheinandergeredet."
        en: "@wanda At the North Pole our words froze. Come spring, we all talked at once."
      - if: {at_least: {year: 2}, at_most: {year: 4}, chose: wanda-tale.play}
        de: "@wanda Ihr wart ein prima Krake. Der echte hatte weniger Strümpfe."
        en: "@wanda You made a fine octopus. The real one had fewer stockings."
      - if: {at_least: {year: 2}, at_most: {year: 4}, chose: wanda-tale.ask}
        de: "@wanda Die Wahrheit kriegt ihr noch. Sie liegt ganz unten in der Seekiste."
        en: "@wanda You'll get your truth one day. It's at the very bottom of my sea chest."
      - if: {at_least: {year: 2}, at_most: {year: 4}, any: [{chose: big-fish.free}, {chose: big-fish.show}]}
        de: "@wanda Der Wels guckt genau wie mein Onkel. Der war nur nicht so gesprächig."
        en: "@wanda That catfish is just like my uncle. Only my uncle wasn't so chatty."
      - if:
          at_least: {year: 5}
          at_most: {year: 6}
          any: [{chose: y5-sea-comfort.waves}, {chose: y5-sea-comfort.herring}, {chose: y5-sea-comfort.route}]
        de: "@wanda Jetzt wisst ihr es, und ihr sagt trotzdem Käpten. Das vergesse ich euch nicht."
        en: "@wanda Now you know, and you still call me Captain. I shan't forget that."
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@wanda Schnee ist auch nur Meer, das stillhält."
        en: "@wanda Snow is only sea that's keeping still."
      - if:
          at_least: {year: 7, turn: 5}
          at_most: {year: 7, turn: 6}
          any: [{chose: flood.bakery}, {chose: flood.workshop}]
        de: "@wanda Alle Waschzuber hören auf mein Kommando! Und ich muss gar nichts dazuerfinden."
        en: "@wanda Every washtub is under my command! And I don't have to make any of it up."
      - if:
          at_least: {year: 7}
          at_most: {year: 8}
          any: [{chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]
        de: "@wanda Mein Timo hat die Gräfin gerettet. Das kann nicht mal ich größer erzählen."
        en: "@wanda My Timo rescued the Countess. Even I can't make that one any bigger."
      - if: {at_least: {year: 8}, at_most: {year: 8}, chose: water.fields}
        de: "@wanda Mein Boot sitzt im Schlamm. So wenig seekrank war ich noch nie."
        en: "@wanda My boat's sitting in the mud. I've never been less seasick."
      - if: {at_least: {year: 8}, at_most: {year: 8}, chose: water.lake}
        de: "@wanda Eine Handbreit Wasser unterm Kiel, dank euch! Ich habe nachgefühlt."
        en: "@wanda A hand of water under my keel, thanks to you! I reached down and checked."
      - if: {chose: sea.stay}
        de: "@wanda Das Meer läuft mir nicht weg. Timo wächst jede Nacht ein Stück."
        en: "@wanda The sea will keep. Timo grows a bit every night."
      - if: {chose: sea.go}
        de: |
          Vom Wasser her ruft Wanda noch etwas.
          @wanda Pass mir auf den Jungen auf, {player}!
        en: |
          Wanda calls back across the water.
          @wanda Look after my boy, {player}!
    pleased:
      - de: |
          Wanda legt die Hand an die Mütze.
          @wanda Längsseits, sehr gut. Ein besserer Ankerplatz ist nicht zu haben.
        en: |
          Wanda touches her cap.
          @wanda Alongside, very good. There's no better mooring to be had.
      - de: |
          Wanda schaut über die Reling.
          @wanda Der beste Platz weit und breit. Ungelogen!
        en: |
          Wanda looks over the rail.
          @wanda The best spot for miles. True as I'm standing here!

  timo:
    lines:
      - de: "@timo Hallo, {player}. Du stehst nicht auf der Liste, ich habe nachgesehen."
        en: "@timo Hello, {player}. You're not on the list, I checked."
      - if:
          not: {any: [{chose: y10-good-list.flying}, {chose: y10-good-list.walter}, {chose: y10-good-list.everyone}]}
        de: "@timo Ich habe mich an der Liste geschnitten. Das kommt auf die Liste."
        en: "@timo I got a paper cut from the list. That's going on the list."
      - de: "@timo Dein Schuh könnte aufgehen. Nicht jetzt, aber irgendwann."
        en: "@timo Your shoe could come undone. Not now, but some day."
      - if:
          at_least: {year: 2}
          at_most: {year: 2}
          not: {any: [{chose: timo-swim.practise}, {chose: timo-swim.raft}]}
        de: "@timo Der See guckt schon wieder so."
        en: "@timo The lake is giving me that look again."
      - if: {at_least: {year: 2}, at_most: {year: 4}, chose: timo-swim.practise}
        de: "@timo Ich kann schwimmen! Nass finde ich es trotzdem."
        en: "@timo I can swim! I still think it's too wet."
      - if: {at_least: {year: 2}, at_most: {year: 4}, sticker: raft}
        de: "@timo Mein Floß ist ganz sicher. Am sichersten ist es auf der Wiese."
        en: "@timo My raft is perfectly safe. It's safest on the grass."
      - if: {at_least: {year: 3}, at_most: {year: 4}, any: [{chose: bridge-name.otto}, {chose: bridge-name.goose}]}
        de: "@timo Ich war auf der Brücke! Wie sieht sie eigentlich aus?"
        en: "@timo I've been across the bridge! What does it look like?"
      - if:
          at_least: {year: 5}
          at_most: {year: 6}
          any: [{chose: y5-unstick.butter}, {chose: y5-unstick.winch}, {chose: y5-unstick.tickle}]
        de: "@timo Meine Liste hat Bruno gefunden. Ich habe ihr einen neuen Umschlag geschenkt."
        en: "@timo My list found Bruno. I've given it a new cover, as a treat."
      - if: {at_least: {year: 5}, at_most: {year: 7}, sticker: crystal}
        de: "@timo Seit der Kristall leuchtet, sehe ich nachts, dass da nichts ist."
        en: "@timo With the crystal glowing, I can see there's nothing there at night."
      - if: {at_least: {year: 6}, at_most: {year: 8}, chose: puppy.timo, sticker: puppy}
        de: "@timo {puppy} schläft in meinem Bett. Einer von uns passt auf den anderen auf."
        en: "@timo {puppy} sleeps in my bed. One of us is guarding the other."
      - if: {at_least: {year: 7}, at_most: {year: 8}, any: [{chose: y7-haul.heave}, {chose: y7-haul.wheel}]}
        de: "@timo Ich habe eine Gans gerettet. Meine Knie zittern noch, willst du mal fühlen?"
        en: "@timo I rescued a goose. My knees are still wobbling, do you want to feel?"
      - if: {at_least: {year: 8}, at_most: {year: 8}, any: [{chose: cloth.sheets}, {chose: cloth.silk}]}
        de: "@timo Ein Korb, ein Feuer und ganz viel Luft darunter. Ich brauche ein neues Heft."
        en: "@timo A basket, a fire, and nothing underneath. I'm going to need another notebook."
      - if: {at_least: {year: 9}, at_most: {year: 9}, any: [{chose: y9-route.over}, {chose: y9-route.birds}]}
        de: "@timo Von oben sind alle gefährlichen Sachen ganz klein."
        en: "@timo From up there, all the dangerous things look tiny."
      - if: {chose: sea.go}
        de: "@timo Oma fehlt mir. Das kommt nicht auf die Liste, das merke ich mir so."
        en: "@timo I miss Gran. That's not going on the list, I'll remember it anyway."
      - if: {chose: sea.stay}
        de: "@timo Oma ist wegen mir geblieben. Ich wachse jetzt extra langsam."
        en: "@timo Gran stayed because of me. I'm growing extra slowly now."
      - if:
          at_least: {year: 10}
          any: [{chose: y10-good-list.flying}, {chose: y10-good-list.walter}, {chose: y10-good-list.everyone}]
        de: "@timo Du stehst jetzt doch auf der Liste, {player}. Auf der neuen."
        en: "@timo You're on the list after all, {player}. The new one."
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@timo Das stand nicht auf meiner Liste. Dass man jemanden so vermissen kann."
        en: "@timo That wasn't on my list. How much you can miss someone."
    pleased:
      - de: |
          Timo geht einmal außen herum.
          @timo Geprüft. Das darf neben mir sein.
        en: |
          Timo walks all the way round.
          @timo I've checked. That can be next to me.
      - de: |
          Timo steckt den Bleistift wieder ein.
          @timo Da fällt mir gar nichts Gefährliches ein.
        en: |
          Timo puts his pencil away again.
          @timo I can't think of anything dangerous about that.

  amina:
    lines:
      - de: "@amina Zunge raus, {player}! Sehr schön, die kannst du behalten."
        en: "@amina Tongue out, {player}! Very nice, you may keep it."
      - de: "@amina Ich schlafe nicht. Ich probiere eine Medizin aus."
        en: "@amina I'm not asleep. I'm testing a medicine."
      - if: {at_least: {year: 2}, at_most: {year: 4}, chose: y2-surgery.hammock}
        de: "@amina Mein Wartezimmer schnarcht. Ich rufe ungern den Nächsten auf."
        en: "@amina My waiting room is snoring. I hate to call the next one in."
      - if: {at_least: {year: 2}, at_most: {year: 3}, chose: y2-surgery.weeds}
        de: "@amina Eure Raupe habe ich entlassen. Sie ist zum Fenster hinausgeflogen."
        en: "@amina I've discharged your caterpillar. It left by the window."
      - if: {at_least: {year: 5}, at_most: {year: 7}, sticker: bathhouse}
        de: "@amina Zeig mal die Finger. Noch nicht schrumpelig, zurück ins Bad!"
        en: "@amina Show me your fingers. Not wrinkly yet, back in the bath!"
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@amina Viel Schatten und dreimal täglich gar nichts tun."
        en: "@amina Plenty of shade, and do nothing three times a day."
      - if: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: "@amina Alma soll sich ausruhen. Dafür hat sie jetzt eine Maschine gezeichnet."
        en: "@amina I told Alma to rest. She's designing a machine to do it for her."
      - if: {unhappy: otto}
        de: "@amina Otto braucht keine Tropfen. Otto braucht jemanden, der sich dazusetzt."
        en: "@amina Otto doesn't need drops. Otto needs somebody to sit with him."
    pleased:
      - de: |
          Doktor Amina nickt.
          @amina Gute Nachbarschaft. Die verschreibe ich sonst immer.
        en: |
          Doctor Amina nods.
          @amina Something nice next door. That's just what I'd prescribe.

  felix:
    lines:
      - de: "@felix Ich male dich, {player}. Ist dir zufällig kalt?"
        en: "@felix Let me paint you, {player}. Are you feeling cold, by any chance?"
      - de: "@felix Das ist ein Sonnenuntergang. Man muss nur wissen, dass er schon vorbei ist."
        en: "@felix This is a sunset. You just need to know that it's over."
      - if: {at_least: {year: 3}, at_most: {year: 5}}
        de: "@felix Die Tür im alten Dorf! Endlich jemand mit Geschmack."
        en: "@felix That door in the old village! At last, somebody with taste."
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@felix Alle haben blaue Nasen. Meine Bilder waren noch nie so ähnlich!"
        en: "@felix Everyone's nose is blue. My portraits have never been so lifelike!"
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@felix Keine Wolke, seit Wochen. Der Himmel malt bei mir ab."
        en: "@felix Not a cloud for weeks. The sky is copying me."
      - if: {any: [{chose: balloon-name.dog}, {chose: balloon-name.pancake}]}
        de: "@felix Mein Korb ist so blau wie der Himmel. Hoffentlich finden wir ihn wieder."
        en: "@felix My basket is as blue as the sky. I do hope we can find it again."
    pleased:
      - de: |
          Felix hält den Pinsel hoch.
          @felix Genau vor meinem Fenster! Das male ich, ich weiß auch schon die Farbe.
        en: |
          Felix holds up his brush.
          @felix Right outside my window! I'll paint it, and I know just the colour.

  selma:
    lines:
      - then:
          - sound: knock
          - de: "@selma Schwimmt. Guten Tag, {player}."
            en: "@selma Floats. Hello, {player}."
      - de: "@selma Ein Boot ist ein Loch im Wasser, mit Holz drum herum."
        en: "@selma A boat is a hole in the water, with wood round it."
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: stone-bridge}
        de: "@selma Ich habe an Edgars Brücke geklopft. Reden wir von etwas anderem."
        en: "@selma I knocked on Edgar's bridge. Let's talk about something else."
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: wood-bridge}
        de: "@selma Hugos Brücke schwimmt. Schade, dass sie es nie erfahren wird."
        en: "@selma Hugo's bridge floats. A pity it may never find out."
      - if: {at_least: {year: 7}, at_most: {year: 7}, any: [{chose: flood.bakery}, {chose: flood.workshop}]}
        de: "@selma Tische, Betten, Kommoden. Ich habe es bei jedem einzelnen gesagt!"
        en: "@selma Tables, beds, chests of drawers. I said so about every one!"
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@selma Schwimmt alles. Wir wissen nur gerade nicht, worauf."
        en: "@selma It all floats. We're just short of something to float it on."
      - if: {any: [{at_least: {year: 10}}, {at_least: {year: 9, turn: 3}}]}
        de: "@selma An eine Wolke kann man nicht klopfen. Schwimmt aber."
        en: "@selma You can't knock on a cloud. Floats, though."
    pleased:
      - de: |
          Selma schaut von der Arbeit auf.
          @selma Guter Liegeplatz. Direkt neben meinem.
        en: |
          Selma looks up from her work.
          @selma Good berth. Right next to mine.

  hugo:
    lines:
      - if: {not: {sticker: spite-fence}}
        de: |
          @hugo Schön, dich zu …
          @edgar Sehen. Das wollte er sagen.
        en: |
          @hugo How nice to …
          @edgar See you. That's what he meant.
      - if: {not: {sticker: spite-fence}}
        de: |
          @hugo Es geht doch nichts über …
          @edgar Stein.
          @hugo Holz!
        en: |
          @hugo You really can't beat …
          @edgar Stone.
          @hugo Wood!
      - de: Hugo bückt sich tief zu dir herunter und schenkt dir einen Hobelspan.
        en: Hugo bends right down and gives you a curly wood shaving.
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: wood-bridge}
        de: |
          @hugo Meine Brücke federt! Ich gehe manchmal nachts hin und …
          @edgar Hopst.
        en: |
          @hugo My bridge bounces! Sometimes I go there at night and …
          @edgar Hop.
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: stone-bridge}
        de: "@hugo Die Steinbrücke ist ganz ordentlich. Für etwas, das nie ein Baum war."
        en: "@hugo The stone bridge is all right. For something that was never a tree."
      - if:
          at_least: {year: 6}
          at_most: {year: 6}
          any: [{chose: y6-long-evening.show}, {chose: y6-long-evening.popcorn}]
        de: "@hugo Eine halbe Decke reicht mir völlig. Bis zu den Knien."
        en: "@hugo Half a blanket is plenty for me. As far as the knees."
      - if: {sticker: peace-table}
        de: |
          @hugo Mein Bruder ist der beste …
          @edgar Nein, du.
        en: |
          @hugo My brother is the best …
          @edgar No, you are.
      - if: {at_least: {year: 10}, sticker: ferry}
        de: |
          @hugo Ich habe jetzt einen Kieselstein. Er wohnt in meiner …
          @edgar Hosentasche.
        en: |
          @hugo I've got a pebble of my own now. It lives in my …
          @edgar Pocket.
      - if: {unhappy: hugo}
        de: |
          @hugo Mir geht es ganz …
          Hugo wartet. Dann schaut er zum Zaun.
        en: |
          @hugo I'm perfectly …
          Hugo waits. Then he looks at the fence.
      - if: {unhappy: hugo}
        de: |
          @hugo Falls du Edgar siehst, sag ihm, ich …
          Mehr kommt nicht.
        en: |
          @hugo If you see Edgar, tell him I …
          Nothing more comes.
    pleased:
      - de: |
          Hugo misst den Abstand.
          @hugo Das ist genau der richtige …
          @edgar Platz.
        en: |
          Hugo measures the distance.
          @hugo That is exactly the right …
          @edgar Place.

  edgar:
    lines:
      - if: {not: {sticker: spite-fence}}
        de: "@edgar Halt mal diesen Stein, {player}. Merkst du, wie ruhig er ist?"
        en: "@edgar Hold this stone, {player}. Feel how calm it is?"
      - if: {not: {sticker: spite-fence}}
        de: "@edgar Holz ist Gemüse, wenn man ehrlich ist."
        en: "@edgar Wood is a vegetable, if we're honest."
      - de: Edgar kramt in der Tasche und zeigt dir seinen zweitliebsten Kiesel.
        en: Edgar digs in his pocket and shows you his second favourite pebble.
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: stone-bridge}
        de: "@edgar Meine Brücke hat sich heute wieder nicht bewegt. Ich bin so stolz."
        en: "@edgar My bridge didn't move again today. I'm so proud."
      - if: {at_least: {year: 3}, at_most: {year: 6}, sticker: wood-bridge}
        de: "@edgar Das mit der Brücke habe ich längst vergessen. Es war ein Dienstag."
        en: "@edgar I've forgotten all about the bridge. It was a Tuesday."
      - if:
          at_least: {year: 5}
          at_most: {year: 5}
          any: [{chose: y5-first-shift.sandwiches}, {chose: y5-first-shift.wool}]
        de: "@edgar Ein ganzer Berg, und innen auch alles Stein!"
        en: "@edgar A whole mountain, and it's stone all the way through!"
      - if: {sticker: peace-table}
        de: "@edgar Hugo redet wieder mit mir. Ich komme kaum mit den Enden nach."
        en: "@edgar Hugo's talking to me again. I can hardly keep up with the endings."
      - if: {unhappy: edgar}
        de: "@edgar Ich habe lauter Enden übrig. Und keiner fängt an."
        en: "@edgar I've got all these endings. And nobody to begin."
      - if: {unhappy: edgar, chose: quarrel.hugo}
        de: "@edgar Ihr haltet ja zu Hugo. Isst er wenigstens ordentlich?"
        en: "@edgar You're on Hugo's side. Is he eating properly, at least?"
    pleased:
      - de: |
          Edgar stampft einmal auf.
          @edgar Guter Grund. Und gleich bei uns.
        en: |
          Edgar stamps his foot once.
          @edgar Good solid ground. And right beside us.

  paula:
    lines:
      - de: "@paula Keine Post für dich, {player}! Aber was drinsteht, wird dich freuen."
        en: "@paula No post for you, {player}! But you'll love what it says."
      - de: "@paula Ich kann nicht stehen bleiben. Lauf mit, dann ist es ein Gespräch!"
        en: "@paula I can't stop. Run along with me, and it counts as a chat!"
      - if: {at_least: {year: 3}, at_most: {year: 5}, chose: y3-stamp.honey}
        de: "@paula Ich habe die Briefmarken nicht angeleckt. Höchstens die Hälfte."
        en: "@paula I haven't been licking the stamps. Half of them at most."
      - if: {at_least: {year: 3}, at_most: {year: 5}, chose: y3-stamp.frog}
        de: "@paula Der Frosch will jetzt auch eine Postmütze."
        en: "@paula The frog wants a post office cap now."
      - if: {at_least: {year: 4}, at_most: {year: 7}, sticker: winding-road}
        de: "@paula In jeder Kurve überhole ich mich fast selbst."
        en: "@paula On every bend of that lane, I nearly overtake myself."
      - if: {at_least: {year: 4}, at_most: {year: 7}, sticker: straight-road}
        de: "@paula Auf der geraden Straße bin ich schneller als die Neuigkeiten!"
        en: "@paula On that straight road, I get here before the news does!"
      - if: {at_least: {year: 8}, at_most: {year: 8}}
        de: "@paula Oberfein schreibt an {village}. Ich hab's nicht gelesen, aber die schwitzen auch."
        en: "@paula Upper Posh has written to {village}. I haven't read it, but they're sweating too."
      - if: {sticker: dovecote}
        de: "@paula Ich bin mit der Taube um die Wette gelaufen. Sie hat geschummelt."
        en: "@paula I raced the pigeon. It cheated."
    pleased:
      - de: |
          Paula bremst.
          @paula Gleich neben der Post! Da muss ich nicht mal Anlauf nehmen.
        en: |
          Paula skids to a stop.
          @paula Right by the post office! I won't even need a run-up.
