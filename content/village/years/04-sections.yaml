# What the places of the village have to tell in year 4.
sections:
  1.40:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - ambience: meadow
      - de: |
          Herr Pingel nummeriert die Bäume. Bei jedem Ast, den du aufhebst, blickt er auf.
          @pingel Der gehört zu Nummer achtzig. Ist er ordnungsgemäß abgefallen?
          Du lässt ihn noch einmal fallen.
        en: |
          Mister Pingle is numbering the trees. Every time you pick up a branch, he looks round.
          @pingel That belongs to number eighty. Did it fall off correctly?
          You drop it again for him.
      - sound: stamp
      - de: Herr Pingel stempelt ihn. Es wird ein langer Nachmittag.
        en: He stamps it. It's a long afternoon.
  1.41:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - ambience: meadow
      - de: |
          Samir sucht im Wäldchen Pilze und kann an keinem Tier vorbeigehen. Er hat schon einen Dachs gefüttert, zwei Rehe und einen Baumstumpf, der hungrig aussah.
          @samir Und alle essen im Stehen! Das ist doch kein Leben.
          Während du Holz auflädst, bindet er einem Hasen eine Serviette um. Der Hase kommt morgen wieder und bringt die Familie mit.
        en: |
          Samir is out after mushrooms, and can't walk past an animal. So far he has fed a badger, two deer, and a tree stump that looked peckish.
          @samir And they all eat standing up! What sort of life is that?
          While you load the cart, he ties a napkin round a rabbit. The rabbit has booked for tomorrow, party of nineteen.

  2.40:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - ambience: meadow
      - de: |
          Im Garten liegt Lena neben Mila auf dem Bauch. Die beiden starren auf die Gießkanne.
          @lena Da! Er hat gezuckt! Einen Knopf darauf, dass er jetzt angreift!
          Du erntest um die zwei herum. Als du fertig bist, hat Blitz gegähnt, und Lena ist heiser.
        en: |
          Lena is lying in the garden next to Mila. They are both staring at the watering can.
          @lena There! He twitched! A button says he's making his move!
          You pick your way round them. By the time you've finished, Flash has yawned, and Lena has lost her voice.
  2.41:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - de: |
          Herr Pingel hat einen Ring dabei, durch den jede Kartoffel passen muss. Keine passt. Dann bleibt er vor einer wilden Rose am Zaun stehen. Sie wächst krumm und ohne Erlaubnis.
          @pingel Meine Mutter hatte so eine. Ich muss sie noch etwas länger prüfen.
          Er prüft sie mit geschlossenen Augen. Du trägst solange die Kartoffeln weg.
        en: |
          Mister Pingle has brought a ring that every potato must fit through. None does. Then he stops at a wild rose on the fence. It is growing crooked, and without permission.
          @pingel My mother had one of these. I shall need to inspect it a little longer.
          He inspects it with his eyes shut. Meanwhile, you remove the potatoes.

  3.40:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - ambience: river
      - de: "Am Ufer steht ein neues Schild: Unnötige Geräusche sind zu unterlassen. Der Chef hat den Pfahl schon geprüft und mitgenommen. Das Schild selbst hat Löcher von seinen Zähnen und ist das beste Sieb, das du je hattest."
        en: "There's a new sign on the bank. It says: No unnecessary noises. The Boss has already tested the post and taken it home. The sign itself is full of his tooth marks, and makes the best sieve you've ever had."
  3.41:
    if: {at_least: {year: 4}, at_most: {year: 4}}
    do:
      - ambience: river
      - de: |
          Lena steht mit gerafftem Rock im Fluss und wettet, dass du heute nichts findest. Du findest etwas. Sie wettet, dass es beim zweiten Mal nicht klappt. Es klappt.
          @lena Ich wette immer gegen das, was ich mir wünsche. Dann freu ich mich in jedem Fall.
          Sie geht vergnügt nach Hause, die Strickjacke mit einer Wäscheklammer geschlossen.
        en: |
          Lena is paddling with her skirt tucked up, and bets you won't find a thing. You find something. She bets you can't do it twice. You do.
          @lena I always bet against what I'm hoping for. That way I'm pleased whatever happens.
          She goes home humming, with her cardigan held shut by a clothes peg.

  4.40:
    if: {at_least: {year: 4, turn: 11}, at_most: {year: 4}, any: [{chose: nest.take}, {chose: nest.leave}]}
    do:
      - de: |
          Otto rechnet etwas auf der Tischplatte aus.
          @otto Für eine Socke braucht man acht Abende. Mal vierzig. Das ist fast ein ganzes Jahr, nur Abende. Wer macht denn so was?
          Du sagst: Vielleicht jemand, der einen sehr gern hat.
          @otto Oder jemand, der nicht bis zwei zählen kann. Nimm dir Holz mit, es zieht.
        en: |
          Otto is doing a sum on the table top.
          @otto A sock takes eight evenings. Times forty. That's very nearly a year of evenings. Who'd do a thing like that?
          You say: Perhaps somebody who's very fond of someone.
          @otto Or somebody who can't count to two. Take some logs with you. It's turning cold.
      - gain: {wood: 1}

  5.40:
    if: {at_least: {year: 4}, at_most: {year: 4, turn: 3}}
    do:
      - de: |
          Rosa sitzt unter dem Ladentisch.
          @rosa Das ist er! Der mit dem Lineal, aus Oberfein!
          Schon bimmelt die Tür. Du verkaufst Herrn Pingel das krummste Brötchen. Er misst es, schüttelt den Kopf und geht. Durchs Fenster seht ihr, wie er es hinter der Ecke mit zwei Bissen verschlingt.
        en: |
          Rosa is hiding under the counter.
          @rosa That's him! The one with the ruler, from Upper Posh!
          The door opens. You sell Mister Pingle the wonkiest bun in the shop. He measures it, shakes his head, and leaves. Through the window, you both watch him gobble it up round the corner.
      - gain: {gold: 1}
  5.41:
    if: {at_least: {year: 4}, at_most: {year: 4, turn: 3}}
    do:
      - de: |
          Rosa übt Lebkuchenherzen für den Jahrmarkt. Auf eins schreibt sie mit Zuckerguss ein B. Dann merkt sie, dass du zuguckst.
          @rosa Das heißt Brot. Für Leute, die Brot mögen. Große, stille Leute.
          Sie hat schon vierzehn davon. Die verrutschten darfst du mitnehmen.
        en: |
          Rosa is practising gingerbread hearts for the fair. On one of them she ices a letter B. Then she sees you looking.
          @rosa It stands for bread. It's for people who like bread. Big, quiet people.
          She has done fourteen already. You may take the smudged ones.
      - gain: {food: 1}

  8.40:
    if: {at_least: {year: 4, turn: 8}, at_most: {year: 4, turn: 10}}
    do:
      - de: |
          Pablo bereitet eine Tombola vor. Jedes Los gewinnt, denn er will endlich den Boden von seinem Karren sehen. Du ziehst zur Probe und gewinnst ein Bügeleisen ohne Griff.
          @pablo Glückspilz! Der Griff ist der Hauptgewinn.
        en: |
          Pablo is getting a raffle ready. Every ticket wins, because he'd like to see the floor of his cart again. You try one, and win an iron with no handle.
          @pablo Lucky you! The handle is first prize.
      - gain: {ore: 1}
  8.41:
    if: {at_least: {year: 4, turn: 8}, at_most: {year: 4, turn: 10}}
    do:
      - if: {sticker: pablo-shop}
        then:
          - de: |
              Pablo hat ein Schild für die Ladentür gemalt. Auf der einen Seite steht: Geöffnet. Auf der anderen: Bin morgen weg. Du bist heute schon der neunte Kunde. Die ersten acht waren er selbst.
              @pablo Nimm die leeren Kisten mit! Ich hab jetzt Regale. Regale!
            en: |
              Pablo has painted a sign for his shop door. One side says: Open. The other says: Leaving tomorrow. You are today's ninth customer. The first eight were him.
              @pablo Take the empty crates! I've got shelves now. Shelves!
        else:
          - de: |
              Pablo hat mit Kreide einen Laden um seinen Karren gemalt. Du willst hineingehen, aber er räuspert sich.
              @pablo Das ist das Schaufenster. Die Tür ist da drüben.
              Du gehst außen herum und sagst: Klingeling. Dafür schenkt er dir zwei leere Kisten.
            en: |
              Pablo has chalked a shop on the ground around his cart. You start to walk in, and he coughs.
              @pablo That's the window. The door's over there.
              You go round, and say: Ting. For that, he gives you two empty crates.
      - gain: {wood: 1}

  9.40:
    if: {at_least: {year: 4, turn: 10}, at_most: {year: 4}}
    do:
      - ambience: lake
      - de: |
          Samir steht hinter dir auf dem Steg und hat die Pfanne schon heiß. Er sieht deinen Köder und schlägt die Hände zusammen.
          @samir Ungewürzt? Die armen Fische!
          Er gibt Dill dazu und einen Spritzer Zitrone. Unter dem Steg bildet sich eine Schlange.
        en: |
          Samir is standing behind you on the jetty with the pan already hot. He sees your bait, and gasps.
          @samir With no seasoning? Those poor fish!
          He adds some dill and a squeeze of lemon. Under the jetty, a queue begins to form.
  9.41:
    if: {at_least: {year: 4, turn: 10}, at_most: {year: 4}}
    do:
      - ambience: lake
      - if: {chose: timo-swim.practise}
        then:
          - de: |
              Neben deinem Schwimmer taucht eine Badekappe auf. Seit ihr mit Timo geübt habt, schwimmt er jeden Morgen eine Runde.
              @timo Angelhaken sind Nummer zweihundertdreißig. Aber die Fische stehen alle da drüben, ich hab nachgesehen.
              Du wirfst aus, wohin er zeigt.
            en: |
              A bathing cap comes up beside your float. Ever since you taught him, Timo has had a swim each morning.
              @timo Fish hooks are number two hundred and thirty. But the fish are all over there. I checked.
              You cast where he's pointing.
        else:
          - de: |
              Timo nimmt dich auf dem Floß mit, das ihr ihm gebaut habt. Vor der Abfahrt erklärt er die Notausgänge.
              @timo Sie sind vorne, hinten und an den Seiten. Bitte benutze keinen davon.
              Mitten auf dem See darfst du die Angel durchs Geländer stecken.
            en: |
              Timo takes you out on the raft you built him. Before you leave, he points out the emergency exits.
              @timo They are at the front, the rear and both sides. Please don't use them.
              In the middle of the lake, you're allowed to poke your rod through the railing.

  11.40:
    if: {at_least: {year: 4, turn: 2}, at_most: {year: 4, turn: 6}}
    do:
      - de: Du gehst mit einem Ei auf den Markt. Du tauschst es gegen einen Kamm, den Kamm gegen eine Flöte und die Flöte gegen einen Stuhl. Eine Bäuerin mit müden Füßen gibt dir für den Stuhl einen ganzen Korb Eier. Deins liegt obenauf.
        en: You go to market with one egg. You swap it for a comb, the comb for a whistle, and the whistle for a chair. A farmer with tired feet gives you a whole basket of eggs for the chair. Yours is on top.
      - gain: {food: 1}
      - note: market
  11.41:
    if: {at_least: {year: 4, turn: 2}, at_most: {year: 4, turn: 6}}
    do:
      - de: |
          Wanda hat ein Zelt aufgebaut. Auf dem Schild steht: Echte Meerjungfrau. Hinter dem Vorhang planscht es, und jemand niest.
        en: |
          Wanda has put up a tent. The sign says: Real live mermaid. Behind the curtain there's a splash, and a sneeze.
      - sound: splash
      - de: "@wanda Selbst gefangen, ungelogen! Nur heute!"
        en: "@wanda Caught her myself, true as I'm standing here! Today only!"
      - decide: y4-mermaid
        ask: {de: "Was machst du?", en: "What do you do?"}
        options:
          ticket:
            say: {de: eine Karte kaufen, en: buy a ticket}
            also:
              de: [kaufen, hineingehen, reingehen, Eintritt zahlen, Meerjungfrau angucken, Ticket]
              en: [ticket, go in, see the mermaid, pay, look inside]
            cost: {gold: 2}
            then:
              - de: Im Zuber sitzt Edgar, mit Haaren aus Sauerkraut und beiden Beinen in einem Sack. Er singt. Du hast dein Geld noch nie so gut angelegt.
                en: It's Edgar, in a washtub, with noodles for hair and both legs in a sack. He sings. It's the best money you ever spent.
              - happiness: 1
          water:
            say: {de: warmes Wasser bringen, en: fetch warm water}
            also:
              de: [Wasser, aufwärmen, heißes Wasser, Wärmflasche]
              en: [water, warm water, hot water, warm her up, hot bath]
            then:
              - de: Du reichst eine Kanne durch den Vorhang. Die Meerjungfrau bedankt sich mit sehr tiefer Stimme und schenkt dir einen schönen Stein.
                en: You pass a kettle through the curtain. The mermaid thanks you in a very deep voice, and gives you a nice bit of rock.
              - gain: {ore: 1}
  11.42:
    if: {at_least: {year: 4, turn: 2}, at_most: {year: 4, turn: 6}}
    do:
      - de: Ein Händler hat einen Käfig voller Finken dabei. Keiner singt. Auf dem Käfig sitzt die Gräfin und sieht erst den Riegel an und dann dich.
        en: A pedlar has brought a cage full of finches. None of them is singing. The Countess is sitting on top. She looks at the latch, and then at you.
      - decide: y4-finches
        ask: {de: "Was tust du?", en: "What do you do?"}
        options:
          buy:
            say: {de: alle freikaufen, en: buy them all}
            also:
              de: [kaufen, bezahlen, Vögel kaufen, Geld geben]
              en: [buy them, pay for them, buy the birds, give him money]
            cost: {gold: 3}
            then:
              - de: Du zahlst und machst die Tür auf. Es schwirrt um deine Ohren. Aus dem Käfig wird Brennholz, und am Morgen singt euer Dach.
                en: You pay, and open the door. The air whirrs round your ears. The cage goes for firewood, and next morning your roof is singing.
              - gain: {wood: 1}
              - note: wild
          inspector:
            say: {de: Herrn Pingel rufen, en: call Mister Pingle}
            also:
              de: [Pingel, Prüfer holen, Polizei, Inspektor, petzen]
              en: [Pingle, the inspector, police, tell on him, stamp man]
            then:
              - de: Herr Pingel misst den Käfig. Er ist einen Fingerbreit zu klein und muss sofort geräumt werden. Du hast genau gesehen, dass er den Daumen auf dem Maßband hatte.
                en: Mister Pingle measures the cage. It is half an inch too small, and must be emptied at once. You distinctly saw his thumb on the tape.
              - note: wild
  11.43:
    if: {at_least: {year: 4, turn: 2}, at_most: {year: 4, turn: 6}}
    do:
      - de: |
          Timo hat den kleinsten Stand auf dem Markt. Er verkauft Warnungen. Du nimmst eine.
          @timo Vorsicht, hinter dir.
          Du drehst dich um und fällst über einen Sack Kartoffeln, den der Bauer dir vor Schreck schenkt.
        en: |
          Timo has the smallest stall in the market. He sells warnings. You ask for one.
          @timo Look out behind you.
          You spin round and fall over a sack of potatoes.
      - sound: tumble
      - de: Timo notiert, dass Warnungen gefährlich sind.
        en: The farmer is so sorry that he lets you keep it. Timo makes a note that warnings are dangerous.
      - gain: {food: 1}

  14.40:
    if: {at_least: {year: 4, turn: 6}, at_most: {year: 4, turn: 8}}
    do:
      - de: |
          Du willst nur ein Glas Wasser. Samir bringt es mit einer Suppe, einem Braten und einem kleinen Nudelauflauf zum Nachspülen.
          @samir Du bist ja nur Haut und Jacke!
          Als du aufstehst, springt dir ein Knopf von der Hose.
        en: |
          All you want is a glass of water. Samir brings it with some soup, a roast, and a small pie to wash it down.
          @samir Look at you, all skin and jacket!
          When you stand up, a button flies off your trousers.
      - sound: pop
      - de: Lena fängt ihn, ohne hinzusehen. Darauf hatte sie gewettet.
        en: Lena catches it without looking. She had a bet on that.
      - gain: {food: 1}
  14.41:
    if: {at_least: {year: 4, turn: 6}, at_most: {year: 4, turn: 8}}
    do:
      - ambience: fire
      - de: |
          Herr Pingel sitzt allein am Ecktisch und sortiert seine Erbsen. Du setzt dich dazu.
          @pingel Zu mir setzt sich sonst niemand. Das ist nicht vorgesehen.
          Er rückt sein Salzfass ein Stück zur Seite, damit du Platz hast. Nach einer Weile darfst du auch einmal stempeln.
        en: |
          Mister Pingle is alone at the corner table, putting his peas in rows. You sit down with him.
          @pingel People do not sit with me. It is most irregular.
          He moves the salt a little, to make room. After a while he lets you have a go with his stamp.
      - sound: stamp
      - de: Er lädt dich ein und lässt sich eine Quittung geben.
        en: He buys you supper, and asks for a receipt.
      - gain: {food: 1}
