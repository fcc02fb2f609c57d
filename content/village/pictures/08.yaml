# Year 8: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y8-remedy.fizz: fizzy-pop
  option.y8-remedy.plunger: plunger
  option.y8-remedy.listen: crag with listening
  option.y8-lullaby.bees: big-bee with note purple
  option.y8-lullaby.fan: hand-fan
  option.y8-lullaby.hammock: big-hammock
  option.y8-lullaby.ride: bun-roll at -14 -46 14 -46 0 -58 size 36; cart
  option.y8-saving.dirty: grubby
  option.y8-saving.plates: waffle size 120 55; carrot at -18 -10 size 50 turn -70; cheese at 24 -14 size 40
  option.fake-hiccup.pretend: hiccuping
  option.fake-hiccup.truth: person.otto with talk
  option.y8-shade.hats: sheep; sun-hat at 15 -30 size 30
  option.y8-shade.parasols: umbrella red with coins
  option.y8-shade.tent: lawn sand size 110 40; tent gold; sun at 34 -58 size 30
  option.water.fields: field with puddle
  option.water.lake: lake with puddle
  option.y8-moving-walter.slide: chute wood with hammer
  option.y8-moving-walter.house-slide: chute red with cottage
  option.y8-moving-walter.piggyback: catfish at -14 -18 turn -35 size 90; striding
  option.y8-first-step.scout: crag with hiker
  option.y8-first-step.collect: top-hat turn 180; coin at -10 -38 size 32; coin at 14 -56 size 32
  option.y8-first-step.signal: smoke-signal
  option.cloth.sheets: bed-linen
  option.cloth.silk: silk with coin
  option.balloon-name.dog: balloon with person.sofa
  option.balloon-name.pancake: balloon with pancake-stack
  option.pilot.mila: person.mila with helm
  option.pilot.frida: person.frida with helm
  option.luggage.cake: cake
  option.luggage.tools: toolbox
  option.y8-camel.water: puddle with magnifier
  option.y8-camel.rides: child at -3 -40 size 65; camel
  option.y8-tortoise.coach: snail with whistle
  option.y8-tortoise.waiter: tortoise; cloche at 0 -48 size 55
  option.y8-rain.dance: pool size 90 70; splash at -28 0 28 0; leaping at 0 -14
  option.y8-rain.bottle: bottle at -22 0 22 0; puddle at -22 -60 22 -64 size 20

  action.fly-patchwork: balloon white sky; quilt
  action.fly-silk: balloon gold yellow
  action.y8-build-pump: sticker.wind-pump
  action.y8-build-lemonade: jug with lemon
  action.y8-build-telescope: telescope with hammer
  action.y8-meet-porter: suitcase; suitcase teal at 2 -52 size 75 with magnifier
  action.y8-sew-balloon: balloon white sky with needle
  action.y8-catch-drips: bucket; puddle at 0 -32 size 11; puddle at -4 -44 5 -52 size 8
  action.y8-swap-water: bathtub with bucket
  action.y8-fetch-snow: crag with snow-heap
  action.y8-build-ice-cart: cart; parasol pink at 0 -38 with ice-cream
  action.y8-build-trough: sticker.y8-trough
