# What the family has found out. A clue waits for the decision that follows its scene, and later ones replace earlier ones.
mysteries:
  hiccup:
    name: {de: der Schluckauf, en: the hiccup}
    also:
      de: [der Fluss, das Rätsel, das Geheimnis, das Hicksen, der Hickser]
      en: [the hiccups, the river, the mystery, the riddle, the secret]
    clues:
      - if:
          any: [{chose: y1-cure.scare}, {chose: y1-cure.sugar}, {chose: y1-cure.pat}]
          at_most: {year: 7}
          not: {any: [{chose: y7-trippers.bottles}, {chose: y7-trippers.listen}]}
        de: Jeden Mittag hickst der Fluss. Otto sagt, das ging schon vierzig Jahre so, bevor ihr kamt.
        en: Every noon, the river hiccups. Otto says it began forty years before you came.
      - if:
          any: [{chose: y7-trippers.bottles}, {chose: y7-trippers.listen}]
          not: {any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]}
        de: Der Schluckauf ist immer leiser geworden.
        en: The hiccup has been getting fainter and fainter.
      - if:
          any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: Erst wurde der Schluckauf leiser. Dann hat er ganz aufgehört.
        en: First the hiccup grew faint. Then it stopped altogether.
      - if: {read: 7.11, not: {any: [{chose: knock.sing}, {chose: knock.drum}]}}
        de: Frida ist getaucht. Der Schluckauf kommt nicht von unten, sondern von hinten.
        en: Frida went under to look. The hiccup comes from behind, not from below.
      - if: {at_least: {year: 2}, not: {any: [{chose: tub.machine}, {chose: tub.turns}]}}
        de: "Rosas Oma sagte immer: Wer Schluckauf hat, an den denkt jemand."
        en: "Rosa's granny used to say: Hiccups mean somebody is thinking of you."
      - if:
          any: [{chose: y2-ten-minutes.gauge}, {chose: y2-ten-minutes.pudding}, {chose: y2-ten-minutes.wager}]
          not: {any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]}
        de: Sonntags hickst es zehn Minuten später. Aber Flüsse schlafen nicht aus.
        en: On Sundays the hiccup is ten minutes late. But rivers don't have a lie-in.
      - if:
          any: [{chose: y3-notebook.frida}, {chose: y3-notebook.otto}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: Im alten Dorf lag ein Heft voller Hebel und Eimer.
        en: In the old village was a notebook full of levers and buckets.
      - if:
          any: [{chose: knock.sing}, {chose: knock.drum}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: Der Fluss fließt quer durch den Berg. Dahinter hat es kurz vor Mittag geknarrt, und jemand hat gesummt.
        en: The river runs right through the mountain. Just before noon, something creaked back there, and somebody hummed.
      - if:
          any: [{chose: otto-secret.tell}, {chose: otto-secret.keep}]
          not: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}
        de: Ottos Schwester Alma ist vor langer Zeit über den Berg gezogen.
        en: Otto's sister Alma went over the mountain long ago.
      - if:
          any: [{chose: y8-first-step.scout}, {chose: y8-first-step.collect}, {chose: y8-first-step.signal}]
          not: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}
        de: Hinter dem Gipfel hat Yuki Rauch gesehen.
        en: Yuki has seen smoke behind the summit.
      - if:
          any: [{chose: first-word.sorry}, {chose: first-word.foot}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: Hinter dem Berg habt ihr Alma gefunden. Sie trägt einen Arm in der Schlinge.
        en: Behind the mountain you found Alma. She has one arm in a sling.
      - if: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: Ihr habt das Rätsel gelöst! Hinter dem Berg hat Alma jeden Mittag einen riesigen Bottich ausgekippt. Denn wer Schluckauf hat, an den denkt jemand. Das sollte Otto wissen. Dann wollte ihre Schulter nicht mehr.
        en: You have solved it! Every noon, behind the mountain, Alma tipped out an enormous tub. Hiccups mean somebody is thinking of you, and she wanted Otto to know. Then her shoulder gave out.
      - if: {chose: tub.machine}
        de: Jetzt zieht ein Uhrwerk am Seil.
        en: Now clockwork pulls the rope.
      - if: {chose: tub.turns}
        de: Jetzt zieht ihr reihum am Seil und denkt an jemanden.
        en: Now you take turns to pull the rope, and think of somebody.

  socks:
    name: {de: die Socken, en: the socks}
    also:
      de: [die Socke, den Socken, der Strumpf, die Strümpfe, der Sockentag]
      en: [the sock, the left sock, Sock Day]
    clues:
      - if:
          any: [{chose: sock.flag}, {chose: sock.puppet}, {chose: sock.goose}]
          not: {any: [{chose: y2-sock-day.cake}, {chose: y2-sock-day.hop}]}
        de: Aus dem Berg kam eine neue linke Socke, rot und weiß. Otto ist ganz still geworden.
        en: A new left sock came out of the mountain, red and white. Otto went very quiet.
      - if:
          any: [{chose: y2-sock-day.cake}, {chose: y2-sock-day.hop}]
          not: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Die Socken kommen am Sockentag aus dem Berg. Sie sind rot und weiß, und es sind lauter linke.
        en: The socks come out of the mountain on Sock Day. They are red and white, and every one is a left.
      - if:
          any: [{chose: y3-notebook.frida}, {chose: y3-notebook.otto}]
          not: {any: [{chose: otto-secret.tell}, {chose: otto-secret.keep}]}
        de: Dieselbe rote Wolle lag in einer Truhe im alten Dorf.
        en: The same red wool lay in a chest in the old village.
      - if:
          any: [{chose: old-house.mend}, {chose: old-house.ivy}]
          not: {any: [{chose: otto-secret.tell}, {chose: otto-secret.keep}]}
        de: An der blauen Tür wurden zwei Kinder gemessen, O und A.
        en: Two children were measured at the blue door, O and A.
      - if:
          any: [{chose: y4-forty.study}, {chose: y4-forty.sit}]
          not: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Im Nest der Gräfin lagen vierzig Socken.
        en: There were forty socks in the Countess's nest.
      - if: {chose: y4-forty.study, not: {any: [{chose: otto-secret.tell}, {chose: otto-secret.keep}]}}
        de: Sie passen genau in Ottos Fußabdruck.
        en: They fit Otto's boot print exactly.
      - if:
          any: [{chose: otto-secret.tell}, {chose: otto-secret.keep}]
          not: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Die rechte trägt Otto. Seine Schwester Alma hat sie gestrickt, bevor sie über den Berg zog.
        en: Otto wears the right one. His sister Alma knitted it before she went over the mountain.
      - if:
          any: [{chose: half-sock.finish}, {chose: half-sock.keep}]
          not: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Der Sockentag ist Ottos Geburtstag. Die letzte Socke war nur halb fertig.
        en: Sock Day is Otto's birthday. The last sock was only half finished.
      - if:
          any: [{chose: y8-first-step.scout}, {chose: y8-first-step.collect}, {chose: y8-first-step.signal}]
          not: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Im Jahr darauf kam gar keine.
        en: The year after, none came at all.
      - if: {any: [{chose: y9-shoulder.goat}, {chose: y9-shoulder.chair}, {chose: y9-shoulder.gossip}]}
        de: Die Socken sind von Alma! Als sie fortzog, war erst Ottos rechte fertig. Also hat sie ihm zu jedem Geburtstag die linke geschickt. Nur waren die Gänse schneller.
        en: The socks are from Alma! When she left, she had only finished Otto's right one. So every birthday, she sent him the left. Only the geese got there first.
      - if: {any: [{chose: y10-boot.together}, {chose: y10-boot.tickle}]}
        de: Jetzt hat Otto beide an, und seine Füße sind warm.
        en: Now Otto is wearing both, and his feet are warm.

  tune:
    name: {de: Ottos Lied, en: Otto's tune}
    also:
      de: [das Lied, die Melodie, das Summen, das Pfeifen]
      en: [the tune, the song, Otto's song, the humming, the whistling]
    clues:
      - if: {any: [{at_least: {year: 2}}, {at_least: {year: 1, turn: 12}}]}
        then:
          - de: "Otto pfeift immer dasselbe Lied. Es fängt so an:"
            en: "Otto only ever whistles one tune. It starts like this:"
          - sound: tune-call
      - if: {chose: old-orchard.wild, not: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}}
        de: Eine Amsel im alten Dorf kann es auch.
        en: A blackbird in the old village knows it too.
      - if:
          any: [{chose: knock.sing}, {chose: knock.drum}]
          not: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}
        de: Tief im Berg habt ihr gehört, wie jemand es summt. Otto sagt, das war der Wind.
        en: Deep in the mountain, you heard somebody humming it. Otto says it was the wind.
      - if: {read: 4.51, not: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}}
        de: Aber er wusste, dass der letzte Ton schief war.
        en: But he knew that the last note was flat.
      - if: {any: [{chose: first-word.sorry}, {chose: first-word.foot}]}
        de: Es ist auch Almas Lied. Sie war es, die hinter dem Berg gesummt hat.
        en: It is Alma's tune too. She was the one humming behind the mountain.
      - if: {any: [{chose: y9-stowaways.settle}, {chose: y9-stowaways.concert}]}
        de: Sogar die Murmeltiere haben es von ihr gelernt.
        en: Even the marmots have learnt it from her.
