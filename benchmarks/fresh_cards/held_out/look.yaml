seed: orchard
size: [890, 1370]
number_at: left
footer: {de: "Jahr {year}", en: "Year {year}"}
option_labels: {de: ABC, en: "123"}
option: ["#2f5d8a", white]  # fill, ink
sticker: ["#ffffff", "#27405c"]
icon_scale: 1.18
icon_edge: "#2e2a28"
layouts:
  orchard: &orchard
    {story: DejaVuSerif-Italic, rule: DejaVuSerifCondensed, bold: DejaVuSerifCondensed-Bold, type: 37, leading: 1.38,
     centred: true, picture: 380, ink: "#2b2a22", paper: "#fdf6e3", frame: "#7d9a4a", accent: "#4f6a28",
     panel: "#e9e6bd", outcome: "#cfe4c4"}
  harbour:
    {<<: *orchard, story: DejaVuSans-Oblique, rule: LiberationSans-Regular, bold: LiberationSans-BoldItalic, type: 39,
     leading: 1.3, centred: false, picture: 340, ink: "#1f2c3d", paper: "#f1f5f7", frame: "#4a76a3", accent: "#2f5378",
     panel: "#d6e2ee", outcome: "#f0e2c4", columns: true}
  almanac:
    {<<: *orchard, story: LiberationSerif-BoldItalic, rule: DejaVuSansCondensed, bold: DejaVuSerifCondensed-Bold, type: 38,
     leading: 1.33, centred: false, picture: 300, ink: "#3b2417", paper: "#f8e9d2", frame: "#cf8a33", accent: "#8a4a14",
     panel: "#edd3a6", outcome: "#d9e6cf"}
icons:
  wood:  # a tree stump
    - [polygon, "#8a5a30", [18, 26, 82, 26, 84, 70, 97, 90, 70, 86, 54, 96, 36, 86, 3, 90, 16, 70]]
    - [ellipse, "#e3bd82", [17, 6, 83, 44]]
    - [ellipse, "#c99a5b", [37, 17, 63, 33]]
    - [line, "#553417", [38, 54, 36, 76], 4]
    - [line, "#553417", [64, 52, 66, 72], 4]
  food:  # a pear
    - [line, "#5b3d1e", [50, 22, 54, 3], 6]
    - [polygon, "#b5c93f", [50, 17, 62, 23, 67, 42, 82, 58, 85, 76, 73, 92, 50, 97, 27, 92, 15, 76, 18, 58, 33, 42, 38, 23]]
    - [polygon, "#3f8a3c", [56, 16, 70, 3, 92, 8, 78, 23]]
    - [line, "#eef5b5", [31, 62, 28, 74, 34, 83], 5]
  gold:  # an ingot
    - [polygon, "#d99c14", [74, 46, 86, 20, 98, 52, 84, 84]]
    - [polygon, "#ffe37a", [14, 46, 34, 20, 86, 20, 74, 46]]
    - [polygon, "#f3bf26", [14, 46, 74, 46, 84, 84, 3, 84]]
    - [line, "#fff4c2", [24, 58, 48, 58], 5]
  ore:  # a mine cart
    - [polygon, "#4c4f59", [12, 42, 22, 18, 38, 22, 50, 6, 68, 16, 78, 14, 88, 42]]
    - [polygon, "#939aa6", [4, 38, 96, 38, 84, 78, 16, 78]]
    - [ellipse, "#3c3c42", [19, 70, 45, 96]]
    - [ellipse, "#3c3c42", [55, 70, 81, 96]]
  happiness:  # a heart on a disc
    - [ellipse, "#fde3e6", [2, 2, 98, 98]]
    - [polygon, "#e2467a", [50, 85, 22, 56, 16, 40, 22, 27, 36, 23, 50, 35, 64, 23, 78, 27, 84, 40, 78, 56]]
  misfortune:  # lightning on a disc
    - [ellipse, "#4b3f68", [3, 3, 97, 97]]
    - [polygon, "#f4ecd0", [60, 10, 26, 56, 46, 56, 38, 90, 76, 42, 54, 42]]
  progress:  # a tick on a disc
    - [ellipse, "#3d9b62", [3, 3, 97, 97]]
    - [line, white, [25, 52, 43, 71, 76, 30], 13]
  star:
    - [polygon, "#f08a2c", [50, 2, 61, 36, 97, 36, 68, 58, 79, 94, 50, 72, 21, 94, 32, 58, 3, 36, 39, 36]]
  action:  # an hourglass
    - [polygon, "#e9d9ae", [24, 14, 76, 14, 55, 50, 76, 86, 24, 86, 45, 50]]
    - [polygon, "#b8762c", [50, 60, 70, 86, 30, 86]]
    - [rectangle, "#4a3526", [15, 3, 85, 16]]
    - [rectangle, "#4a3526", [15, 84, 85, 97]]
  book:  # an open book with a ribbon
    - [rectangle, "#8c2f39", [2, 24, 98, 86]]
    - [polygon, "#fffaf0", [9, 16, 32, 12, 50, 22, 50, 80, 32, 72, 9, 76]]
    - [polygon, "#fffaf0", [91, 16, 68, 12, 50, 22, 50, 80, 68, 72, 91, 76]]
    - [line, "#2f5d8a", [70, 14, 70, 96], 8]
