# Lockerere Wendungen als die in commands.yaml; siehe ../en/everyday.yaml.

"yes":
  - (okay|ok|oki|okidoki|jo|joa|jau|jap|jep|jupp|jawoll|jaja|ja ja|mhm|aha|klar|klaro|logo|logisch|gut|gern|gerne|bitte|freilich)
  - (na|ja|aber|au|oh) (klar|gut|sicher|logo|ja)
  - (sicher|natürlich|unbedingt|auf jeden Fall|in Ordnung|alles klar|einverstanden|von mir aus|meinetwegen|warum nicht|passt)
  - "[ja] (genau das|das da|das will ich|das meine ich|das mein ich|mach das|machen wir|gute Idee|bin ich|sind wir|so ist es)"
  - (super|prima|perfekt|klingt gut)
"no":
  - (ne|nöö|naa|nix da|auf keinen Fall|bloß nicht|oh nein|ach nee|falsch|stimmt nicht|doch nicht|eher nicht)
  - "[nein|nee|nö] (nicht das|das nicht|den nicht|die nicht|das andere|den anderen|die andere|was anderes|etwas anderes)"
  - "[nein|nee] das (will|meine|mein|mag) ich nicht"

answers:
  continue:
    - "[ja] (bin|sind|wir sind|ich bin|alle) (bereit|so weit|soweit|startklar)"
    - (kann losgehen|es kann losgehen|kann weitergehen|auf geht's|los los|leg los|fang an|erzähl weiter|weitermachen|weiterlesen|auf die Plätze fertig los)
    - "[jetzt] (ich bin dran|bin ich dran)"
    - (nächste|neue|noch eine) Karte
    - wie geht es weiter
  done: ["(bin|sind|ich bin|wir sind) fertig", geschafft, hab ich, ist drauf]
  end-walk: ["ich (will|mag|kann) nicht mehr [laufen|gehen]", genug gelaufen]
  next-year: ["noch (eins|ein Jahr)", weitermachen]
  you-choose: [wurscht, ist mir wurscht, mach du mal, überrasch mich, wie du willst]
  start:
    - (das war's|das wären alle|mehr nicht|mehr sind wir nicht|wir sind komplett|wir sind bereit|kann losgehen)
    - (sonst|weiter) (niemand|keiner)
    - (keiner|niemand) mehr
    - (wir sind alle|alle sind|alle) da
    - nur (ich|wir)

commands:
  wait:
    - (warte|wart|wartet) [mal] [kurz|noch|einen Moment|auf mich]
    - "[einen|ein|kleinen|einen kleinen] (Moment|Augenblick) [mal|noch]"
    - (Sekunde|eine Sekunde|Momentchen|noch nicht|ich überlege|ich überlege noch|ich überleg noch|lass mich überlegen)
    - (ich bin|wir sind|bin) noch nicht (so weit|soweit|bereit|fertig)
    - ich muss [mal|kurz|mal kurz] (Pipi|aufs Klo|auf die Toilette)
    - (ich muss mal|bin gleich wieder da|wir sind gleich wieder da)
  good-night:
    - (gute Nacht|schlaf gut|schlaft gut|tschüss|tschüs|bis morgen|Schlafenszeit|Feierabend|auf Wiedersehen)
    - (ab|Zeit|jetzt geht's|wir gehen|wir müssen) (ins|fürs) Bett
    - "[wir machen|wir spielen] morgen weiter"
    - (genug|das war's|Schluss) für (heute Abend|heute)
  who-that: ["wer (ist|war) [denn] das", "wer (spricht|redet) [denn] da", wer hat das gesagt]
  who-he: ["wer (ist|war) [denn] (der|er|der da|der Mann|der Junge)", "wie heißt (der|er|der Mann|der Junge)"]
  who-she: ["wer (ist|war) [denn] (die|sie|die da|die Frau|das Mädchen)", "wie heißt (die|sie|die Frau|das Mädchen)"]
  he-said: ["was (hat|sagt) (er|der|der Mann|der Junge) [gerade|da] [gesagt]"]
  she-said: ["was (hat|sagt) (sie|die|die Frau|das Mädchen) [gerade|da] [gesagt]"]
  repeat: [hä, wo bin ich, was war das]
  options: ["was (gab es|gab's|waren die Möglichkeiten) (nochmal|noch mal)"]
  whose-turn: ["bin ich (jetzt|das|schon dran|wieder dran|jetzt wieder dran)", "wer (is|is'n|ist'n) dran"]
  turns-left: [wann sind wir fertig, "(sind wir|ist es) (bald|gleich) (fertig|vorbei)"]
  suggest: ["was ist (besser|am besten)", "(mir|uns) fällt (nichts|keiner|kein Name) ein"]
  goal:
    - haben wir (es|das) [schon] geschafft
    - wie viele Schritte (fehlen|brauchen wir|sind es) [noch]
  options-build: ["(worauf|wofür) sparen wir", "worauf können wir sparen", "(ich will|wir wollen|können wir) (was|etwas) (bauen|kaufen)"]
  uses: ["(wozu|wofür) brauchen wir (die|den)", "was (macht man|kann man|können wir) damit [machen]"]
  pets: ["(ich will|ich möchte|darf ich) ein Tier (streicheln|kraulen)", "(wen|was|welche Tiere) kann ich streicheln"]
  walk: ["(lass uns|wir wollen|können wir) spazieren gehen", "gehen wir spazieren"]
  join-in-off: ["wir (wollen|möchten) nicht [mehr] mitmachen", "ich (mag|will) nicht [mehr] (brüllen|schreien|rufen)"]
  join-in-on: ["wir (wollen|möchten) wieder mitmachen"]
  never-wait: ["(ich will|wir wollen) nicht immer weiter sagen", "frag nicht (immer|dauernd) ob wir bereit sind", "mach [einfach] immer weiter"]
  sounds-off: ["[mach den] Ton aus", "(ich mag|ich will|wir wollen) die (Musik|Geräusche) nicht"]
  sounds-on: ["[mach den] Ton [wieder] an"]
  sounds-louder: ["ich (höre|hör) die (Musik|Geräusche) nicht"]

named:
  chat:
    - "[hallo|hi|na] {x} (wie geht's|wie geht's dir|wie geht es dir|was machst du|komm her|ich hab dich lieb)"
    - (hi|hey|huhu|servus|moin|tschüss|guten Abend|braver|brave|braves|komm her) {x}
    - (ich will|ich möchte|darf ich|kann ich|können wir|wir wollen) [mal] {x} (füttern|kitzeln|umarmen|drücken|streicheln|hallo sagen)
    - "{x} (füttern|kitzeln|umarmen|hallo sagen)"
    - "[ich will|ich möchte|darf ich|kann ich|wir wollen] [mal] mit {x} (spielen|kuscheln|schmusen|quatschen|reden)"
  deeds: ["was hat {x} [schon|bisher] (gemacht|getan|geschafft)"]
  not-playing: ["{x} (spielt|macht) [doch] nicht mit", "{x} will [doch] nicht [mitspielen]"]

greetings: ["(hallo|hi|hey|huhu|moin|servus|guten Morgen|guten Tag|guten Abend) [Erzähler]"]

what-is:
  - was (ist|is|sind|heißt|bedeutet) [denn|eigentlich|denn eigentlich] [ein|eine|der|die|das|n|ne] {x}
  - ich weiß nicht was [ein|eine] {x} (ist|sind|heißt|bedeutet)

introductions:
  - "[und] (ich bin|hier ist|das ist|ich heiß|mein Name ist) [die|der] {x}"
  - (und|und auch|und noch|ich und) [die|der] {x}
  - "[und] [die|der] {x} (auch|noch|will auch|möchte auch|spielt auch|fängt an|zuerst|ist dabei|will auch mitmachen)"
  - (ich bin|ich heiße|ich heiß) [die|der] {x} [und] [ich] bin [schon] (drei|vier|fünf|sechs|sieben|acht|neun|zehn) [Jahre alt]
  - "[und|das ist] (mein|meine) [kleiner|kleine|großer|große] (Bruder|Schwester|Freund|Freundin|Cousin|Cousine) {x} [auch]"
  - (und|ich und|das ist) (mein|meine) {x} [auch]
  - "[und] [die|der] {x} (ist|wird|nimmt|will|möchte) (der|die|das|den|ein|eine|einen) {animal} [sein]"
other-animals: ["ich bin (ein|eine|das) {x}", "(ich will|ich möchte|darf ich|kann ich) (ein|eine|der|die|das) {x} sein"]
# {x} ist ein Name für das Dorf oder ein Tier. Nur solange der Erzähler danach fragt.
new-names:
  - (wir nennen|ich nenne|ich nenn|nennen wir) (es|sie|ihn|das Dorf) {x}
  - (es|er|sie|der|die|das|das Dorf|unser Dorf) (heißt|ist) {x}
  - (es|er|sie|der|die|das|das Dorf|unser Dorf) soll {x} heißen
  - (sein|ihr|der) Name ist {x}
  - (können wir|sollen wir|ich will|wir wollen|lass uns) (es|sie|ihn|das Dorf) {x} nennen
  - (ich will|wir wollen|ich möchte|ich nehme|wir nehmen|ich sage|wie wäre es mit|wie wär's mit|vielleicht) {x}
  - (äh|ähm|öhm|hm|hmm) {x}
not-names: >-
  hallo, hi, hey, moin, servus, tschüss, Test, bereit, müde, hungrig, dran, fertig, satt, traurig, gespannt, dabei, Erster, Erste,
  klar, jo, nee, nö, oh, au, ups, toll, cool, super, juhu, niemand, jemand, Erzähler, Hunger, Durst, süß, lustig, fünf, sechs, vier, sieben,
  Junge, Mädchen, Kind
