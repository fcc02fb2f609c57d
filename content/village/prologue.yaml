prologue:
  - if: {run: 1}
    then:
      - de: Drei Tage lang habt ihr den Handwagen gezogen.
        en: For three days you have been pulling your handcart.
      - tune: theme
      - de: |
          Hinter euch rumpelt der Backwagen von Rosa, und auf dem Dach sitzt ihre Tochter Mila.
          @mila Sind wir bald da?
        en: |
          Rosa's baking wagon rumbles along behind, with her daughter Mila on the roof.
          @mila Are we nearly there?
      - ambience: meadow
      - de: |
          Da öffnet sich ein Tal. Es hat einen Berg wie eine Zipfelmütze, einen See wie eine Badewanne und einen Fluss. Vor der einzigen Hütte sitzt ein alter Mann. Das ist Otto.
          @otto Hier wollt ihr wohnen? An diesem Fluss? Na, ich hab ja nichts gesagt.
          In dem Augenblick fällt euch ein Rad ab.
        en: |
          Then a valley opens out. It has a mountain like a nightcap, a lake like a bathtub, and a river. Outside the only hut sits an old man. This is Otto.
          @otto You want to live here? By that river? Well. Not that I said anything.
          Just then, a wheel falls off your cart.
      - sound: tumble
      - ambience: none
      - de: Ihr seid da.
        en: You have arrived.
  - if: {run: 2}
    then:
      - de: Es raschelt. Eine Gans klettert auf das Geschichtenbuch und räuspert sich.
        en: There is a rustle. A goose climbs onto the story book and clears her throat.
      - tune: theme
      - de: |
          @countess Ich bin die Gräfin. Jawohl, ich kann sprechen. Es hat mich nur nie jemand gefragt.
        en: |
          @countess I am the Countess. Of course I can talk. Nobody ever asked.
      - first_of:
          - if: {ended: feast}
            de: "@countess Zehn Jahre Geschichte, und am Ende ging es nur ums Essen!"
            en: "@countess Ten years of history, and in the end it was all about dinner!"
          - if: {ended: wild}
            de: "@countess Ein Tal voller Tiere, und das wichtigste kam kaum vor!"
            en: "@countess A valley full of animals, and hardly a word about the important one!"
          - if: {ended: tinker}
            de: "@countess Lauter Maschinen habt ihr gebaut, und keine einzige zum Gänsekraulen!"
            en: "@countess All those machines, and not one for tickling a goose!"
          - if: {ended: market}
            de: "@countess Eine goldene Gans! Und sie sah mir nicht einmal ähnlich!"
            en: "@countess A golden goose! And it didn't even look like me!"
          - if: {ended: roam}
            de: "@countess Am Ende wolltet ihr in die Ferne. Dabei war ich doch hier!"
            en: "@countess You ended up longing for faraway places. When I was right here!"
      - de: |
          @countess Jetzt erzähle ich, wie es wirklich war. Schon die Landschaft stimmte nicht. Also: Ein Handwagen kam in mein Tal, dahinter Rosa und die kleine Mila. Der alte Otto brummte. Dann fiel ein Rad ab.
        en: |
          @countess Now I shall tell you what really happened. Even the scenery was wrong. So. A handcart came into my valley, followed by Rosa and little Mila. Old Otto grumbled. Then a wheel fell off.
      - sound: tumble
      - de: "@countess Ratet mal, wer den Stift herausgezogen hat."
        en: "@countess Guess who pulled out the pin."
