# Everyone who speaks. Players can ask for `about` at any time, so it gives nothing away.
# docs/cast.md explains `manner`.
people:
  otto:
    name: {de: Otto, en: Otto}
    also: {de: [der Fährmann, der alte Mann], en: [the ferryman, the old man]}
    voice: old-man
    manner: {pitch: -1, size: 1, pace: -1, melody: -1}
    about:
      de: Otto ist der alte Fährmann. Er war schon vor allen anderen hier und hat immer einen kalten Fuß.
      en: Otto is the old ferryman. He was here before anyone else, and one of his feet is always cold.
  rosa:
    name: {de: Rosa, en: Rosa}
    also: {de: [die Bäckerin, Milas Mama], en: [the baker, Mila's mum]}
    voice: woman
    manner: {size: 1, melody: 1}
    about:
      de: Rosa ist die Bäckerin und Milas Mama. Was ihr auch misslingt, es gehört so.
      en: Rosa is the baker, and Mila's mum. However it comes out, it's meant to be like that.
  mila:
    name: {de: Mila, en: Mila}
    voice: girl
    manner: {pitch: 1, pace: 2, melody: 2}
    about:
      de: Mila ist Rosas Tochter. Sie hat immer einen Plan.
      en: Mila is Rosa's daughter. She always has a plan.
  pablo:
    name: {de: Pablo, en: Pablo}
    also: {de: [der Händler], en: [the trader]}
    voice: man
    manner: {pitch: 2, size: -1, pace: 3, melody: 3}
    about:
      de: Pablo ist der Händler mit dem Esel. Bei ihm ist alles fast wie neu.
      en: Pablo is the trader with the donkey. Everything he sells is nearly new.
  frida:
    name: {de: Frida, en: Frida}
    also: {de: [die Erfinderin], en: [the inventor]}
    voice: woman
    manner: {pitch: 2, size: -1, pace: 3, melody: 2}
    about:
      de: Frida ist Erfinderin. Wenn es knallt, war das nur der Test.
      en: Frida is an inventor. If it goes bang, that was only the test.
  bruno:
    name: {de: Bruno, en: Bruno}
    also: {de: [der Imker, der Bienenmann], en: [the beekeeper, the bee man]}
    voice: man
    manner: {pitch: -3, size: 3, pace: -2, melody: -2}
    about:
      de: Bruno ist der Imker. Er ist groß wie ein Schrank und sehr schüchtern.
      en: Bruno keeps bees. He is as big as a wardrobe and very shy.
  leo:
    name: {de: Leo, en: Leo}
    also: {de: [der Geiger], en: [the fiddler]}
    voice: man
    manner: {pitch: 1, size: -2, melody: 2}
    about:
      de: Leo spielt Geige. Er kann genau ein Lied.
      en: Leo plays the fiddle. He knows exactly one tune.
  nora:
    name: {de: Nora, en: Nora}
    also: {de: [die Gärtnerin], en: [the gardener]}
    voice: woman
    manner: {pitch: -2, size: -1, melody: -2}
    about:
      de: Nora ist Gärtnerin. Sie redet mit dem Gemüse, und zwar streng.
      en: Nora is a gardener. She talks to the vegetables, firmly.
  wanda:
    name: {de: Wanda, en: Wanda}
    also: {de: [Käpten Wanda, die Kapitänin, Timos Oma], en: [Captain Wanda, the captain, Timo's grandma]}
    voice: old-woman
    manner: {pitch: -1, size: 2, pace: 1, melody: 3}
    about:
      de: Käpten Wanda ist Timos Oma. Ihre Geschichten werden bei jedem Erzählen größer.
      en: Captain Wanda is Timo's grandma. Her stories grow with every telling.
  timo:
    name: {de: Timo, en: Timo}
    voice: boy
    manner: {pitch: -1, pace: -1, melody: -2}
    about:
      de: Timo ist Wandas Enkel. Er führt eine Liste mit allem, was gefährlich ist.
      en: Timo is Wanda's grandson. He keeps a list of everything that is dangerous.
  amina:
    name: {de: Amina, en: Amina}
    also: {de: [Doktor Amina, die Ärztin], en: [Doctor Amina, the doctor]}
    voice: woman
    manner: {pitch: -1, size: 2, pace: -2}
    about:
      de: Amina ist die Ärztin. Meistens verschreibt sie ein Nickerchen.
      en: Amina is the doctor. She mostly prescribes a nap.
  felix:
    name: {de: Felix, en: Felix}
    also: {de: [der Maler], en: [the painter]}
    voice: man
    manner: {pitch: -1, size: -2, pace: -2, melody: 2}
    about:
      de: Felix ist Maler. Er hat nur Blau.
      en: Felix is a painter. He only has blue.
  selma:
    name: {de: Selma, en: Selma}
    also: {de: [die Bootsbauerin], en: [the boat builder]}
    voice: woman
    manner: {pitch: -3, size: 2, pace: -1, melody: -2}
    about:
      de: Selma baut Boote. Sie klopft auf alles und sagt dann, ob es schwimmt.
      en: Selma builds boats. She knocks on things and tells you whether they float.
  hugo:
    name: {de: Hugo, en: Hugo}
    also: {de: [der lange Baumeister], en: [the tall builder]}
    voice: man
    manner: {pitch: 3}
    about:
      de: Hugo ist der lange Baumeister und Edgars Bruder. Er schwört auf Holz.
      en: Hugo is the tall builder, Edgar's brother. He swears by wood.
  edgar:
    name: {de: Edgar, en: Edgar}
    also: {de: [der runde Baumeister], en: [the round builder]}
    voice: man
    manner: {pitch: -2, size: 2, pace: 1}
    about:
      de: Edgar ist der runde Baumeister und Hugos Bruder. Er schwört auf Stein.
      en: Edgar is the round builder, Hugo's brother. He swears by stone.
  paula:
    name: {de: Paula, en: Paula}
    also: {de: [die Postbotin, die Briefträgerin], en: [the postwoman, the post lady]}
    voice: woman
    manner: {pitch: 3, size: -2, pace: 3}
    about:
      de: Paula bringt die Post. Sie rennt immer und weiß schon, was drinsteht.
      en: Paula brings the post. She always runs, and she already knows what it says.
  pingel:
    name: {de: Herr Pingel, en: Mister Pingle}
    also: {de: [Pingel, der Prüfer], en: [Pingle, the inspector]}
    voice: man
    manner: {pitch: 1, size: -3, pace: -1, melody: -3}
    about:
      de: Herr Pingel ist Prüfer und stammt aus Oberfein. Er hat für alles einen Stempel.
      en: Mister Pingle is an inspector from Upper Posh. He has a stamp for everything.
  samir:
    name: {de: Samir, en: Samir}
    also: {de: [der Koch], en: [the cook]}
    voice: man
    manner: {size: 3, pace: 1, melody: 2}
    about:
      de: Samir kocht im Gasthaus. Er findet, dass alle zu wenig essen.
      en: Samir is the cook at the inn. He thinks nobody eats enough.
  lena:
    name: {de: Lena, en: Lena}
    also: {de: [die Wirtin], en: [the innkeeper]}
    voice: woman
    manner: {pitch: -2, size: 1, pace: 2, melody: 2}
    about:
      de: Lena ist die Wirtin und Samirs Frau. Sie wettet auf alles, immer um einen Knopf.
      en: Lena runs the inn and is married to Samir. She will bet a button on anything.
  zora:
    name: {de: Zora, en: Zora}
    also: {de: [die Zirkusfrau], en: [the juggler]}
    voice: woman
    manner: {pitch: 1, size: -2, pace: 2, melody: 3}
    about:
      de: Zora kommt vom Zirkus. Was man ihr gibt, damit jongliert sie.
      en: Zora comes from the circus. Whatever you hand her, she juggles.
  viktor:
    name: {de: Viktor, en: Victor}
    also: {de: [der Uhrmacher], en: [the clockmaker]}
    voice: old-man
    manner: {pitch: 2, size: -2, pace: 3, melody: 1}
    about:
      de: Viktor ist Uhrmacher. Er selbst kommt immer zu spät.
      en: Victor makes clocks. He is always late.
  olga:
    name: {de: Olga, en: Olga}
    also: {de: [die Bergfrau], en: [the miner]}
    voice: old-woman
    manner: {pitch: 3, size: -3, pace: 2, melody: 1}
    about:
      de: Olga ist die Bergfrau. Sie ist sehr klein und sehr laut.
      en: Olga is the miner. She is very small and very loud.
  nino:
    name: {de: Nino, en: Nino}
    voice: boy
    manner: {pitch: 3, size: -2, pace: -2, melody: 1}
    about:
      de: Nino ist der Sohn von Lena und Samir. Seine Suppenkelle gibt er nicht her.
      en: Nino is Lena and Samir's son. He never lets go of his ladle.
  linus:
    name: {de: Linus, en: Linus}
    also: {de: [der Lehrer], en: [the teacher]}
    voice: man
    manner: {pace: -2}
    about:
      de: Linus ist der Lehrer. Er weiß alles, nur nicht, wo seine Brille ist.
      en: Linus is the teacher. He knows everything except where his glasses are.
  yuki:
    name: {de: Yuki, en: Yuki}
    also: {de: [die Forscherin, die Sternguckerin], en: [the scientist, the stargazer]}
    voice: woman
    manner: {pitch: 2, size: -1, pace: -3, melody: -2}
    about:
      de: Yuki erforscht Wetter und Sterne. Sie steht abends auf und sagt guten Morgen.
      en: Yuki studies the weather and the stars. She gets up at dusk and says good morning.
  karla:
    name: {de: Karla, en: Carla}
    also: {de: [die Schauspielerin], en: [the actress]}
    voice: woman
    manner: {size: 3, pace: -2, melody: 3}
    about:
      de: Karla ist Schauspielerin. Sie fällt gern in Ohnmacht, wenn jemand zuschaut.
      en: Carla is an actress. She likes to faint when somebody is watching.
  anton:
    name: {de: Anton, en: Anton}
    also: {de: [der Käser, der Käsemann], en: [the cheesemaker, the cheese man]}
    voice: man
    manner: {pitch: -2, pace: -3, melody: -1}
    about:
      de: Anton macht Käse. Er findet, dass alles noch etwas reifen muss.
      en: Anton makes cheese. He thinks everything needs to ripen a little longer.
  nadja:
    name: {de: Nadja, en: Nadia}
    also: {de: [die Schneiderin], en: [the tailor]}
    voice: woman
    manner: {pitch: 1, size: 1, pace: 2, melody: -2}
    about:
      de: Nadja ist Schneiderin. Sie misst jeden ab, der kurz stillhält.
      en: Nadia is a tailor. She measures anyone who stands still.
  lotta:
    name: {de: Lotta, en: Lotta}
    also: {de: [Milas Schwester], en: [Mila's sister]}
    voice: girl
    manner: {pitch: 3, size: -2, pace: -2, melody: 1}
    about:
      de: Lotta ist Milas kleine Schwester. Sie schläft am liebsten im Brotkorb.
      en: Lotta is Mila's little sister. She sleeps best in the bread basket.
  jonas:
    name: {de: Jonas, en: Jonas}
    also: {de: [der Ziegenhirte], en: [the goatherd]}
    voice: boy
    manner: {pitch: -3, size: 2, pace: 1, melody: 2}
    about:
      de: Jonas hütet Ziegen. Er sagt alles zweimal, weil er mit einem Echo aufgewachsen ist.
      en: Jonas herds goats. He says things twice, because he grew up with an echo.
  alma:
    name: {de: Alma, en: Alma}
    voice: old-woman
    manner: {pace: -1, melody: -1}
    about:
      de: Alma ist eine alte Dame mit einem ordentlichen Dickkopf.
      en: Alma is an old lady, and as stubborn as they come.
  countess:
    name: {de: die Gräfin, en: the Countess}
    also: {de: [Gräfin, die Gans], en: [Countess, the goose]}
    voice: creature
    manner: {pitch: 1, size: -2, pace: -1, melody: 3}
    about:
      de: Die Gräfin ist eine Gans. Sie glaubt, dass ihr das Tal gehört.
      en: The Countess is a goose. She believes she owns the valley.
  moment:
    name: {de: Moment, en: Moment}
    also: {de: [der Esel], en: [the donkey]}
    voice: creature
    manner: {pitch: -1, size: 2, pace: -3, melody: 2}
    about:
      de: Moment ist Pablos Esel. Er kommt gleich.
      en: Moment is Pablo's donkey. He'll be right with you.
  sofa:
    name: {de: Sofa, en: Sofa}
    also: {de: [der Hund], en: [the dog]}
    voice: creature
    manner: {pitch: -3, size: 3, pace: -3, melody: -2}
    about:
      de: Sofa heißt Ottos alter Hund. Der Name kommt vom vielen Liegen.
      en: Sofa is the name of Otto's old dog. It comes from all the lying down.
  flash:
    name: {de: Blitz, en: Flash}
    also: {de: [die Schnecke], en: [the snail]}
    voice: creature
    manner: {pitch: 3, size: -3, pace: -3, melody: -2}
    about:
      de: Blitz ist Milas Schnecke. Er will zum Salat.
      en: Flash is Mila's snail. His heart is set on the lettuce.
  boss:
    name: {de: der Chef, en: the Boss}
    also: {de: [der Biber], en: [the beaver]}
    voice: creature
    manner: {pitch: -1, size: 1, pace: 2, melody: -2}
    about:
      de: Der Chef ist ein Biber. Er prüft jedes Bauwerk mit den Zähnen.
      en: The Boss is a beaver. He inspects every building with his teeth.
  uncle:
    name: {de: Onkel Walter, en: Uncle Walter}
    also: {de: [Walter, der Wels], en: [Walter, the catfish]}
    voice: creature
    manner: {pitch: -3, size: 3, pace: -1, melody: 1}
    about:
      de: Onkel Walter ist der dickste Fisch im See. Er trägt einen Schnurrbart.
      en: Uncle Walter is the fattest fish in the lake. He has a moustache.
  river:
    name: {de: der Fluss, en: the river}
    voice: creature
    manner: {pitch: 3, size: 1, pace: 1}
    about:
      de: Der Fluss kommt aus dem Berg. Warum er Schluckauf bekommen hat, ist das große Rätsel des Tals.
      en: The river comes out of the mountain. How it got the hiccups is the valley's great riddle.
