# Those who come from year 4 on.
# The last line that holds and is unheard is told, so the general ones come first.
chats:
  samir:
    lines:
      - de: "@samir Mund auf, {player}! So, und jetzt sag, was du wolltest."
        en: "@samir Open wide, {player}! There, now what did you want to say?"
      - de: "@samir Du hast seit zehn Minuten nichts gegessen. Noch ein Löffelchen?"
        en: "@samir You haven't eaten for ten minutes. One more spoonful?"
      - if: {at_least: {year: 4}, at_most: {year: 5}, chose: contest.samir}
        de: "@samir Ich habe gewonnen! Die Suppe ist heute salzig, das sind Freudentränen."
        en: "@samir I won! If the soup is salty, that's tears of joy."
      - if: {at_least: {year: 4}, at_most: {year: 5}, chose: contest.rosa}
        de: "@samir Ich habe Rosas Kuchen nachgebacken. Meiner wird einfach nicht schief."
        en: "@samir I've tried to copy Rosa's cake. Mine simply will not lean."
      - if: {at_least: {year: 5}, at_most: {year: 8}, sticker: soup-pot}
        de: "@samir Im großen Kessel habe ich ein Echo. Es sagt: Mehr Salz."
        en: "@samir My giant pot has an echo. It says: More salt."
      - if: {at_least: {year: 6}, at_most: {year: 9}}
        de: "@samir Mein Sohn hat meine Kelle. Ich schöpfe seitdem mit dem Hut."
        en: "@samir My son has my ladle. I've been serving with my hat."
      - if: {sticker: dumpling-hut}
        de: "@samir Von allem genug, was ist das für ein Rezept? Das beste!"
        en: "@samir Enough of everything, what sort of recipe is that? The best!"
      - if: {at_least: {year: 10}, chose: y10-toast.eat}
        de: "@samir Alle sind satt. Was macht man denn da, als Koch?"
        en: "@samir Everybody's full. What does a cook do now?"
    pleased:
      - de: |
          Samir schaut aus der Küche.
          @samir So nah! Da kommt die Suppe noch heiß an.
        en: |
          Samir looks out of the kitchen.
          @samir So close! Soup would get there still hot.

  lena:
    lines:
      - de: "@lena Einen Knopf, dass du gleich lachst, {player}. Da, der Mundwinkel!"
        en: "@lena A button says you're about to laugh, {player}. There, that corner moved!"
      - de: "@lena Ich habe gewettet, dass du heute nicht kommst. Schön, dass ich verloren habe."
        en: "@lena I bet you wouldn't come by today. I'm glad I lost."
      - if: {at_least: {year: 4, turn: 1}, at_most: {year: 4, turn: 11}}
        de: "@lena Einen Knopf auf den Jahrmarkt, einen dagegen. So bleibt die Jacke zu."
        en: "@lena One button on the fair, and one against. That way my coat stays shut."
      - if: {at_least: {year: 6}, at_most: {year: 9}, sticker: cherry-tree}
        de: "@lena Der Kirschbaum führt. Aber Nino isst mehr."
        en: "@lena The cherry tree's in the lead. But Nino eats more."
      - if: {at_least: {year: 6}, at_most: {year: 7}, chose: baby-gift.rattle}
        de: "@lena Danke noch mal für die Rassel. Ich denke jede Nacht an euch."
        en: "@lena Thanks again for the rattle. I think of you every night."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@lena Ich wette jeden Tag auf Regen. Mein Kleid hält nur noch aus Höflichkeit."
        en: "@lena I bet on rain every day. Only good manners are holding this dress together."
      - if: {chose: sea.go}
        de: "@lena Timo hat bei uns ein Bett und einen Platz am Tisch. Da wette ich nicht, das ist sicher."
        en: "@lena Timo has a bed with us, and a place at the table. No bets, that's a certainty."
    pleased:
      - de: |
          Lena dreht einen Knopf ab.
          @lena Ich hatte auf woanders gewettet. Hier ist es mir lieber.
        en: |
          Lena twists off a button.
          @lena I'd bet on somewhere else. I like it better here.

  zora:
    lines:
      - de: "@zora Hepp! Das war deine Mütze, {player}, sie kommt gleich wieder."
        en: "@zora Hup! That was your hat, {player}, it'll be back shortly."
      - de: "@zora Jonglieren ist leicht. Man lässt alles fallen, nur nach oben."
        en: "@zora Juggling's easy. You drop everything, only upwards."
      - if: {at_least: {year: 4}, at_most: {year: 5}}
        de: "@zora Jeden Morgen dasselbe Dorf vor dem Fenster. Was für ein Kunststück!"
        en: "@zora The same village outside my window every morning. What a trick!"
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@zora Ich habe mit fünf Schneebällen angefangen. Am Ofen waren es plötzlich keine."
        en: "@zora I started with five snowballs. By the stove, I was down to none."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@zora Mittags hüpft nichts mehr. Jetzt muss ich alles selber werfen."
        en: "@zora Nothing hops at noon now. I have to throw it all myself."
      - if: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: "@zora Ich bin auf Almas Bottich balanciert. Mein Publikum waren Ziegen, und keine hat geklatscht."
        en: "@zora I walked the rim of Alma's tub. My audience was goats, and not one clapped."
    pleased:
      - de: |
          Zora schlägt ein Rad.
          @zora Nur ein Rad weit weg. Hepp!
        en: |
          Zora turns a cartwheel.
          @zora Just one cartwheel away. Hup!

  viktor:
    lines:
      - then:
          - sound: clock
          - de: "@viktor Guten Morgen, {player}! Der ist noch von gestern."
            en: "@viktor Good morning, {player}! That one's from yesterday."
      - de: "@viktor Ich habe sechzig Uhren. Bis ich alle abgelesen habe, ist es zu spät."
        en: "@viktor I have sixty clocks. By the time I've read them all, I'm late."
      - if: {at_least: {year: 5}, at_most: {year: 5}}
        de: "@viktor Wann ist denn nun dieser Jahrmarkt?"
        en: "@viktor Now, when is this fair of yours?"
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@viktor Ich habe gerade die Badehose herausgelegt. Komme ich noch rechtzeitig?"
        en: "@viktor I've just got my swimming trunks out. Am I in time?"
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@viktor Ich habe Sandsäcke besorgt, gegen das Hochwasser. Wo sollen sie hin?"
        en: "@viktor I've brought some sandbags for the flood. Where do you want them?"
      - if: {at_least: {year: 10}}
        de: "@viktor Zehn Jahre {village}! Ich gratuliere dann im elften."
        en: "@viktor Ten years of {village}! I'll send a card in the eleventh."
    pleased:
      - de: |
          Viktor klappt seine Taschenuhr zu.
          @viktor Gleich nebenan. Da könnte sogar ich pünktlich sein.
        en: |
          Victor snaps his watch shut.
          @viktor Just next door. Even I might get there on time.

  pingel:
    # He is a guest at the inn before he moves in.
    if:
      any:
        - {lives: pingel}
        - {at_least: {year: 4, turn: 1}, at_most: {year: 4, turn: 11}}
        - {at_least: {year: 5, turn: 6}, at_most: {year: 5, turn: 11}}
        - {at_least: {year: 6, turn: 6}, at_most: {year: 6}}
    lines:
      - de: "@pingel Ein Schwätzchen? Das ist nicht vorgesehen, aber fahren Sie fort."
        en: "@pingel A chat? That is most irregular, but do continue."
      - then:
          - sound: stamp
          - de: "@pingel So, {player}. Sie sind hiermit gegrüßt."
            en: "@pingel There, {player}. You have now been greeted."
      - if: {at_least: {year: 4}, at_most: {year: 4}, any: [{chose: inspection.tidy}, {chose: inspection.honest}]}
        de: "@pingel Ich habe dem Fluss das Hicksen untersagt. Er hat noch nicht geantwortet."
        en: "@pingel I have forbidden the river to hiccup. It has yet to reply."
      - if: {at_least: {year: 5}, at_most: {year: 5}}
        de: "@pingel Ich bin rein dienstlich hier. Auch dieser Kuchen ist dienstlich."
        en: "@pingel I am here strictly on business. So is this cake."
      - if:
          at_least: {year: 6}
          at_most: {year: 6}
          any: [{chose: y6-pingel-guest.count}, {chose: y6-pingel-guest.snowballs}]
          not: {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 9}}
        de: "@pingel Ich habe neulich gelacht. Es soll nicht wieder vorkommen, höchstens donnerstags."
        en: "@pingel I laughed recently. It will not happen again, except perhaps on Thursdays."
      - if: {sticker: pingel-office}
        de: "@pingel Ich habe beantragt, hier glücklich zu sein. Es sieht gut aus."
        en: "@pingel I have applied to be happy here. The signs are promising."
      - if: {sticker: pingel-garden}
        de: "@pingel Rose Nummer sieben wächst schief. Ich besuche sie am häufigsten."
        en: "@pingel Rose number seven is growing crooked. I visit her the most."
      - if:
          any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: "@pingel Mittags wackle ich selbst ein wenig mit der Tasse. Es ist nicht dasselbe."
        en: "@pingel At noon I give my own cup a little shake. It is not the same."
      - if: {any: [{chose: y10-approved.frog}, {chose: y10-approved.biscuits}, {chose: y10-approved.cards}]}
        de: "@pingel {village} ist geprüft. Ich habe nichts zu beanstanden, und es geht mir gut dabei."
        en: "@pingel I have inspected {village}. I can find no fault, and I don't even mind."
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@pingel Er lag immer auf meinen Formularen. Ich habe es nie beanstandet."
        en: "@pingel He always lay on my forms. I never once reported it."
    pleased:
      - de: |
          Herr Pingel legt sein Lineal an.
          @pingel Der Abstand ist zulässig. Ich möchte fast sagen: angenehm.
        en: |
          Mister Pingle holds up his ruler.
          @pingel The distance is permitted. I might almost say pleasant.

  olga:
    lines:
      - then:
          - sound: rattle
          - de: "@olga Guten Tag, {player}! Was hältst du dir die Ohren zu, ich flüstere doch!"
            en: "@olga Hello, {player}! Take your fingers out of your ears, I am whispering!"
      - de: "@olga Ich verrate dir ein Geheimnis! Ach, jetzt wissen es alle!"
        en: "@olga I'll tell you a secret! Oh, now everybody knows!"
      - if: {at_least: {year: 5}, at_most: {year: 7}, sticker: bat-cave}
        de: "@olga Bei den Fledermäusen sage ich kein Wort! Danach muss es alles raus!"
        en: "@olga I don't say a word near the bats! Afterwards it all has to come out!"
      - if: {at_least: {year: 5}, at_most: {year: 8}, sticker: mine-rails}
        de: "@olga Mein Rücken lässt grüßen! Er fährt jetzt Bahn!"
        en: "@olga My back sends its regards! It goes by rail now!"
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@olga Ich habe nur guten Morgen gesagt! Schon war das Dach schneefrei!"
        en: "@olga I only said good morning! And there was the roof, clear of snow!"
      - if: {sticker: tunnel}
        de: "@olga Einmal quer durch den Berg! Und hinten gab es Kartoffeln!"
        en: "@olga Right through the mountain! And potatoes at the far end!"
      - if: {sticker: mountain-pass}
        de: "@olga Über den Berg! Wo man doch so schön durch kann!"
        en: "@olga Over the mountain! When you could go through it!"
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: Olga nimmt den Helm ab und drückt deine Hand. Sie sagt kein Wort.
        en: Olga takes off her helmet and squeezes your hand. She doesn't say a word.
    pleased:
      - de: |
          Olga flüstert, dass es staubt.
          @olga Ein guter Platz! Ich bin auch ganz leise!
        en: |
          Olga whispers, and dust rises.
          @olga A good spot! I'll be ever so quiet!

  nino:
    lines:
      - de: Nino zeigt dir seine Kelle. Anfassen darfst du sie nicht.
        en: Nino shows you his ladle. You are not to touch it.
      - if: {any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 3}}]}
        de: Nino gluckst und macht eine Spuckeblase. Ihr staunt beide.
        en: Nino gurgles and blows a bubble. You are both amazed.
      - if: {at_most: {year: 6}}
        de: Nino packt deinen Finger und probiert ihn. Es fehlt wohl Salz.
        en: Nino grabs your finger and tastes it. It seems to need salt.
      - if: {any: [{at_least: {year: 7}}, {at_least: {year: 6, turn: 4}}], at_most: {year: 7}}
        de: |
          @nino Hicks!
          Mehr gibt es aus Ninos Sicht nicht zu sagen.
        en: |
          @nino Hic!
          As far as Nino is concerned, that covers everything.
      - if:
          at_least: {year: 7}
          at_most: {year: 8}
          any: [{chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]
        de: "@nino Nino Kelle. Frida auch Kelle, aber nur kurz!"
        en: "@nino Nino's ladle. Frida had a go, only little!"
      - if:
          at_least: {year: 8}
          at_most: {year: 8}
          any: [{chose: y8-lullaby.bees}, {chose: y8-lullaby.fan}, {chose: y8-lullaby.ride}]
        de: "@nino Lotta ist klein. Ich bin riesig!"
        en: "@nino Lotta's little. I'm ginormous!"
      - if: {at_least: {year: 9}}
        de: "@nino Ich hab Suppe gekocht, aus Matsch. Noch ein Löffelchen?"
        en: "@nino I made soup, out of mud. One more spoonful?"
      - if: {at_least: {year: 10}, sticker: cherry-tree}
        de: "@nino Mein Baum ist größer als ich. Aber ich kann hüpfen!"
        en: "@nino My tree's bigger than me. But I can jump!"
    pleased:
      - de: Nino zeigt mit der Kelle hinüber. Das ist ein großes Lob.
        en: Nino points at it with his ladle. That is high praise.

  linus:
    lines:
      - de: "@linus Eine sehr gute Frage, {player}! Oh, du hast noch gar nichts gefragt?"
        en: "@linus An excellent question, {player}! Oh, you haven't asked it yet?"
      - de: "@linus Ich habe einen Knoten im Taschentuch. Er soll mich an den anderen Knoten erinnern."
        en: "@linus There's a knot in my hanky. It's to remind me about the other knot."
      - if: {at_least: {year: 6}, at_most: {year: 8}, chose: lessons.outdoors}
        de: "@linus Heute nehmen wir den Wald durch. Hast du meine Klasse gesehen?"
        en: "@linus We're doing the wood today. Have you seen my class?"
      - if: {at_least: {year: 6}, at_most: {year: 8}, chose: lessons.workshop}
        de: "@linus Die Kinder haben mir einen Stuhl gebaut. Ich unterrichte jetzt etwas schräg."
        en: "@linus The children have made me a chair. I now teach at a slight angle."
      - if: {sticker: library}
        de: "@linus Meine Bücher haben ein eigenes Haus. Ich kann wieder baden!"
        en: "@linus My books have a house of their own. I can have baths again!"
      - if: {at_least: {year: 9}}
        de: "@linus Die Kinder wissen inzwischen mehr als ich. Ich melde mich jetzt auch."
        en: "@linus The children know more than I do now. I've started putting my hand up."
    pleased:
      - de: |
          Linus schaut aus dem Schulfenster.
          @linus Sehr gut, gleich nebenan. Das gibt ein Sternchen.
        en: |
          Linus looks out of the school window.
          @linus Very good, right next door. That gets a gold star.

  yuki:
    lines:
      - de: "@yuki Guten Morgen, {player}! Warum bist du denn mitten am Tag noch wach?"
        en: "@yuki Good morning, {player}! What are you doing up in the middle of the day?"
      - de: "@yuki Ich habe die Sterne gezählt. Dann musste ich niesen, also noch mal."
        en: "@yuki I was counting the stars. Then I sneezed, so here we go again."
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@yuki Morgen schneit es. Ich habe das gleich für den ganzen Monat aufgeschrieben."
        en: "@yuki Snow tomorrow. I've written that down for the whole month, to save time."
      - if: {at_least: {year: 7, turn: 5}, at_most: {year: 7, turn: 6}}
        de: "@yuki Mein Regenmesser ist weggeschwommen. Ich trage ein: viel."
        en: "@yuki My rain gauge has floated away. I'm putting down: lots."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@yuki Ich dachte, ich sehe eine Wolke. Es war Zahnpasta am Fenster."
        en: "@yuki I thought I saw a cloud. It was toothpaste on the window."
      - if: {at_least: {year: 8}, at_most: {year: 9}, sticker: telescope}
        de: "@yuki Durchs Fernrohr sind die Sterne genauso klein. Aber es sind mehr!"
        en: "@yuki The stars are just as small through the telescope. But there are more!"
      - if: {chose: y10-work.airship}
        de: "@yuki Ein Luftschiff! Endlich kann ich das Wetter zu Hause besuchen."
        en: "@yuki An airship! At last I can visit the weather at home."
    pleased:
      - de: |
          Yuki gähnt vom Turm herunter.
          @yuki Guten Morgen! Das sehe ich jetzt immer als Erstes.
        en: |
          Yuki yawns down from her tower.
          @yuki Good morning! Now that's the first thing I'll see.

  karla:
    lines:
      - de: "@karla Du kommst mich besuchen? Das ist zu viel, schieb mir das Polster hin!"
        en: "@karla You've come to see me? It's too much, pass me something soft to land on!"
      - de: "@karla Ich bin vorhin in Ohnmacht gefallen, und keiner hat geguckt. Alles umsonst!"
        en: "@karla I fainted earlier, and nobody was looking. Such a waste!"
      - if: {at_least: {year: 7, turn: 5}, at_most: {year: 7, turn: 6}}
        de: "@karla Bei Hochwasser falle ich nicht um. Ich treibe ergriffen davon."
        en: "@karla I do not faint in a flood. I drift away, overcome."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@karla Bei dieser Hitze sinken alle um. Lauter Anfänger!"
        en: "@karla Everybody's swooning in this heat. Amateurs!"
      - if: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: "@karla Zwei Geschwister, ein Berg, so viele Jahre! Ich spiele den Berg."
        en: "@karla A brother, a sister, a mountain, all those years! I shall play the mountain."
      - if: {at_least: {year: 10}}
        de: "@karla Ich übe gerade, dich zu spielen, {player}. Geh bitte etwas dramatischer."
        en: "@karla I'm learning to play you, {player}. Do try to walk more dramatically."
    pleased:
      - de: |
          Karla greift sich ans Herz.
          @karla Neben meinem Theater! In der ersten Reihe!
        en: |
          Carla clutches her heart.
          @karla Beside my theatre! In the front row!

  anton:
    lines:
      - de: "@anton Ich wollte dir was sagen, {player}. Aber das muss noch reifen."
        en: "@anton I had something to tell you, {player}. But it needs to ripen."
      - de: "@anton Pst. Der Käse macht gerade ein Loch."
        en: "@anton Hush. The cheese is working on a hole."
      - if: {at_least: {year: 7}, at_most: {year: 7}}
        de: "@anton Schön hier. In ein paar Jahren packe ich aus."
        en: "@anton Nice here. In a few years, I'll unpack."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@anton Bei der Hitze läuft mir der Käse weg. Zum Glück nicht schnell."
        en: "@anton In this heat, my cheese has started running. Not fast, luckily."
      - if: {at_least: {year: 9}, at_most: {year: 9}}
        de: "@anton Fliegen ist nichts für mich. Da kommt man ja an."
        en: "@anton Flying's not for me. You get there so suddenly."
      - if: {at_least: {year: 10, turn: 1}, at_most: {year: 10, turn: 11}}
        de: "@anton Der große Käse ist bald so weit. Mir geht das alles zu schnell."
        en: "@anton The big cheese is nearly ready. It's all been such a rush."
    pleased:
      - de: |
          Anton schaut lange hinüber.
          @anton Guter Platz. Der wird mit den Jahren noch besser.
        en: |
          Anton takes a long look.
          @anton Good spot. It'll be even better in a few years.

  nadja:
    lines:
      - de: "@nadja Stillhalten, {player}! Du bist schon wieder gewachsen, mitten im Messen."
        en: "@nadja Hold still, {player}! You've grown again, while I was measuring."
      - de: "@nadja Dein linker Arm ist genauso lang wie der rechte. Das hat nicht jeder."
        en: "@nadja Your left arm is just as long as your right. Not everyone can say that."
      - if: {at_least: {year: 8}, at_most: {year: 9}, chose: y8-shade.hats}
        de: "@nadja Der Biber will seinen Helm enger. Die Schnecke hat nie geklagt."
        en: "@nadja The beaver wants his helmet taken in. The snail has never complained."
      - if: {at_least: {year: 8}, at_most: {year: 9}, chose: cloth.sheets}
        de: "@nadja In dem Ballon steckt jedes Laken im Dorf. Der wird herrlich träumen."
        en: "@nadja Every sheet in the village goes into that balloon. What dreams it will have."
      - if: {at_least: {year: 8}, at_most: {year: 9}, chose: cloth.silk}
        de: "@nadja So viel Seide, und kein einziger Ärmel!"
        en: "@nadja All that silk, and not a single sleeve!"
      - if: {at_least: {year: 10}}
        de: "@nadja Alle wollen etwas Neues fürs Fest. Nur der Fluss hält nicht still."
        en: "@nadja I'm measuring everyone for the party. Only the river won't hold still."
    pleased:
      - de: |
          Nadja zieht ihr Maßband aus.
          @nadja Passt an die Stelle wie angegossen.
        en: |
          Nadia pulls out her tape.
          @nadja It fits that spot like a glove.

  lotta:
    lines:
      - de: Lotta schaut dich lange an. Dann hält sie deine Nase fest.
        en: Lotta has a long look at you. Then she takes hold of your nose.
      - de: Lotta schläft im Brotkorb. Sie riecht wie ein warmes Brötchen.
        en: Lotta is asleep in the bread basket. She smells like a warm bun.
      - if: {at_least: {year: 8}, at_most: {year: 8}}
        de: Lotta gluckst und strampelt. Eine kleine Mehlwolke steigt auf.
        en: Lotta gurgles and kicks. Up goes a small cloud of flour.
      - if: {at_least: {year: 9}, at_most: {year: 9}}
        de: "Lotta erzählt dir eine lange Geschichte. Alle Wörter darin heißen: Da."
        en: "Lotta tells you a long story. Every word of it is: Da."
      - if: {at_least: {year: 10}}
        de: "@lotta Runtergefallen. Gehört so!"
        en: "@lotta Fell down. Meant to!"
      - if: {at_least: {year: 10}}
        de: |
          @lotta Ich auch Plan!
          Der Plan ist, auf deinem Fuß zu sitzen.
        en: |
          @lotta Me got plan!
          The plan is to sit on your foot.
    pleased:
      - de: Lotta schaut hinüber und quietscht vor Vergnügen.
        en: Lotta looks across and squeals with joy.

  jonas:
    lines:
      - de: "@jonas Hallo, {player}! Schön, dass du da bist. Bist."
        en: "@jonas Hello, {player}! Nice of you to come. Come."
      - de: "@jonas Meine Ziegen fressen nur Gras. Und Hüte. Hüte."
        en: "@jonas My goats only eat grass. And hats. Hats."
      - if: {at_least: {year: 9}, at_most: {year: 9}}
        de: "@jonas Hier antwortet jeder was anderes. Das ist so spannend. Spannend."
        en: "@jonas Everyone here answers something different. It's so exciting. Exciting."
      - if: {at_least: {year: 10}}
        de: "@jonas Linus sagt, ich muss nicht alles zweimal schreiben. Schreiben."
        en: "@jonas Linus says I needn't write everything twice. Twice."
      - if: {at_least: {year: 10}}
        de: "@jonas Gestern habe ich mein Echo besucht. Es hat mich auch vermisst. Vermisst."
        en: "@jonas I visited my echo yesterday. It said it missed me too. Too."
    pleased:
      - de: |
          Jonas winkt vom Dach.
          @jonas Gleich bei uns, wie schön. Schön.
        en: |
          Jonas waves from the roof.
          @jonas Right beside us, how nice. Nice.

  alma:
    lines:
      - de: "@alma Halt mal die Wolle, {player}. So, jetzt kannst du nicht weg, erzähl."
        en: "@alma Hold this wool, {player}. There, now you can't leave, so talk."
      - de: "@alma Otto war schon als Kind ein alter Mann. Jetzt passt es endlich."
        en: "@alma Otto was an old man at six. He's finally grown into it."
      - de: "@alma Ich hab ja nichts geschrieben. Dafür rede ich jetzt umso mehr."
        en: "@alma Not that I wrote anything. I'm making up for it in talk."
      - if: {chose: old-house.mend}
        de: "@alma Ihr habt um unsere Kerben herumgestrichen. Das habe ich gesehen."
        en: "@alma You painted round our notches. I did notice."
      - if: {chose: old-house.ivy}
        de: "@alma Die Eule und ich verstehen uns. Wir haben beide recht."
        en: "@alma The owl and I get on very well. We're both always right."
      - if: {sticker: ferry}
        de: "@alma Ich fahre jeden Tag mit der Fähre. Drüben will ich gar nichts."
        en: "@alma I take the ferry every day. There's nothing I want on the other side."
      - if: {chose: tub.turns}
        de: "@alma Mittags weiß ich nicht, wohin mit den Händen. Dann winke ich Otto."
        en: "@alma At noon I don't know what to do with my hands. So I wave at Otto."
      - if: {any: [{chose: y10-boot.together}, {chose: y10-boot.tickle}]}
        de: "@alma Das Paar ist fertig. Vielleicht fange ich jetzt mit Handschuhen an."
        en: "@alma That's the pair finished. I might start on some gloves."
    pleased:
      - de: |
          Alma legt das Strickzeug weg.
          @alma Ich hatte lange genug nichts nebenan. Lasst es da.
        en: |
          Alma puts down her knitting.
          @alma I had nothing next door for long enough. Leave it there.
