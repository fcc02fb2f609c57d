size: [900, 1260]
number_at: left
footer: {de: "Jahr {year}", en: "Year {year}"}
option_labels: {de: ABC, en: "123"}
option: ["#33302b", white]  # fill, ink
sticker: ["#ffffff", "#33302b"]
icon_scale: 1.15
icon_edge: "#3b2c1e"
layouts:
  plain: &plain
    {story: LiberationSans-Italic, rule: LiberationSans-Regular, bold: LiberationSans-Bold, type: 41, leading: 1.3,
     centred: false, picture: 380, ink: "#2b2620", paper: "#faf3e0", frame: "#6f9a58", accent: "#4c7439",
     panel: "#e9dfc2", outcome: "#dcebc8"}
  bookish:
    {<<: *plain, story: DejaVuSerif, rule: DejaVuSerif, bold: DejaVuSerif-Bold, type: 36, leading: 1.4,
     centred: true, picture: 300, paper: "#fdf8ee", frame: "#c98a4b", accent: "#9a5a22", outcome: "#f1e2c6"}
  catalogue:
    {<<: *plain, type: 39, picture: 260, paper: "#f3f5f2", frame: "#4f7ca3", accent: "#345d82", panel: "#d8e3ec"}
icons:
  wood:
    - [polygon, "#9a6230", [8, 58, 68, 14, 92, 46, 32, 90]]
    - [ellipse, "#e2b87c", [3, 53, 43, 94]]
    - [line, "#5e3a18", [44, 56, 74, 34], 4]
  food:
    - [ellipse, "#d5382c", [10, 24, 90, 96]]
    - [line, "#4a2f17", [50, 34, 46, 6], 6]
    - [polygon, "#58a042", [52, 22, 64, 4, 86, 6, 74, 24]]
  gold:
    - [ellipse, "#f2c230", [6, 6, 94, 94]]
    - [polygon, "#fbe489", [50, 26, 70, 50, 50, 74, 30, 50]]
  ore:
    - [polygon, "#7f8791", [4, 70, 22, 26, 58, 10, 90, 36, 96, 76, 56, 92]]
    - [polygon, "#b7bec7", [22, 26, 58, 10, 66, 44, 36, 54]]
  happiness:
    - [polygon, "#ec5f94", [50, 94, 12, 54, 4, 34, 10, 16, 26, 9, 40, 14, 50, 28, 60, 14, 74, 9, 90, 16, 96, 34, 88, 54]]
  misfortune:
    - [ellipse, "#54466e", [5, 5, 95, 95]]
    - [polygon, "#f4ecb0", [58, 14, 28, 56, 47, 56, 40, 88, 73, 42, 53, 42]]
  progress:
    - [ellipse, "#3f9a56", [5, 5, 95, 95]]
    - [line, white, [26, 52, 44, 70, 75, 31], 12]
  star:
    - [polygon, "#5aa5dc", [50, 4, 62, 37, 97, 38, 69, 59, 79, 93, 50, 73, 21, 93, 31, 59, 3, 38, 38, 37]]
  action:
    - [line, "#3b2c1e", [14, 90, 76, 22], 11]
    - [line, "#3b2c1e", [86, 90, 24, 22], 11]
    - [polygon, "#3b2c1e", [56, 14, 68, 2, 98, 32, 86, 44]]
    - [polygon, "#3b2c1e", [2, 30, 10, 6, 36, 6, 22, 38]]
  book:
    - [polygon, "#ffffff", [3, 18, 50, 26, 50, 88, 3, 78]]
    - [polygon, "#ffffff", [97, 18, 50, 26, 50, 88, 97, 78]]
    - [line, "#3b2c1e", [14, 42, 40, 47], 4]
    - [line, "#3b2c1e", [60, 47, 86, 42], 4]
