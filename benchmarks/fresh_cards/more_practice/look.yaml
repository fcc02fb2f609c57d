seed: held_out  # in place of the set's name, for the photos that tests rely on
size: [880, 1350]
number_at: right
footer: {de: "J{year}", en: "Y{year}"}
option_labels: {de: "123", en: ABC}
option: ["#a3392e", white]  # fill, ink
sticker: ["#3d5a45", white]
icon_scale: 1.1
layouts:
  serif: &serif
    {story: LiberationSerif-Italic, rule: LiberationSerif-Regular, bold: LiberationSerif-Bold, type: 45, leading: 1.22,
     centred: true, picture: 440, ink: "#3a2a1c", paper: "#f6e9cf", frame: "#8a4f3d", accent: "#7c3f2e",
     panel: "#e6d0a6", outcome: "#ead9b6"}
  split:
    {<<: *serif, story: DejaVuSans, rule: DejaVuSans, bold: DejaVuSans-Bold, type: 35, leading: 1.42, centred: false,
     columns: true, picture: 340, ink: "#23282b", paper: "#fffdf7", frame: "#d9a93f", accent: "#8a6414",
     panel: "#f4e7c0", outcome: "#fffdf7"}
  narrow:
    {<<: *serif, story: LiberationSansNarrow-Italic, rule: LiberationSansNarrow-Regular, bold: LiberationSansNarrow-Bold,
     type: 44, leading: 1.22, centred: false, picture: 0, ink: "#20302c", paper: "#e9f1e4", frame: "#3f7f78",
     accent: "#2c625c", panel: "#cfe0cc", outcome: "#c5dfba"}
  catalogue:
    {<<: *serif, type: 43, centred: false, picture: 320, paper: "#f1ebf3", frame: "#76598c", accent: "#5d4273", panel: "#ddd0e4"}
icons:
  wood:
    - [ellipse, "#74451f", [2, 46, 52, 96]]
    - [ellipse, "#74451f", [48, 46, 98, 96]]
    - [ellipse, "#74451f", [25, 6, 75, 56]]
    - [ellipse, "#c9955a", [13, 57, 41, 85]]
    - [ellipse, "#c9955a", [59, 57, 87, 85]]
    - [ellipse, "#c9955a", [36, 17, 64, 45]]
  food:
    - [polygon, "#e8761e", [4, 97, 22, 58, 46, 26, 60, 24, 76, 40, 74, 54, 42, 80]]
    - [line, "#3f8f3a", [66, 34, 68, 3], 10]
    - [line, "#3f8f3a", [66, 34, 92, 8], 10]
    - [line, "#3f8f3a", [66, 34, 98, 34], 10]
    - [line, "#a84c0e", [32, 50, 44, 60], 4]
  gold:
    - [polygon, "#d69a12", [2, 82, 14, 46, 68, 46, 78, 82]]
    - [polygon, "#f8d64e", [14, 46, 38, 22, 88, 22, 68, 46]]
    - [polygon, "#a8740a", [68, 46, 88, 22, 98, 54, 78, 82]]
  ore:
    - [polygon, "#46566b", [30, 94, 28, 28, 50, 3, 70, 28, 68, 94]]
    - [polygon, "#8299b3", [50, 94, 50, 3, 70, 28, 68, 94]]
    - [polygon, "#61758d", [22, 94, 3, 62, 8, 42, 28, 52, 44, 94]]
    - [polygon, "#364354", [58, 94, 76, 56, 96, 50, 96, 72, 80, 94]]
  happiness:
    - [ellipse, "#d62839", [3, 10, 53, 60]]
    - [ellipse, "#d62839", [47, 10, 97, 60]]
    - [polygon, "#d62839", [9, 51, 50, 36, 91, 51, 50, 94]]
    - [ellipse, "#f7a6ad", [17, 22, 31, 36]]
  misfortune:
    - [ellipse, "#3d3f4a", [2, 28, 44, 64]]
    - [ellipse, "#3d3f4a", [22, 6, 74, 62]]
    - [ellipse, "#3d3f4a", [54, 26, 98, 64]]
    - [line, "#3f7fc4", [28, 70, 21, 94], 8]
    - [line, "#3f7fc4", [52, 70, 45, 94], 8]
    - [line, "#3f7fc4", [76, 70, 69, 94], 8]
  progress:
    - [polygon, "#1f9a9a", [50, 2, 94, 26, 94, 74, 50, 98, 6, 74, 6, 26]]
    - [polygon, white, [50, 18, 76, 50, 60, 50, 60, 78, 40, 78, 40, 50, 24, 50]]
  star:
    - [polygon, "#8e4fc0", [50, 2, 62, 38, 98, 50, 62, 62, 50, 98, 38, 62, 2, 50, 38, 38]]
  action:
    - [line, "#7a4a22", [12, 92, 72, 28], 10]
    - [line, "#7a4a22", [90, 92, 30, 30], 10]
    - [polygon, "#33383d", [44, 6, 78, 16, 96, 54, 70, 32]]
    - [polygon, "#33383d", [4, 6, 32, 8, 46, 26, 26, 46, 8, 32]]
  book:
    - [rectangle, "#2f5d9e", [16, 4, 86, 96]]
    - [rectangle, "#1d3a66", [16, 4, 28, 96]]
    - [rectangle, "#f5efdc", [24, 80, 86, 90]]
    - [rectangle, "#f5efdc", [40, 22, 74, 40]]
