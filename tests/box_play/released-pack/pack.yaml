format: 1
id: box
title:
  de: Unsere Schachtel
  en: Our box
languages:
- en
private: true
years:
  1:
    title:
      de: Ein Jahr mit eurer Schachtel
      en: A year with your box
    events:
      own-event:
        title:
          de: Eure Ereigniskarte
          en: Your event card
        do:
        - de: Zieh die oberste Ereigniskarte und lies sie vor.
          en: Draw the top event card and read it aloud.
        - pause: event
        stays: true
        actions:
          rest:
            say:
              de: etwas anderes tun
              en: do something else
            then:
            - de: Was ich nicht angesagt habe, macht ihr bitte selbst.
              en: Whatever I did not announce, please do yourselves.
endings:
  own-ending:
    title:
      de: Euer Ende
      en: Your ending
