years:
  7:
    goal:
      id: y7-goal
      title: {de: Platz für Bruno, en: room for Bruno}
      about:
        de: Bruno zieht im Winter in die Bäckerei. Er braucht eine breite Tür, eine große Decke und ein langes Bett.
        en: Bruno is moving into the bakery this winter. He needs a wide door, a big blanket and a long bed.
      of: 3
      opening:
        - de: "Im Winter zieht Bruno zu Rosa. Er probiert es aus und bleibt in der Tür stecken. Ihr beschließt, Platz für ihn zu machen. Dazu braucht es drei Dinge: eine breite Tür, eine große Decke und ein langes Bett."
          en: "This winter Bruno will move in with Rosa. He tries it, and gets stuck in the door. You vote to make room for him. That takes three things: a wide door, a big blanket and a long bed."
        - de: Dann erwischt Nino den Löffel. Er wünscht sich eine Hängematte, in die alle passen.
          en: Then Nino gets hold of the spoon. He wants a hammock with room for everybody.
      actions:
        y7-widen-door:
          say: {de: die Tür breiter sägen, en: widen the door}
          also:
            de: [Tür, sägen, breite Tür, Platz für Bruno]
            en: [door, wide door, saw the door, room for Bruno]
          group: build
          if: {at_most: {goal.y7-goal: 0}}
          cost: {wood: 2}
          use: {de: Das ist das erste von drei Dingen für Bruno., en: It's the first of three things for Bruno.}
          recap: {de: Ihr habt eine Tür in Brunoform gesägt., en: You sawed a Bruno-shaped door.}
          then:
            - de: Bruno stellt sich an die Wand, und du malst mit Kreide um ihn herum. Dann sägst du. Die Tür hat jetzt Ohren.
              en: Bruno stands against the wall, and you chalk round him. Then you saw along the line. The door now has ears.
            - sound: saw
            - goal: 1
        y7-make-blanket:
          say: {de: die Riesendecke nähen, en: sew the giant blanket}
          also:
            de: [Decke, große Decke, Platz für Bruno]
            en: [blanket, big blanket, room for Bruno]
          group: build
          if: {at_least: {goal.y7-goal: 1}, at_most: {goal.y7-goal: 1}}
          cost: {gold: 2}
          use: {de: Das ist das zweite von drei Dingen für Bruno., en: It's the second of three things for Bruno.}
          recap: {de: Ihr habt Bruno eine Riesendecke genäht., en: You sewed Bruno a giant blanket.}
          then:
            - de: Du nähst sechs Decken aneinander. Amina prüft, ob man darunter schlafen kann. Ihr findet sie am Donnerstag wieder.
              en: You sew six blankets together. Amina checks whether one can sleep under it. You find her again on Thursday.
            - goal: 1
        y7-build-bed:
          say: {de: das lange Bett zimmern, en: make the long bed}
          also:
            de: [Bett, langes Bett, Brunos Bett, Platz für Bruno]
            en: [bed, long bed, Bruno's bed, room for Bruno]
          group: build
          if: {at_least: {goal.y7-goal: 2}}
          cost: {wood: 2, food: 1}
          use: {de: "Das ist das Letzte, was Bruno noch fehlt.", en: It's the last thing that Bruno needs.}
          recap: {de: Ihr habt das längste Bett im Tal gezimmert., en: You made the longest bed in the valley.}
          then:
            - sound: hammer
            - de: Das Bett fängt im Schlafzimmer an und hört in der Küche auf. So können Brunos Füße schon mal frühstücken gehen.
              en: The bed begins in the bedroom and ends in the kitchen. Bruno's feet will always be first at breakfast.
            - note: tinker
            - goal: 1
      steps:
        1: {de: Bruno passt durch die Tür. Eins von drei!, en: Bruno fits through the door. One of three!}
        2: {de: Die Decke reicht bis zu den Zehen. Zwei von drei!, en: The blanket covers his toes. Two of three!}
        3: {de: Das Bett ist lang genug. Drei von drei!, en: The bed is long enough. Three of three!}
      hurry:
        de: Bruno packt schon. Sein Bett fehlt noch!
        en: Bruno has started packing, and he still has no bed!
      reached:
        - de: |
            Bruno zieht ein und stößt nirgends an. Er legt sich hin und streckt sich aus, zum ersten Mal, seit er neun war.
            @bruno Da ist ja noch Bett übrig.
            Nicht lange. Am Morgen liegen Mila, zwei Katzen und die Gräfin darin.
          en: |
            Bruno moves in, and bumps into nothing. He lies down and stretches right out, for the first time since he was nine.
            @bruno There's some bed left over.
            Not for long. By morning it holds Mila, two cats and the Countess.
        - happiness: 1
      missed:
        - de: |
            Bruno zieht ein, auch ohne langes Bett. Er schläft einfach mit den Füßen aus dem Fenster. In der ersten kalten Nacht schleicht jemand hinaus und setzt jedem Fuß eine Mütze auf.
            @mila Das war ich nicht. Sind sie warm genug?
          en: |
            Bruno moves in, long bed or no long bed. He simply sleeps with his feet out of the window. On the first cold night, somebody creeps out and puts a hat on each.
            @mila It wasn't me. Are they warm enough?
        - note: y7-goal-missed
    wishes:
      y7-build-hammock:
        say: {de: die Hängematte knüpfen, en: tie the big hammock}
        also:
          de: [Hängematte, große Hängematte, Ninos Wunsch]
          en: [hammock, big hammock, Nino's wish]
        group: build
        cost: {wood: 5, food: 2, gold: 6}
        use:
          de: In ihr schläft jedes Baby ein, falls mal eins kommt.
          en: It will rock any baby to sleep, should one come along.
        recap: {de: Ihr habt eine Hängematte für alle geknüpft., en: You tied a hammock for everybody.}
        then:
          - de: Sie reicht von der Eiche bis zum Waldrand. Nino darf zuerst, dann alle anderen. Zuletzt steigt Bruno ein.
            en: It reaches from the oak to the edge of the wood. Nino goes first, then everyone else. Last of all, Bruno climbs in.
          - sound: creak
          - de: Das ganze Dorf kullert in die Mitte und bleibt gleich so liegen.
            en: The whole village rolls into the middle, and decides to stay there.
          - place: y7-hammock
          - happiness: 1
          - note: roam
      y7-build-water-tower:
        say: {de: den Wasserturm bauen, en: build the water tower}
        also:
          de: [Wasserturm, Regen aufheben, Noras Wunsch]
          en: [water tower, save the rain, Nora's wish]
        group: build
        if: {at_least: {turn: 4}}
        cost: {wood: 5, gold: 5, ore: 3}
        use:
          de: Er hebt Regen auf, falls einmal ein trockener Sommer kommt.
          en: It keeps the rain, in case a dry summer ever comes.
        recap: {de: Ihr habt im nassesten Jahr einen Wasserturm gebaut., en: "In the wettest year of all, you built a water tower."}
        then:
          - de: |
              Du stellst ein Riesenfass auf Stelzen. Ganz Oberfein lacht. Wasser sammeln, in diesem Jahr! Nora klettert hinauf und hebt den Deckel.
              @nora Du bleibst da drin, bis ich dich rufe.
            en: |
              You put a huge barrel on stilts. All Upper Posh laughs. Saving water, this year! Nora climbs up and lifts the lid.
              @nora You stay in there until I call you.
          - sound: drip
          - place: y7-water-tower
          - happiness: 1
          - note: tinker
    hook:
      - de: Und Rosa? Die isst neuerdings Gurken mit Sahne und strickt etwas sehr, sehr Kleines. Für wen bloß?
        en: And Rosa? She has taken to pickles with cream, and is knitting something very, very small. Whoever for?
      - tune: evening

stickers:
  y7-hammock:
    name: {de: die Hängematte, en: the hammock}
    code: 7M
    near: council-oak
  y7-water-tower:
    name: {de: der Wasserturm, en: the water tower}
    code: 7N
    near: garden
