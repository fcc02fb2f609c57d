years:
  1:
    title: {de: Der Fluss hat Schluckauf, en: The River Has Hiccups}
    events:
      first-hiccup:
        title: {de: Zwölf Uhr mittags, en: Twelve o'clock}
        do:
          - {de: "@river Hicks!", en: "@river Hic!"}
          - place: hiccup-stone
