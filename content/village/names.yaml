# What the family may name. Story text has each as {id}; an animal keeps its he or she.
names:
  village:
    default: {de: Hicksbach, en: Hiccup Brook}
    suggestions: [{de: Gluckerdorf, en: Gurgle Green}, {de: Froschhausen, en: Frogford}]
  piglet:
    default: {de: Knödel, en: Dumpling}
    suggestions: [{de: Pünktchen, en: Spotty}, {de: Grunzi, en: Truffle}]
  raven:
    default: {de: Herr Doktor, en: Professor}
    suggestions: [{de: Krächz, en: Inky}, {de: Balduin, en: Archibald}]
  puppy:
    default: {de: Kissen, en: Cushion}
    suggestions: [{de: Flocke, en: Snowflake}, {de: Krümel, en: Biscuit}]
  camel:
    default: {de: Frau Meier, en: Mrs Miller}
    suggestions: [{de: Dattel, en: Sandy}, {de: Wanderdüne, en: Humpty}]
  tortoise:
    default: {de: Eilpost, en: Express}
    suggestions: [{de: Turbo, en: Turbo}, {de: Rakete, en: Rocket}]
