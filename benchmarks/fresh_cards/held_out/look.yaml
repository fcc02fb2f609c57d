size: [880, 1320]
number_at: right
footer: {de: "Ereignis · Jahr {year}", en: "Event · Year {year}"}
option_labels: {de: "123", en: ABC}
option: ["#a5402d", white]  # fill, ink
sticker: ["#f7e3a1", "#3a2a22"]
icon_scale: 1.2
icon_edge: "#43302a"
layouts:
  meadow: &meadow
    {story: LiberationSerif-Italic, rule: LiberationSerif-Regular, bold: LiberationSerif-Bold, type: 45, leading: 1.25,
     centred: true, picture: 400, ink: "#33241d", paper: "#fbf0dc", frame: "#b4593f", accent: "#8f3f2b",
     panel: "#efd9b4", outcome: "#d5e5c6"}
  market:
    {<<: *meadow, story: DejaVuSansCondensed-Oblique, rule: DejaVuSansCondensed, bold: DejaVuSansCondensed-Bold,
     type: 37, leading: 1.35, centred: false, picture: 360, ink: "#22303a", paper: "#f4f6ec", frame: "#3f8c88",
     accent: "#276663", panel: "#d5e7e0", outcome: "#e8e0c0", columns: true}
  ledger:
    {<<: *meadow, story: DejaVuSerifCondensed-Italic, rule: LiberationSansNarrow-Regular, bold: LiberationSansNarrow-Bold,
     type: 41, leading: 1.3, centred: false, picture: 290, ink: "#2c2433", paper: "#f6efe9", frame: "#7b5c8e",
     accent: "#5d4072", panel: "#e3d7e6", outcome: "#dbe8d0"}
icons:
  wood:  # a stack of planks
    - [polygon, "#b97b3e", [4, 66, 92, 60, 96, 86, 8, 92]]
    - [polygon, "#cf9552", [8, 38, 96, 40, 94, 64, 6, 64]]
    - [polygon, "#a86a32", [4, 16, 86, 8, 90, 36, 8, 40]]
    - [line, "#6e431d", [26, 52, 70, 52], 3]
  food:  # a carrot
    - [polygon, "#4f9a45", [60, 32, 62, 3, 76, 16, 92, 6, 86, 24, 98, 36, 70, 42]]
    - [polygon, "#ee7f24", [5, 95, 34, 36, 48, 24, 64, 28, 75, 42, 72, 58, 58, 68]]
    - [line, "#a84e10", [34, 54, 46, 62], 4]
    - [line, "#a84e10", [46, 40, 58, 50], 4]
  gold:  # a stack of coins
    - [ellipse, "#d9a21f", [8, 54, 88, 95]]
    - [ellipse, "#e8b82c", [12, 33, 94, 74]]
    - [ellipse, "#f8d651", [6, 9, 88, 52]]
    - [line, "#b98412", [34, 30, 60, 30], 5]
  ore:  # crystals in a stone
    - [polygon, "#6c7f98", [14, 76, 6, 36, 24, 26, 44, 70]]
    - [polygon, "#6c7f98", [56, 72, 74, 28, 94, 38, 86, 78]]
    - [polygon, "#9db0c6", [36, 76, 32, 22, 50, 4, 68, 22, 64, 76]]
    - [polygon, "#55585f", [6, 94, 14, 70, 50, 64, 86, 72, 95, 94]]
  happiness:  # a heart
    - [polygon, "#d92f3c", [50, 92, 24, 70, 8, 48, 5, 28, 14, 13, 30, 9, 43, 15, 50, 25, 57, 15, 70, 9, 86, 13, 95, 28, 92, 48, 76, 70]]
    - [line, "#f9c4c4", [18, 36, 21, 26, 31, 22], 6]
  misfortune:  # a rain cloud
    - [polygon, "#5f6472", [14, 62, 4, 48, 10, 33, 24, 29, 32, 13, 50, 7, 66, 15, 72, 28, 88, 31, 96, 47, 87, 62]]
    - [line, "#3d76b5", [30, 69, 22, 93], 7]
    - [line, "#3d76b5", [53, 69, 45, 93], 7]
    - [line, "#3d76b5", [76, 69, 68, 93], 7]
  progress:  # an arrow on a tile
    - [rectangle, "#2f8fae", [8, 8, 92, 92]]
    - [polygon, white, [50, 16, 80, 52, 62, 52, 62, 84, 38, 84, 38, 52, 20, 52]]
  star:
    - [polygon, "#b574c9", [50, 3, 65, 31, 97, 37, 75, 61, 79, 94, 50, 80, 21, 94, 25, 61, 3, 37, 35, 31]]
  action:  # a mallet
    - [line, "#7a4b26", [16, 92, 60, 36], 13]
    - [polygon, "#4a4a52", [30, 26, 48, 4, 96, 42, 78, 64]]
  book:  # a closed book
    - [rectangle, "#f6efdc", [20, 20, 86, 95]]
    - [rectangle, "#35734f", [14, 5, 86, 80]]
    - [line, "#43302a", [28, 6, 28, 80], 3]
    - [line, "#f0d58a", [42, 30, 74, 30], 7]
