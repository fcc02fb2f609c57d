catalogue:
  '12':
    title:
      en: The Goat
    do:
    - en: 'A goat is at the door. Choose:'
    - decide: 12-decision
      options:
        12-a:
          say:
            en: Feed her
          cost:
            food: 1
          then:
          - en: She stays.
          - happiness: 2
        12-b:
          say:
            en: Shut the door
          then:
          - en: She leaves. If you have a mill, gain 1 wood.
          - en: Whatever I did not announce, please do yourselves.
          - pause: 12-left
