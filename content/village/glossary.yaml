glossary:
  ferry:
    word: {de: Fähre, en: ferry}
    also: {de: [Fähren, Fährhaus], en: [ferries, ferry house]}
    means:
      de: Eine Fähre ist ein Boot, das Leute über den Fluss bringt. Hin und wieder zurück.
      en: A ferry is a boat that takes people across a river. There and back again.
  ferryman:
    word: {de: Fährmann, en: ferryman}
    also: {de: [Fährmannsmütze]}
    means:
      de: Ein Fährmann fährt Leute mit seinem Boot über den Fluss. So kommen alle mit trockenen Füßen drüben an.
      en: A ferryman takes people across the river in his boat. That way, everyone gets over with dry feet.
  countess:
    word: {de: Gräfin, en: countess}
    also: {de: [Gräfinnenbrücke]}
    means:
      de: Eine Gräfin ist eine sehr feine Dame, fast wie eine Prinzessin. Oft wohnt sie in einem Schloss.
      en: A countess is a very grand lady, a bit like a princess. She often lives in a great big house.
  paddle:
    word: {de: Paddel, en: paddle}
    also: {de: [paddeln, paddelt], en: [paddles]}
    means:
      de: Ein Paddel ist ein Stock mit einem breiten, flachen Ende. Damit schiebst du das Wasser nach hinten, und dein Boot fährt los.
      en: A paddle is a stick with a wide, flat end. You push the water back with it, and off goes your boat.
  tarpaulin:
    word: {de: Plane, en: tarpaulin}
    also: {de: [Planen], en: [canvas, sheet of canvas]}
    means:
      de: Eine Plane ist ein großes, festes Tuch, das keinen Regen durchlässt. Was darunter liegt, bleibt trocken.
      en: A tarpaulin, or sheet of canvas, is a big, strong cloth that keeps the rain out. Whatever is under it stays dry.
  herd:
    word: {de: hüten, en: herd}
    also: {de: [hütet, gehütet], en: [herds]}
    means:
      de: Hüten heißt gut auf etwas aufpassen, zum Beispiel auf Schafe. Und wer ein Geheimnis hütet, verrät es keinem.
      en: To herd animals is to look after them and keep them all together. A big group of animals is called a herd, too.
  valley:
    word: {de: Tal, en: valley}
    also: {de: [Tals, Täler, Felsental]}
    means:
      de: Ein Tal ist das tiefe Land zwischen den Bergen. Oft fließt unten ein Fluss hindurch.
      en: A valley is the low land between hills or mountains. Often a river runs along the bottom.
  nightcap:
    word: {de: Zipfelmütze, en: nightcap}
    means:
      de: Eine Zipfelmütze ist eine weiche Mütze mit einer langen Spitze. Gartenzwerge haben so eine auf.
      en: A nightcap is a soft hat with a long, floppy point. Long ago, people wore one in bed to keep their heads warm.
  handcart:
    word: {de: Handwagen, en: handcart}
    means:
      de: Ein Handwagen ist ein kleiner Wagen, den du selber ziehst. Da passt alles hinein, was zum Tragen zu schwer ist.
      en: A handcart is a little wagon that you pull along yourself. It holds the things that are too heavy to carry.
  cart:
    word: {de: Karren, en: cart}
    also: {de: [Eselkarren], en: [carts, donkey cart]}
    means:
      de: Ein Karren ist ein einfacher Wagen aus Holz. Er hat keinen Motor, also muss ihn jemand ziehen.
      en: A cart is a big wooden box on wheels. It has no engine, so somebody has to pull it.
  log-cabin:
    word: {de: Blockhütte, en: log cabin}
    also: {en: [cabin]}
    means:
      de: Eine Blockhütte ist ein kleines Haus aus Baumstämmen. Die liegen einer auf dem anderen, bis hinauf zum Dach.
      en: A log cabin is a little house made of tree trunks. They lie one on top of another, right up to the roof.
  well:
    word: {de: Brunnen, en: well}
    means:
      de: Ein Brunnen ist ein tiefes Loch, in dem unten Wasser ist. Mit einem Eimer am Seil holt man es herauf.
      en: A well is a deep hole with water at the bottom. You fetch the water up in a bucket on a rope.
  riverbank:
    word: {de: Ufer, en: bank}
    also: {de: [Ufern], en: [banks, shore]}
    means:
      de: Das Ufer ist der Rand von einem Fluss oder See. Da hört das Wasser auf, und das Land fängt an.
      en: The bank of a river is the land right along its edge. Beside a lake or the sea, it is called the shore.
  harvest:
    word: {de: ernten, en: harvest}
    also: {de: [Ernte, erntest, erntet]}
    means:
      de: Ernten heißt Obst und Gemüse holen, wenn es reif ist. Du pflückst die Äpfel und ziehst die Möhren aus der Erde.
      en: To harvest is to bring in fruit and vegetables when they are ready. You pick the apples and pull up the carrots.
  sieve:
    word: {de: Sieb, en: sieve}
    also: {de: [Mehlsieb, siebst], en: [sieving, sift, sifting]}
    means:
      de: Ein Sieb ist eine Schüssel mit ganz vielen kleinen Löchern. Sand und Wasser fallen durch, und die Steinchen bleiben drin.
      en: A sieve is a bowl full of tiny holes. Sand and water fall through, and the bigger bits stay in.
  browse:
    word: {de: stöbern, en: browse}
    means:
      de: Stöbern heißt in Ruhe in lauter Sachen herumgucken. Vielleicht findest du dabei etwas Schönes.
      en: To browse is to have a slow look through lots of things. You might just find something you like.
  plank:
    word: {de: Brett, en: plank}
    also: {de: [Bretter, Brettern], en: [planks]}
    means:
      de: Ein Brett ist ein langes, flaches Stück Holz. Aus Brettern kann man einen Tisch bauen oder einen Zaun.
      en: A plank is a long, flat piece of wood. You can build a table or a fence out of planks.
  trader:
    word: {de: Händler, en: trader}
    also: {de: [Wollhändler, handeln], en: [merchants, merchant]}
    means:
      de: Ein Händler kauft Sachen und verkauft sie dann an andere Leute. Das ist seine Arbeit.
      en: A trader is someone whose job is buying things and selling them again. Merchant is another word for it.
  odds-and-ends:
    word: {de: Krimskrams, en: odds and ends}
    means:
      de: Krimskrams nennt man lauter kleine Sachen, bunt durcheinander. Knöpfe, Schnüre, Murmeln und was sonst so in der Schublade liegt.
      en: Odds and ends are all sorts of little things mixed up together. Buttons, string, marbles, and whatever else is in the drawer.
  inventor:
    word: {de: Erfinderin, en: inventor}
    also: {de: [Erfinder, erfinden, erfunden, Erfindungen], en: [inventors, invent, invented, inventions]}
    means:
      de: Eine Erfinderin denkt sich Sachen aus, die es noch nie gab. Dann baut sie die und probiert sie aus.
      en: An inventor thinks up things that nobody has ever made before. Then she builds them and tries them out.
  beekeeper:
    word: {de: Imker, en: beekeeper}
    also: {en: [keeps bees]}
    means:
      de: Ein Imker kümmert sich um Bienen. Sie wohnen bei ihm, und er holt sich etwas von ihrem Honig.
      en: A beekeeper looks after bees. He gives them a home, and collects some of their honey.
  shed:
    word: {de: Schuppen, en: shed}
    also: {de: [Holzschuppen], en: [woodshed]}
    means:
      de: Ein Schuppen ist ein kleines Haus für Werkzeug, Holz und Fahrräder. Bei Fischen sind Schuppen aber die glänzenden Plättchen auf der Haut.
      en: A shed is a little wooden house for keeping things in. Spades and bikes stay dry in there.
  herbs:
    word: {de: Kräuter, en: herb}
    also: {de: [Kräuterhäuschen], en: [herbs]}
    means:
      de: Kräuter sind kleine Pflanzen, die stark duften, so wie Petersilie. Man tut sie ins Essen oder kocht Tee daraus.
      en: A herb is a little plant with a strong smell, like mint. People put herbs in their cooking, or make tea with them.
  stall:
    word: {de: Verkaufsstand, en: stall}
    also: {de: [Stand, Stände, Kakaostand], en: [stalls, roadside stall]}
    means:
      de: Ein Verkaufsstand ist ein ganz kleiner Laden draußen. Oft ist es nur ein Tisch mit einem Dach darüber.
      en: A stall is a tiny shop out of doors. Often it is just a table with a roof on top.
  water-wheel:
    word: {de: Wasserrad, en: water wheel}
    means:
      de: Ein Wasserrad ist ein großes Rad, das im Fluss steht. Das Wasser schubst es an, und so dreht es sich immerzu.
      en: A water wheel is a big wheel that stands in a river. The water pushes it round and round.
  piglet:
    word: {de: Ferkel, en: piglet}
    means:
      de: Ein Ferkel ist ein Schweinebaby. Es quiekt und hat einen Ringelschwanz.
      en: A piglet is a baby pig. It squeals, and it has a curly tail.
  raven:
    word: {de: Rabe, en: raven}
    means:
      de: Ein Rabe ist ein großer, schwarzer Vogel. Er krächzt laut und ist sehr schlau.
      en: A raven is a big black bird. It has a croaky voice and is very clever.
  beaver:
    word: {de: Biber, en: beaver}
    also: {de: [Biberburg], en: [beaver lodge]}
    means:
      de: Ein Biber ist ein braunes Tier mit großen Zähnen und einem platten Schwanz. Er baut sich im Wasser eine Burg aus Ästen.
      en: A beaver is a furry brown animal with big teeth and a flat tail. It builds a home of branches in the water, called a lodge.
  dam:
    word: {de: Damm, en: dam}
    means:
      de: Ein Damm ist wie eine Mauer quer durch den Fluss. Er hält das Wasser auf, und dahinter wird es tief.
      en: A dam is a wall right across a river. It holds the water back and makes a deep pool.
  heron:
    word: {de: Reiher, en: heron}
    means:
      de: Ein Reiher ist ein großer Vogel mit langen Beinen und langem Hals. Er steht ganz still im Wasser und wartet auf Fische.
      en: A heron is a tall bird with long legs and a long neck. It stands very still in the water, waiting for fish.
  trout:
    word: {de: Forelle, en: trout}
    also: {de: [Forellen]}
    means:
      de: Eine Forelle ist ein flinker Fisch mit vielen Punkten. Sie mag kaltes, klares Wasser.
      en: A trout is a quick fish with lots of spots. It likes cold, clear water.
  drawbridge:
    word: {de: Zugbrücke, en: drawbridge}
    means:
      de: Eine Zugbrücke ist eine Brücke vor einer Burg, die man hochklappen kann. Dann kommt keiner mehr hinein.
      en: A drawbridge is a castle bridge that can be pulled up. Then nobody can get in.
  rent:
    word: {de: Miete, en: rent}
    also: {de: [Mieter, mietet, vermieten, Vermieter]}
    means:
      de: Miete ist Geld fürs Wohnen. Man gibt es dem, dem das Haus gehört, und der heißt Vermieter.
      en: Rent is money you pay to live in a house that belongs to somebody else.
  chest:
    word: {de: Truhe, en: chest}
    means:
      de: Eine Truhe ist eine große, schwere Kiste mit einem Deckel zum Aufklappen. Darin hebt man seine Sachen auf.
      en: A chest is a big, heavy box with a lid, for keeping things safe. The front of you, above your tummy, is called your chest too.
  mayor:
    word: {de: Bürgermeisterin, en: mayor}
    also: {de: [Bürgermeister]}
    means:
      de: Eine Bürgermeisterin kümmert sich um eine ganze Stadt. Die Leute dort haben sie dafür ausgesucht.
      en: A mayor is the person who looks after a whole town. The people choose somebody for the job.
  town-hall:
    word: {de: Rathaus, en: town hall}
    also: {de: [Rathaustür, Rathausuhr]}
    means:
      de: Das Rathaus ist ein wichtiges Haus mitten in der Stadt. Dort wird besprochen, was die Stadt alles braucht.
      en: The town hall is an important building in the middle of a town. People meet there to decide what the town needs.
  elder-bush:
    word: {de: Holunder, en: elder bush}
    also: {de: [Holundertee], en: [elder, elderflower]}
    means:
      de: Holunder ist ein großer Busch. Erst hat er weiße Blüten, die süß duften, und später kleine schwarze Beeren.
      en: An elder bush is a big bush with sweet-smelling white flowers. Later on, it grows tiny black berries.
  birch:
    word: {de: Birke, en: birch}
    also: {de: [Birken], en: [birches, birch tree]}
    means:
      de: Eine Birke ist ein schlanker Baum. Du erkennst sie an ihrem weißen Stamm mit den schwarzen Flecken.
      en: A birch is a thin tree. You can spot it by its white trunk with black marks.
  radish:
    word: {de: Radieschen, en: radish}
    also: {en: [radishes]}
    means:
      de: Ein Radieschen ist ein kleines, rundes Gemüse, außen rot und innen weiß. Es knackt beim Reinbeißen und ist ein bisschen scharf.
      en: A radish is a small, round vegetable, red outside and white inside. It is crunchy and makes your tongue tingle.
  nettle:
    word: {de: Brennnessel, en: nettle}
    also: {de: [Brennnesseln, Brennnesselhelden], en: [nettles]}
    means:
      de: Eine Brennnessel ist eine grüne Pflanze mit winzigen Härchen. Wenn du sie anfasst, brennt und juckt es eine Weile.
      en: A nettle is a green plant covered in tiny hairs. If you touch it, it stings and itches for a while.
  fiddle:
    word: {de: Geige, en: fiddle}
    also: {de: [Geiger, geigt, fiedelt, fiedelnd], en: [fiddler, fiddles, fiddling]}
    means:
      de: Eine Geige ist aus Holz und macht Musik. Der Geiger klemmt sie unters Kinn und streicht mit einem langen Stab darüber.
      en: A fiddle is a violin, a wooden thing with strings for making music. A fiddler tucks it under his chin to play.
  notch:
    word: {de: Kerbe, en: notch}
    also: {de: [Kerben, Kerbstock], en: [notches, notched]}
    means:
      de: Eine Kerbe ist ein kleiner Schnitt im Holz. Du kannst sie mit dem Finger fühlen.
      en: A notch is a little cut in a piece of wood. You can feel it with your finger.
  sender:
    word: {de: Absender, en: sender}
    means:
      de: Der Absender ist der, von dem ein Brief oder ein Päckchen kommt. Meistens schreibt er seinen Namen darauf.
      en: The sender is the person a letter or a parcel comes from. They usually write their name on it.
  reward:
    word: {de: Finderlohn, en: reward}
    also: {en: [finder's fee]}
    means:
      de: Finderlohn ist ein Dankeschön fürs Finden. Du bekommst ihn, wenn du etwas zurückbringst, das jemand verloren hat.
      en: A reward is a present to say thank you or well done. You might get one for finding something that was lost.
  larder:
    word: {de: Speisekammer, en: larder}
    also: {en: [larder's]}
    means:
      de: Eine Speisekammer ist ein kleines, kühles Zimmer nur fürs Essen. Da stehen Mehl, Äpfel und Marmelade im Regal.
      en: A larder is a small, cool room just for food. The flour, the apples and the jam are kept there.
  stores:
    word: {de: Vorräte, en: stores}
    also: {de: [Vorrat, Vorräten]}
    means:
      de: Vorräte sind Sachen, die man für später aufhebt. So ist auch im Winter noch genug zu essen da.
      en: Stores are things you put away for later. That way, there is still enough to eat in winter.
  cork:
    word: {de: Korken, en: cork}
    also: {en: [corks]}
    means:
      de: Ein Korken ist ein Stöpsel für eine Flasche. Er ist aus Baumrinde und so leicht, dass er schwimmt.
      en: A cork is a little plug for the top of a bottle. It is made from tree bark, and is so light that it floats.
  hoist:
    word: {de: hissen, en: fly a flag}
    means:
      de: Hissen heißt eine Fahne an einer Stange hochziehen. Oben flattert sie dann im Wind.
      en: To fly a flag is to pull it up to the top of a pole. Up there, it flaps in the wind.
  mast:
    word: {de: Mast, en: mast}
    means:
      de: Ein Mast ist eine hohe, starke Stange. Daran hängt zum Beispiel ein Segel oder eine Fahne.
      en: A mast is a tall, strong pole. On a boat, it holds up the sail.
  coach:
    word: {de: Kutsche, en: coach}
    also: {de: [Kutschen], en: [coaches, carriage]}
    means:
      de: Eine Kutsche ist ein Wagen, den Pferde ziehen. Damit sind die Leute gereist, als es noch keine Autos gab.
      en: A coach, or carriage, is a little room on wheels, pulled by horses. People rode in them before there were cars.
  coachman:
    word: {de: Kutscher, en: coachman}
    also: {de: [Kutschern], en: [coachmen]}
    means:
      de: Ein Kutscher sitzt vorn auf dem Pferdewagen. Er zeigt den Pferden, wo es langgeht.
      en: A coachman drives a wagon pulled by horses. He sits up at the front and shows them which way to go.
  customer:
    word: {de: Kunde, en: customer}
    also: {de: [Kunden, Kundschaft], en: [customers]}
    means:
      de: Ein Kunde ist jemand, der etwas kauft. Wenn du beim Bäcker ein Brötchen holst, bist du auch einer.
      en: A customer is somebody who comes to buy something. When you buy a bun, you are a customer too.
  beam:
    word: {de: Balken, en: beam}
    also: {en: [beams]}
    means:
      de: Ein Balken ist ein langes, dickes Stück Holz. Balken sind so stark, dass sie ein ganzes Dach tragen.
      en: A beam is a long, thick piece of wood. Beams are strong enough to hold up a whole roof.
  carpentry:
    word: {de: zimmern, en: carpentry}
    also: {de: [zimmerst, zimmert, gezimmert]}
    means:
      de: Zimmern heißt etwas aus Holz bauen. Dabei wird viel gesägt und gehämmert.
      en: Carpentry is building things out of wood. There is lots of sawing and hammering.
  clay:
    word: {de: Lehm, en: clay}
    means:
      de: Lehm ist klebrige Erde, die man kneten kann. Wenn er trocknet, wird er ganz hart.
      en: Clay is sticky mud that you can squeeze into shapes. When it dries, it goes hard.
  twigs:
    word: {de: Reisig, en: twigs}
    also: {en: [twig]}
    means:
      de: Reisig nennt man dünne, trockene Zweige. Sie liegen im Wald auf dem Boden und knacken, wenn du drauftrittst.
      en: Twigs are the thinnest little sticks on a tree. Dry ones go snap when you step on them.
  gutter:
    word: {de: Regenrinne, en: gutter}
    also: {de: [Dachrinne, Dachrinnen], en: [gutters]}
    means:
      de: Eine Regenrinne hängt am Rand vom Dach. Sie fängt den Regen auf, und er läuft darin weg wie auf einer Rutsche.
      en: A gutter runs along the edge of a roof. It catches the rain and carries it away, like a long, thin slide.
  feast:
    word: {de: Festschmaus, en: feast}
    means:
      de: Ein Festschmaus ist ein großes, leckeres Essen, wenn es etwas zu feiern gibt. Alle essen, bis der Bauch rund ist.
      en: A feast is a big, delicious meal for a special day. Everybody eats until their tummies are round.
  lever:
    word: {de: Hebel, en: lever}
    also: {en: [levers]}
    means:
      de: Ein Hebel ist eine Stange, an der man zieht oder drückt. Damit bewegst du schwere Sachen oder schaltest eine Maschine an.
      en: A lever is a bar that you push or pull. It can lift something heavy, or start a machine.
  apprentice:
    word: {de: Lehrling, en: apprentice}
    means:
      de: Ein Lehrling lernt gerade einen Beruf. Er hilft jemandem, der es schon kann, und guckt sich alles ab.
      en: An apprentice is somebody who is learning a job. They help a person who is good at it, and watch how it is done.
  jetty:
    word: {de: Steg, en: jetty}
    also: {de: [Angelsteg], en: [fishing jetty]}
    means:
      de: Ein Steg ist ein Weg aus Brettern, der ein Stück aufs Wasser hinausgeht. Dort kann man angeln oder in ein Boot steigen.
      en: A jetty is a wooden path that sticks out over the water. You can fish from it, or step into a boat.
  houseboat:
    word: {de: Hausboot, en: houseboat}
    means:
      de: Ein Hausboot ist ein Boot, in dem man wohnt. Es hat Betten und eine Küche und schaukelt ein bisschen.
      en: A houseboat is a boat that people live in. It has beds and a kitchen, and it rocks a little.
  beach-hut:
    word: {de: Strandkorb, en: beach hut}
    means:
      de: Ein Strandkorb ist ein großer Sitz mit Dach, der am Strand steht. Darin ist es gemütlich, auch wenn der Wind pustet.
      en: A beach hut is a tiny house beside the water. You can sit snugly in it when the wind blows.
  boatyard:
    word: {de: Bootswerft, en: boatyard}
    also: {de: [Werft]}
    means:
      de: Eine Bootswerft ist ein Platz am Wasser, wo Boote gebaut werden. Kaputte Boote macht man dort wieder heil.
      en: A boatyard is a place by the water where boats are built. Broken boats get mended there too.
  raft:
    word: {de: Floß, en: raft}
    means:
      de: Ein Floß ist ein ganz flaches Boot. Man bindet ein paar Baumstämme zusammen und setzt sich obendrauf.
      en: A raft is a very flat boat. You tie some logs together and sit on top.
  anchor:
    word: {de: Anker, en: anchor}
    also: {de: [Ankerseil], en: [anchors]}
    means:
      de: Ein Anker ist ein schwerer Haken an einer Kette. Man wirft ihn ins Wasser, damit das Boot nicht wegschwimmt.
      en: An anchor is a heavy hook on a chain. You drop it in the water so that your boat can't float away.
  oar:
    word: {de: Ruder, en: oar}
    also: {de: [rudern, rudert, ruderst]}
    means:
      de: Ein Ruder ist eine lange Stange, die unten flach ist. Du ziehst es durchs Wasser, und so kommt das Boot voran.
      en: An oar is a long pole with a flat end, for rowing a boat. You pull it through the water, and the boat moves along.
  life-ring:
    word: {de: Rettungsring, en: life ring}
    also: {de: [Rettungsringe], en: [life rings]}
    means:
      de: Ein Rettungsring ist ein dicker Ring, der immer oben schwimmt. Wer ins Wasser fällt, hält sich daran fest.
      en: A life ring is a big, fat ring that always floats. If somebody falls in the water, they can hold on to it.
  winch:
    word: {de: Kurbel, en: winch}
    also: {de: [kurbelst, kurbelt, Seilwinde]}
    means:
      de: Eine Kurbel ist ein Griff, den du immer im Kreis drehst. An einer Seilwinde wickelst du damit ein Seil auf und ziehst schwere Sachen heran.
      en: A winch is a machine that winds up a rope. You turn the handle round and round, and it pulls something heavy along.
  sailors-yarn:
    word: {de: Seemannsgarn, en: sailor's yarn}
    also: {en: [yarn]}
    means:
      de: Seemannsgarn nennt man wilde Geschichten vom Meer. Sie sind spannend, aber nicht alles daran stimmt.
      en: A sailor's yarn is an exciting story about the sea, and not all of it is true. Wool for knitting is called yarn too.
  voyage:
    word: {de: Reise, en: voyage}
    means:
      de: Eine Reise ist eine lange Fahrt an einen anderen Ort. Zum Beispiel mit dem Schiff.
      en: A voyage is a long trip in a boat. Sometimes you see nothing but water for days.
  octopus:
    word: {de: Krake, en: octopus}
    also: {de: [Kraken, Krakengeschichte]}
    means:
      de: Ein Krake ist ein weiches Tier, das im Meer wohnt. Er hat acht lange Arme.
      en: An octopus is a soft, squishy animal that lives in the sea. It has eight long arms.
  catfish:
    word: {de: Wels, en: catfish}
    also: {de: [Welse]}
    means:
      de: Ein Wels ist ein sehr großer Fisch mit einem breiten Maul. Daran hängen lange Fäden, die aussehen wie ein Bart.
      en: A catfish is a big fish with a wide mouth. It has long whiskers, like a cat.
  newt:
    word: {de: Molch, en: newt}
    also: {de: [Molche], en: [newts]}
    means:
      de: Ein Molch ist ein kleines Tier mit vier Beinchen und einem langen Schwanz. Er schwimmt gern im Teich, so wie ein Frosch.
      en: A newt is a little animal with four short legs and a long tail. It likes ponds, just as frogs do.
  crayfish:
    word: {de: Flusskrebs, en: crayfish}
    also: {de: [Flusskrebse, Krebs]}
    means:
      de: Ein Flusskrebs ist ein kleines Tier mit harter Schale, das im Wasser wohnt. Vorn hat er zwei Scheren zum Zwicken.
      en: A crayfish is a little river animal with a hard shell. It has two claws for pinching, like a crab.
  bait:
    word: {de: Köder, en: bait}
    means:
      de: Ein Köder ist ein Happen Futter, der ein Tier anlocken soll. Beim Angeln hängt er am Haken.
      en: Bait is a bit of food that makes an animal come closer. When you go fishing, you put it on the hook.
  coax:
    word: {de: anlocken, en: coax}
    also: {de: [locken, lockt], en: [coaxing, tempt]}
    means:
      de: Anlocken heißt jemanden dazu bringen, dass er näher kommt. Bei Tieren geht das gut mit etwas Leckerem.
      en: To coax is to get someone to do something by being gentle and kind. With animals, a tasty snack helps.
  reeds:
    word: {de: Schilf, en: reeds}
    also: {en: [reed, reed bed]}
    means:
      de: Schilf ist sehr hohes Gras, das am Rand vom Wasser wächst. Es raschelt im Wind.
      en: Reeds are very tall grasses that grow at the edge of the water. They rustle in the wind.
  thatch:
    word: {de: Schilfdach, en: thatch}
    also: {en: [thatched]}
    means:
      de: Ein Schilfdach ist ein Dach aus ganz vielen trockenen Halmen. Sie liegen so dicht, dass kein Regen durchkommt.
      en: Thatch is a roof made of lots and lots of dry stalks. They are packed so tightly that the rain can't get in.
  smokehouse:
    word: {de: Räucherkammer, en: smokehouse}
    also: {de: [räuchern, Räucherfisch]}
    means:
      de: Eine Räucherkammer ist eine kleine Hütte voller Rauch. Man hängt Fisch hinein, dann schmeckt er würzig und bleibt lange gut.
      en: A smokehouse is a little hut full of smoke. Fish is hung up inside, so it tastes smoky and stays good for longer.
  washtub:
    word: {de: Zuber, en: washtub}
    also: {de: [Waschzuber], en: [washtubs]}
    means:
      de: Ein Zuber ist eine große Wanne, meistens aus Holz. Darin hat man früher die Wäsche gewaschen und gebadet.
      en: A washtub is like a very big, wide bucket. People washed their clothes in one before there were washing machines.
  hammock:
    word: {de: Hängematte, en: hammock}
    means:
      de: Eine Hängematte ist ein großes Tuch, das zwischen zwei Bäumen hängt. Du kannst dich hineinlegen und schaukeln.
      en: A hammock is a cloth bed that hangs between two trees. You can lie in it and swing.
  prescribe:
    word: {de: verschreiben, en: prescribe}
    also: {de: [verschreibt, verschrieben, verordnet], en: [prescribes, prescribed]}
    means:
      de: Verschreiben heißt, die Ärztin schreibt auf, was dich gesund macht. Zum Beispiel Hustensaft.
      en: Prescribe is what a doctor does when she writes down what will make you better. It might be cough medicine.
  nap:
    word: {de: Nickerchen, en: nap}
    also: {en: [naps]}
    means:
      de: Ein Nickerchen ist ein kurzer Schlaf mitten am Tag. Augen zu, und bald bist du wieder munter.
      en: A nap is a short sleep in the daytime. You shut your eyes, and soon you feel bouncy again.
  fee:
    word: {de: Gebühr, en: fee}
    also: {de: [Honorar, gebührenfrei]}
    means:
      de: Eine Gebühr ist Geld, das man bezahlen muss. Dafür tut jemand etwas für einen oder erlaubt etwas.
      en: A fee is money you have to pay. In return, somebody does a job for you or lets you do something.
  provisions:
    word: {de: Proviant, en: provisions}
    also: {de: [Reiseproviant]}
    means:
      de: Proviant ist das Essen und Trinken für unterwegs. Zum Beispiel Brote und ein Apfel im Rucksack.
      en: Provisions are the food and drink you take on a trip. Sandwiches and an apple in your bag, perhaps.
  down:
    word: {de: Daunen, en: down}
    means:
      de: Daunen sind die kleinsten, weichsten Federn von einem Vogel. Sie halten wunderbar warm.
      en: Down is the name for a bird's smallest, softest feathers. They are wonderfully warm.
  hamper:
    word: {de: Picknickkorb, en: hamper}
    means:
      de: Ein Picknickkorb ist ein Korb mit Deckel. Darin trägst du das Essen nach draußen auf die Wiese.
      en: A hamper is a big basket with a lid. You can carry a whole picnic in it.
  loft:
    word: {de: Dachboden, en: loft}
    means:
      de: Der Dachboden ist der Raum ganz oben im Haus, gleich unter dem Dach. Da stehen oft alte Sachen.
      en: A loft is the space at the very top of a house, just under the roof. Old things are often kept up there.
  cellar:
    word: {de: Keller, en: cellar}
    also: {de: [Eiskeller], en: [ice cellar]}
    means:
      de: Ein Keller ist ein Raum unter dem Haus, in der Erde. Dort bleibt es sogar im Sommer kühl.
      en: A cellar is a room under the ground, below a house. It stays cool there, even in summer.
  souvenir:
    word: {de: Andenken, en: souvenir}
    also: {en: [souvenirs, keepsakes]}
    means:
      de: Ein Andenken ist ein kleines Ding, das dich an etwas Schönes erinnert. Zum Beispiel eine Muschel aus den Ferien.
      en: A souvenir is a little thing you keep to remember a place or a day. A shell from the seaside is one.
  bet:
    word: {de: wetten, en: bet}
    also: {de: [wette, wettet, wettest, gewettet], en: [bets]}
    means:
      de: Wetten ist ein Ratespiel, bei dem einer sagt, das klappt, und der andere sagt, das klappt nicht. Wer recht hat, gewinnt.
      en: To bet is to say what you think will happen, when somebody else thinks it won't. Whoever is right wins.
  builders-yard:
    word: {de: Bauhof, en: builders' yard}
    means:
      de: Ein Bauhof ist der Platz, wo Bauleute ihre Sachen haben. Da liegen Bretter, Steine und Werkzeug.
      en: A builders' yard is where builders keep their things. It is full of wood, bricks and tools.
  mortar:
    word: {de: Mörtel, en: mortar}
    means:
      de: Mörtel ist ein grauer Brei, der beim Mauern zwischen die Steine kommt. Er wird hart und hält sie zusammen.
      en: Mortar is the grey paste that goes between bricks. It dries hard and sticks them together.
  ruins:
    word: {de: Ruine, en: ruin}
    also: {de: [Ruinen], en: [ruins]}
    means:
      de: Eine Ruine ist das, was von einem alten, kaputten Haus noch steht. Oft sind es nur ein paar Mauern ohne Dach.
      en: A ruin is what is left of an old, broken building. Often it is just some walls with no roof.
  explore:
    word: {de: erkunden, en: explore}
    also: {de: [erforschen, erforscht], en: [scout]}
    means:
      de: Erkunden heißt sich genau umsehen, wo man noch nie war. Du guckst in jede Ecke und entdeckst lauter Neues.
      en: To explore is to have a good look round somewhere new. You peep in every corner to see what is there.
  orchard:
    word: {de: Obstgarten, en: orchard}
    means:
      de: Ein Obstgarten ist ein Garten voller Bäume, an denen Früchte wachsen. Äpfel, Birnen oder Kirschen.
      en: An orchard is a garden full of fruit trees. Apples, pears or cherries grow there.
  prune:
    word: {de: Bäume schneiden, en: prune}
    also: {en: [pruned]}
    means:
      de: Bäume schneiden heißt ein paar Äste absägen. Dann kommt mehr Sonne hinein, und das Obst wächst besser.
      en: To prune a tree is to cut off some of its branches. That lets the sun in and helps the fruit grow.
  thicket:
    word: {de: Dickicht, en: thicket}
    also: {de: [Vogeldickicht, Dickichts], en: [bird thicket]}
    means:
      de: Ein Dickicht ist eine Stelle, an der viele Büsche ganz eng stehen. Du kommst kaum durch, aber Tiere verstecken sich gern darin.
      en: A thicket is lots of bushes growing close together. It is hard to get through, but lovely for animals to hide in.
  ivy:
    word: {de: Efeu, en: ivy}
    also: {de: [Efeuhäuschen]}
    means:
      de: Efeu ist eine Pflanze, die an Mauern und Bäumen hochklettert. Seine Blätter bleiben sogar im Winter grün.
      en: Ivy is a plant that climbs up walls and trees. Its leaves stay green even in winter.
  cottage:
    word: {de: Häuschen, en: cottage}
    means:
      de: Ein Häuschen ist ein kleines Haus. Es hat nur wenige Zimmer und ist schön gemütlich.
      en: A cottage is a small house in the country. It has only a few rooms, and is nice and cosy.
  dormouse:
    word: {de: Siebenschläfer, en: dormouse}
    also: {de: [Siebenschläfern], en: [dormice]}
    means:
      de: Ein Siebenschläfer sieht aus wie eine graue Maus mit buschigem Schwanz. Er verschläft den ganzen Winter und noch mehr.
      en: A dormouse is a little animal with big eyes and a furry tail. It curls up and sleeps all winter long.
  firefly:
    word: {de: Glühwürmchen, en: firefly}
    also: {en: [fireflies]}
    means:
      de: Ein Glühwürmchen ist ein kleiner Käfer, der im Dunkeln leuchtet. Sein Licht sitzt hinten am Bauch.
      en: A firefly is a little beetle that glows in the dark. Its light is at the end of its tummy.
  dumpling:
    word: {de: Kloß, en: dumpling}
    also: {de: [Klöße, Knödel, Knödelrezept, Knödelhütte, Knödelmeister], en: [dumplings]}
    means:
      de: Ein Kloß ist eine weiche Kugel zum Essen, aus Kartoffeln oder Brot. Man sagt auch Knödel dazu.
      en: A dumpling is a soft, warm ball of dough to eat. It is very good with gravy.
  magnifying-glass:
    word: {de: Lupe, en: magnifying glass}
    means:
      de: Eine Lupe ist ein rundes Glas mit einem Griff. Wenn du durchguckst, sehen kleine Sachen groß aus.
      en: A magnifying glass is a round piece of glass with a handle. Look through it, and tiny things seem big.
  investigate:
    word: {de: ermitteln, en: investigate}
    also: {de: [ermittelt], en: [investigates]}
    means:
      de: Ermitteln heißt herausfinden, was passiert ist. Man sucht Spuren und stellt ganz viele Fragen.
      en: To investigate is to try to find out what happened. You look for clues and ask lots of questions.
  detective:
    word: {de: Detektiv, en: detective}
    also: {de: [Sockendetektive], en: [detectives]}
    means:
      de: Ein Detektiv sucht nach Spuren und löst Rätsel. Er guckt ganz genau hin, bis er weiß, wer es war.
      en: A detective hunts for clues and solves puzzles. Detectives look very closely, until they know who did it.
  signpost:
    word: {de: Wegweiser, en: signpost}
    means:
      de: Ein Wegweiser ist ein Schild mit einem Pfeil. Er zeigt dir, wo es langgeht.
      en: A signpost is a pole with arrows on it. It shows you which way to go.
  till:
    word: {de: Kasse, en: till}
    also: {de: [Ladenkasse, Kassen]}
    means:
      de: Eine Kasse ist der Kasten, in dem ein Laden sein Geld hat. Dort bezahlst du.
      en: A till is the box where a shop keeps its money. It is where you go to pay.
  log:
    word: {de: Scheit, en: log}
    also: {en: [logs]}
    means:
      de: Ein Scheit ist ein Stück Holz fürs Feuer. Es ist so klein gehackt, dass es in den Ofen passt.
      en: A log is a thick piece of a tree that has been cut up. You can build with it, or put it on the fire.
  fair:
    word: {de: Jahrmarkt, en: fair}
    means:
      de: Ein Jahrmarkt ist ein großes Fest draußen, mit vielen Buden. Es gibt Musik, Spiele und etwas zum Naschen.
      en: A fair is a big party out of doors. There is music, and games to play, and good things to buy and eat.
  inn:
    word: {de: Gasthaus, en: inn}
    means:
      de: Ein Gasthaus ist ein Haus, in dem man Essen bestellen kann. Wer auf Reisen ist, bekommt dort auch ein Bett.
      en: An inn is a house where you can buy a meal. People on a long trip can sleep there too.
  drop-in:
    word: {de: einkehren, en: drop in}
    also: {en: [drop into]}
    means:
      de: Einkehren heißt unterwegs Pause machen und in ein Gasthaus gehen. Da isst und trinkt man etwas.
      en: To drop in is to pop inside for a little visit. Nobody falls down!
  stroll:
    word: {de: bummeln, en: stroll}
    means:
      de: Bummeln heißt ganz gemütlich herumgehen. Du hast viel Zeit und guckst dir alles an.
      en: To stroll is to walk along slowly. You have plenty of time to look at everything.
  inspector:
    word: {de: Prüfer, en: inspector}
    also: {de: [prüfen, prüft, geprüft, Flussprüfung], en: [inspect, inspects, inspecting]}
    means:
      de: Ein Prüfer guckt ganz genau nach, ob alles in Ordnung ist. Das ist seine Arbeit.
      en: An inspector looks at things very carefully, to check that they are just right. That is his job.
  form:
    word: {de: Formular, en: form}
    also: {de: [Antrag]}
    means:
      de: Ein Formular ist ein Blatt mit Fragen und leeren Kästchen zum Ausfüllen. Wenn man damit um etwas bittet, heißt es Antrag.
      en: A form is a piece of paper with questions on it. You write your answers in the empty boxes.
  irregular:
    word: {de: nicht vorgesehen, en: irregular}
    also: {de: [vorgesehen], en: [most irregular]}
    means:
      de: Nicht vorgesehen heißt, so war das nicht geplant. In den Regeln steht nichts davon.
      en: Irregular means not the way things are usually done. It isn't what the rules say.
  bunting:
    word: {de: Wimpel, en: bunting}
    also: {de: [Wimpelkette, Wimpeln]}
    means:
      de: Ein Wimpel ist eine kleine, bunte Fahne mit drei Ecken. Zum Fest hängt man ganz viele an eine Schnur.
      en: Bunting is lots of little, bright flags on a long string. You hang it up for a party.
  willow:
    word: {de: Weide, en: willow}
    means:
      de: Eine Weide ist ein Baum mit langen, biegsamen Zweigen, der gern am Wasser steht. Auch eine Wiese, auf der Tiere fressen, heißt Weide.
      en: A willow is a tree with long, bendy branches. It likes to grow beside water.
  juggle:
    word: {de: jonglieren, en: juggle}
    also: {de: [jongliert], en: [juggles, juggler]}
    means:
      de: Jonglieren heißt mehrere Bälle hochwerfen und wieder fangen, immer im Kreis. Keiner soll herunterfallen.
      en: To juggle is to keep throwing and catching several balls, round and round. You try not to drop any.
  band:
    word: {de: Kapelle, en: band}
    means:
      de: Eine Kapelle ist eine Gruppe von Leuten, die zusammen Musik machen. Auch eine ganz kleine Kirche heißt so.
      en: A band is a group of people who make music together. One might toot while another bangs a drum.
  mine:
    word: {de: Bergwerk, en: mine}
    means:
      de: Ein Bergwerk ist eine Art Höhle mit langen Gängen, tief im Berg. Dort graben Leute nach wertvollen Steinen.
      en: A mine is a place where people dig deep under the ground. They are looking for special rocks.
  miner:
    word: {de: Bergfrau, en: miner}
    also: {de: [Bergmann]}
    means:
      de: Eine Bergfrau arbeitet tief im Berg und hackt wertvolle Steine heraus. Sie hat einen Helm und eine Lampe.
      en: A miner works deep under the ground, digging out special rocks. Miners wear a helmet and carry a lamp.
  mine-tunnel:
    word: {de: Stollen, en: tunnel}
    also: {de: [Stollens]}
    means:
      de: Ein Stollen ist ein Gang, den jemand in den Berg gegraben hat. Der Kuchen zu Weihnachten heißt nur genauso.
      en: A tunnel is a long hole that you can go along. It runs under the ground or through a hill.
  seam:
    word: {de: Erzader, en: seam}
    also: {de: [Ader]}
    means:
      de: Eine Erzader ist ein Streifen im Felsen, in dem Eisen oder Silber steckt. Ein bisschen wie die Marmelade im Kuchen.
      en: A seam is a stripe of special rock inside a mountain, like the jam in a cake. The line where cloth is sewn together is a seam too.
  mine-railway:
    word: {de: Lorenbahn, en: mine railway}
    also: {de: [Lore]}
    means:
      de: Eine Lorenbahn ist eine kleine Eisenbahn für Steine. Ihre Wagen sehen aus wie Wannen und heißen Loren.
      en: A mine railway is a little train for rocks. Its trucks roll them out from under the ground.
  crystal:
    word: {de: Kristall, en: crystal}
    also: {de: [Leuchtkristall]}
    means:
      de: Ein Kristall ist ein Stein mit glatten Seiten und spitzen Ecken. Im Licht funkelt er wie Glas.
      en: A crystal is a stone with smooth sides and pointy corners. It sparkles in the light, like glass.
  greenhouse:
    word: {de: Gewächshaus, en: greenhouse}
    means:
      de: Ein Gewächshaus ist ein Haus aus Glas, nur für Pflanzen. Darin haben sie es hell und warm.
      en: A greenhouse is a glass house just for plants. It keeps them sunny and warm.
  spring:
    word: {de: Quelle, en: spring}
    means:
      de: Eine Quelle ist eine Stelle, an der Wasser von ganz allein aus der Erde kommt. So fängt ein Bach an.
      en: A spring is a place where water comes out of the ground all by itself. Spring is also the time after winter, when the flowers come.
  forge:
    word: {de: Schmiede, en: forge}
    also: {de: [schmieden, schmiedet, Schmied]}
    means:
      de: Eine Schmiede ist eine Werkstatt mit einem sehr heißen Feuer. Darin wird Eisen weich, und man kann es mit dem Hammer formen.
      en: A forge is a workshop with a very hot fire. The fire makes iron soft, so it can be hammered into shape.
  echo:
    word: {de: Echo, en: echo}
    also: {de: [Echohöhle], en: [echoes]}
    means:
      de: Ein Echo ist deine eigene Stimme, die zu dir zurückkommt. Du rufst hallo, und vom Berg ruft es auch hallo.
      en: An echo is your own voice bouncing back to you. You shout hello, and you hear hello again.
  leak:
    word: {de: Leck, en: leak}
    also: {en: [leaks]}
    means:
      de: Ein Leck ist ein Loch, durch das Wasser kommt, wo es nicht hinsoll. Tropf, tropf, tropf.
      en: A leak is a hole that lets water through where it shouldn't go. Drip, drip, drip.
  ladle:
    word: {de: Kelle, en: ladle}
    also: {de: [Suppenkelle]}
    means:
      de: Eine Kelle ist ein großer, tiefer Löffel mit langem Stiel. Damit kommt die Suppe aus dem Topf in den Teller.
      en: A ladle is a big, deep spoon with a long handle. It scoops soup out of the pot and into your bowl.
  lime-tree:
    word: {de: Linde, en: lime tree}
    also: {en: [lime]}
    means:
      de: Eine Linde ist ein Baum mit Blättern wie kleine Herzen. Im Sommer duften ihre Blüten süß.
      en: A lime tree is a tree with leaves like little hearts and flowers that smell sweet. This kind doesn't grow the sour green fruit.
  deer-feeder:
    word: {de: Futterkrippe, en: deer feeder}
    also: {de: [Krippe], en: [feeder]}
    means:
      de: Eine Futterkrippe ist ein Gestell aus Holz, in das man Heu legt. Dort können Tiere im Winter fressen.
      en: A deer feeder is a wooden stand filled with hay. Deer can eat from it in winter.
  snow-plough:
    word: {de: Schneepflug, en: snow plough}
    also: {en: [plough]}
    means:
      de: Ein Schneepflug hat vorn eine riesige Schaufel. Damit schiebt er den Schnee vom Weg.
      en: A snow plough has a huge shovel on the front. It pushes the snow off the road.
  landslide:
    word: {de: Erdrutsch, en: landslide}
    means:
      de: Ein Erdrutsch passiert, wenn viel Erde und viele Steine einen Berg hinunterrutschen. Unten liegt dann ein riesiger Haufen.
      en: A landslide is when lots of earth and rocks slip down a mountain. They end up in a huge heap.
  mountain-pass:
    word: {de: Pass, en: pass}
    also: {de: [Passweg], en: [mountain pass]}
    means:
      de: Ein Pass ist die Stelle, an der man am besten über die Berge kommt. Dort ist es nicht ganz so hoch.
      en: A pass is a way over the mountains. It goes between the tops, where it isn't quite so high.
  bellows:
    word: {de: Blasebalg, en: bellows}
    means:
      de: Ein Blasebalg ist ein Beutel zum Pusten. Du drückst ihn zusammen, und vorn zischt Luft heraus.
      en: Bellows are a kind of bag for blowing. You squeeze them, and out comes a puff of air.
  office:
    word: {de: Amt, en: office}
    also: {de: [Amtshäuschen, Dorfamt, amtlich]}
    means:
      de: Ein Amt ist ein Haus mit Schreibtischen und viel Papier. Dort fragen die Leute, wenn sie eine Erlaubnis brauchen.
      en: An office is a room where people work at desks. There is lots of writing, and lots of paper.
  village-meeting:
    word: {de: Dorfrat, en: meeting}
    also: {de: [Sitzung]}
    means:
      de: Der Dorfrat ist eine Runde von Leuten aus dem Dorf. Sie reden und entscheiden, was gemacht wird.
      en: A meeting is when people sit down together to talk. Then they decide what to do.
  barn:
    word: {de: Scheune, en: barn}
    also: {de: [Scheunentheater, Heuscheune]}
    means:
      de: Eine Scheune ist ein großes Haus auf dem Bauernhof. Darin bleiben Heu und Stroh trocken.
      en: A barn is a big building on a farm. It keeps the hay and the straw dry.
  dairy:
    word: {de: Käserei, en: dairy}
    also: {en: [cheese dairy]}
    means:
      de: Eine Käserei ist ein Haus, in dem aus Milch Käse gemacht wird. Das riecht man schon an der Tür.
      en: A dairy is a place where milk is made into cheese and butter.
  quarrel:
    word: {de: Streit, en: quarrel}
    also: {de: [Streitzaun, streiten], en: [quarrels]}
    means:
      de: Streit gibt es, wenn zwei böse aufeinander sind und schimpfen. Danach kann man sich wieder vertragen.
      en: A quarrel is when people get cross and argue. Afterwards, they can make friends again.
  making-up:
    word: {de: Versöhnung, en: making up}
    also: {de: [Versöhnungstisch], en: [making-up, making-up table]}
    means:
      de: Versöhnung heißt, dass man sich nach einem Streit wieder verträgt. Das fühlt sich gut an.
      en: Making up is being friends again after you have been cross with each other. It feels good.
  flood:
    word: {de: Hochwasser, en: flood}
    means:
      de: Hochwasser gibt es, wenn ein Fluss zu voll wird und überläuft. Dann steht Wasser auf Wiesen und Wegen, bis es wieder abfließt.
      en: A flood is when a river gets too full and spills over. Water covers the fields and paths until it runs away again.
  flood-wall:
    word: {de: Deich, en: flood wall}
    means:
      de: Ein Deich ist ein langer Hügel oder eine dicke Mauer am Wasser. Er hält das Wasser von den Häusern fern.
      en: A flood wall is a long, strong wall beside a river. It keeps the water away from the houses.
  driftwood:
    word: {de: Treibholz, en: driftwood}
    also: {de: [Treibgut]}
    means:
      de: Treibholz ist Holz, das im Wasser angeschwommen kommt. Oft ist es ganz glatt gewaschen.
      en: Driftwood is wood that comes floating along in the water. Often it has been washed quite smooth.
  cog:
    word: {de: Zahnrad, en: cog}
    also: {de: [Zahnräder], en: [cogs]}
    means:
      de: Ein Zahnrad ist ein Rad mit lauter Zacken am Rand. Wenn es sich dreht, dreht es das nächste mit.
      en: A cog is a wheel with little teeth all round the edge. When it turns, it makes the next one turn too.
  turret:
    word: {de: Turm, en: turret}
    means:
      de: Ein Turm ist ein hohes, schmales Haus oder ein Teil davon. Von oben kannst du weit gucken.
      en: A turret is a little tower on top of a house or a castle. You can see a long way from up there.
  ear-trumpet:
    word: {de: Hörrohr, en: ear trumpet}
    means:
      de: Ein Hörrohr sieht aus wie eine Tröte, aber man hält es ans Ohr. Dann klingen leise Sachen lauter.
      en: An ear trumpet looks like a horn, but you hold it to your ear. It makes quiet sounds louder.
  drought:
    word: {de: Dürre, en: drought}
    means:
      de: Eine Dürre ist eine lange, lange Zeit ohne Regen. Die Erde wird ganz trocken, und die Pflanzen haben Durst.
      en: A drought is a long, long time with no rain. The ground dries out, and the plants get thirsty.
  trickle:
    word: {de: Rinnsal, en: trickle}
    means:
      de: Ein Rinnsal ist ein ganz dünner Bach. Da fließt nur ein kleines bisschen Wasser.
      en: A trickle is a very thin stream. Only a tiny bit of water runs along.
  plunger:
    word: {de: Pümpel, en: plunger}
    means:
      de: Ein Pümpel ist ein Stock mit einer Glocke aus Gummi. Wenn das Wasser nicht abläuft, macht er das Rohr wieder frei, plopp.
      en: A plunger is a stick with a rubber cup on the end. When a sink is blocked, it sucks it clear with a pop.
  tailor:
    word: {de: Schneiderin, en: tailor}
    also: {de: [Schneiderei], en: [tailor's, tailor's shop]}
    means:
      de: Eine Schneiderin näht Hosen, Jacken und Kleider. Vorher misst sie dich, damit alles passt.
      en: A tailor sews trousers, coats and dresses. She measures you first, so that everything fits.
  silk:
    word: {de: Seide, en: silk}
    also: {de: [Seidenballon]}
    means:
      de: Seide ist ein ganz leichter, glatter Stoff, der schön glänzt. Den Faden dafür machen Raupen.
      en: Silk is a very light, smooth, shiny cloth. Its thread is made by caterpillars.
  patchwork:
    word: {de: Flicken, en: patchwork}
    also: {de: [Flickenballon]}
    means:
      de: Ein Flicken ist ein kleines Stück Stoff. Man näht ihn auf ein Loch, oder man näht viele zu etwas Großem zusammen.
      en: Patchwork is lots of different bits of cloth, sewn together to make one big piece.
  cradle:
    word: {de: Wiege, en: cradle}
    means:
      de: Eine Wiege ist ein kleines Bett für ein Baby. Man kann es sanft hin und her schaukeln.
      en: A cradle is a little bed for a baby. It rocks gently from side to side.
  telescope:
    word: {de: Fernrohr, en: telescope}
    means:
      de: Ein Fernrohr ist ein langes Rohr zum Durchgucken. Was weit weg ist, sieht darin ganz nah aus.
      en: A telescope is a long tube to look through. It makes faraway things seem close.
  summit:
    word: {de: Gipfel, en: summit}
    means:
      de: Der Gipfel ist die Spitze von einem Berg. Höher geht es dort nicht.
      en: The summit is the very top of a mountain. There is no more up to climb.
  dovecote:
    word: {de: Taubenschlag, en: dovecote}
    means:
      de: Ein Taubenschlag ist ein Häuschen für Tauben. Es hat kleine Löcher zum Rein- und Rausfliegen.
      en: A dovecote is a little house for pigeons and doves. It has small doors for flying in and out.
  carrier-pigeon:
    word: {de: Brieftaube, en: carrier pigeon}
    also: {de: [Brieftauben], en: [carrier pigeons]}
    means:
      de: Eine Brieftaube ist ein Vogel, der immer nach Hause findet. Dabei kann sie einen winzigen Brief am Bein mitnehmen.
      en: A carrier pigeon is a bird that is very good at finding its way home. It can take a tiny letter along on its leg.
  marmot:
    word: {de: Murmeltier, en: marmot}
    also: {de: [Murmeltiere], en: [marmots]}
    means:
      de: Ein Murmeltier ist ein rundes Tier mit dickem Fell, das hoch in den Bergen wohnt. Es gräbt Höhlen und kann laut pfeifen.
      en: A marmot is a round, furry animal that lives high in the mountains. It digs holes and can whistle loudly.
  goatherd:
    word: {de: Hirte, en: goatherd}
    also: {de: [Hirten], en: [goatherd's]}
    means:
      de: Ein Hirte passt auf Ziegen oder Schafe auf. Er bringt sie dorthin, wo gutes Gras wächst.
      en: A goatherd is someone who looks after goats. He takes them to where the good grass grows.
  baby-goat:
    word: {de: Zicklein, en: baby goat}
    means:
      de: Ein Zicklein ist ein Ziegenkind. Es meckert und hüpft gern herum.
      en: A baby goat is called a kid. It bleats, and it loves to jump about.
  clockwork:
    word: {de: Uhrwerk, en: clockwork}
    means:
      de: Ein Uhrwerk ist eine Maschine aus vielen kleinen Rädern, so wie in einer Uhr. Man zieht es auf, und dann läuft es von allein.
      en: Clockwork is lots of little wheels, like the ones inside a clock. You wind it up, and it goes by itself.
  cable-car:
    word: {de: Seilbahn, en: cable car}
    means:
      de: Eine Seilbahn hängt an einem dicken Seil hoch in der Luft. Du steigst ein und schwebst den Berg hinauf.
      en: A cable car hangs from a strong rope, high in the air. You climb in, and it carries you up the mountain.
  lighthouse:
    word: {de: Leuchtturm, en: lighthouse}
    means:
      de: Ein Leuchtturm ist ein Turm am Wasser mit einer hellen Lampe obendrauf. Er zeigt den Schiffen nachts den Weg.
      en: A lighthouse is a tower by the water with a bright lamp on top. It shows boats the way at night.
  caravan:
    word: {de: Karawane, en: caravan}
    means:
      de: Eine Karawane ist eine lange Reihe von Leuten und Tieren. Sie reisen zusammen weit durchs Land.
      en: A caravan is a long line of people and animals going on a journey together. A little home on wheels is a caravan too.
  airship:
    word: {de: Luftschiff, en: airship}
    also: {de: [Luftschiffe]}
    means:
      de: Ein Luftschiff ist ein riesiger, langer Ballon, den man lenken kann. Unten sitzen die Leute und fliegen mit.
      en: An airship is a huge, long balloon that you can steer. People ride along underneath.
  statue:
    word: {de: Denkmal, en: statue}
    also: {de: [Gänsedenkmal]}
    means:
      de: Ein Denkmal ist eine große Figur, oft aus Stein. Man stellt es auf, damit alle an jemanden denken.
      en: A statue is a person or an animal made out of stone or metal. It helps everyone remember them.
  long-table:
    word: {de: Tafel, en: long table}
    means:
      de: Eine Tafel ist ein langer Tisch, schön gedeckt für ein Fest. Auch ein Schild heißt so, und das große Brett zum Schreiben in der Schule.
      en: A long table is a table with room for lots and lots of people. Everybody can eat together.
  auction:
    word: {de: versteigern, en: auction}
    means:
      de: Versteigern heißt, alle rufen, wie viel sie für etwas bezahlen wollen. Wer am meisten gibt, bekommt es.
      en: An auction is a way of selling something. People call out what they will pay, and whoever says the most gets it.
  lantern:
    word: {de: Lampion, en: lantern}
    also: {de: [Lampions, Laterne, Laternen], en: [lanterns]}
    means:
      de: Ein Lampion ist eine bunte Laterne aus Papier oder Stoff. Innen leuchtet ein kleines Licht.
      en: A lantern is a light with a cover round it, so the wind can't blow it out. You can carry it or hang it up.
  bow:
    word: {de: Knicks, en: bow}
    also: {de: [verbeugen, verbeugt, verbeugst], en: [bows, take a bow]}
    means:
      de: Ein Knicks ist ein feiner Gruß, bei dem du kurz die Knie beugst. Beim Verbeugen neigst du dich nach vorn.
      en: To bow is to bend forwards, as a very polite hello or thank you.
  skittles:
    word: {de: Kegelbahn, en: skittles}
    also: {de: [Kegel, kegeln], en: [skittle, skittle alley]}
    means:
      de: Auf einer Kegelbahn stehen neun Figuren aus Holz. Du rollst eine Kugel und wirfst möglichst viele um.
      en: Skittles are nine wooden pins. You roll a ball, and knock over as many as you can.
  millstone:
    word: {de: Mühlstein, en: millstone}
    means:
      de: Ein Mühlstein ist ein großer, runder Stein mit einem Loch. Er dreht sich und mahlt Körner zu Mehl.
      en: A millstone is a big round stone with a hole in it. It turns, and grinds grain into flour.
  pedal-boat:
    word: {de: Tretboot, en: pedal boat}
    also: {en: [pedalo]}
    means:
      de: Ein Tretboot ist ein Boot mit Pedalen. Du strampelst wie beim Radfahren, und es fährt los.
      en: A pedal boat has pedals like a bicycle. You push them round, and off it goes.
