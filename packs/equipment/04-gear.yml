folder: Gear
defaults:
  type: gear
entries:
  - slug: alchemists-kit
    name: Alchemist's Kit
    icon: round-bottom-flask
    system:
      price: { amount: "25" }
      description: Retorts, a burner and stained spoons. No potion can be brewed without it.
  - slug: backpack
    name: Backpack
    icon: knapsack
    system:
      price: { amount: "5" }
      small: true
      description: Greased canvas and two straps. It holds the rest, so it takes no slot.
  - slug: blanket
    name: Blanket
    icon: blanket
    system:
      price: { amount: "1" }
      description: Coarse wool, with lodgers.
  - slug: caltrops
    name: Caltrops
    icon: caltrops
    system:
      price: { amount: "2" }
      small: true
      description: A bag of iron thorns that always land with one point up.
  - slug: chain
    name: Chain
    icon: crossed-chains
    system:
      price: { amount: "2" }
      description: Heavy links for a gate, a prisoner or a coffin that will not stay shut.
  - slug: corpse
    name: Fresh Corpse
    icon: dead-head
    system:
      price: { amount: "1d6", times: 10 }
      description: Delivered after dark by men who prefer not to chat.
  - slug: crowbar
    name: Crowbar
    icon: crowbar
    system:
      price: { amount: "1" }
      description: Opens doors, crates and tombs.
  - slug: disguise-kit
    name: Disguise Kit
    icon: domino-mask
    system:
      price: { amount: "20" }
      description: False hair, paint and putty enough to be somebody else by candlelight.
  - slug: food
    name: Dried Food
    icon: meat
    system:
      price: { amount: "5", per: "7" }
      traits:
        - name: ""
          when: used
      description: One day's hard bread and harder sausage. It is sold by the week.
  - slug: flint-and-steel
    name: Flint & Steel
    icon: flint-spark
    system:
      price: { amount: "3" }
      small: true
      description: Makes a fire, given dry tinder and patience.
  - slug: grappling-hook
    name: Grappling Hook
    icon: grapple
    system:
      price: { amount: "2" }
      description: Three iron prongs and a ring for the rope.
  - slug: hammer
    name: Hammer
    icon: claw-hammer
    system:
      price: { amount: "1" }
      description: A carpenter's tool, for nails, spikes and stakes.
  - slug: holy-symbol
    name: Holy Symbol
    icon: gothic-cross
    system:
      price: { amount: "5" }
      small: true
      description: The sign of your faith, worn smooth by frightened thumbs.
  - slug: holy-water
    name: Holy Water
    icon: holy-water
    system:
      price: { amount: "10" }
      small: true
      traits:
        - name: ""
          when: used
          results: [{ do: damage, amount: 1d6, kind: holy }]
      description: A blessed vial. By this system's reading it scalds the undead and demons for d6, and only wets anyone else.
  - slug: lantern
    name: Lantern
    icon: old-lantern
    system:
      price: { amount: "10" }
      fuel: oil
      traits:
        - name: ""
          when: used
          results: [{ do: light, radius: 30, lasts: "4", unit: hours }]
      description: A flame behind horn panes, safe from the wind. A flask of oil lights 30 feet for four hours.
  - slug: oil
    name: Lantern Oil
    icon: square-bottle
    system:
      price: { amount: "2" }
      traits:
        - name: Lit and thrown
          when: used
          results: [{ do: damage, amount: 1d4, kind: fire }]
      description: One flask, which fills a lamp or a lantern once.
  - slug: manacles
    name: Manacles
    icon: manacles
    system:
      price: { amount: "10" }
      description: Iron cuffs and one key.
  - slug: mirror
    name: Mirror
    icon: mirror-mirror
    system:
      price: { amount: "5" }
      small: true
      description: Polished steel, for corners and for things best not looked at directly.
  - slug: musical-instrument
    name: Musical Instrument
    icon: lyre
    system:
      price: { amount: "1d8", times: 10 }
      description: A fiddle, lute or hurdy-gurdy. It earns a supper or a beating.
  - slug: lamp
    name: Oil Lamp
    icon: magic-lamp
    system:
      price: { amount: "2" }
      fuel: oil
      traits:
        - name: ""
          when: used
          results: [{ do: light, radius: 30, lasts: "4", unit: hours }]
      description: A clay dish with an open wick. A flask of oil lights 30 feet for four hours.
  - slug: poison
    name: Poison
    icon: poison-bottle
    system:
      price: { amount: "100" }
      small: true
      traits:
        - name: ""
          when: used
          save: { ability: con, tn: 10 }
          results: [{ do: damage, amount: 1d6, kind: poison }]
      description: One dose. The victim makes a CON save at TN 10 or takes d6 damage. It is hard to come by, and owning it is a hanging matter.
  - slug: rope
    name: Rope
    icon: rope-coil
    system:
      price: { amount: "1" }
      description: Thirty feet of tarred hemp.
  - slug: sack
    name: Sack
    icon: swap-bag
    system:
      price: { amount: "2" }
      small: true
      description: For loot, turnips or a head.
  - slug: thiefs-tools
    name: Thief's Tools
    icon: lockpicks
    system:
      price: { amount: "25" }
      small: true
      description: Picks, shims and a tiny saw in a roll of felt.
  - slug: torch
    name: Torch
    icon: torch
    system:
      price: { amount: "1", per: "6" }
      quantity: 6
      traits:
        - name: ""
          when: used
          results: [{ do: light, radius: 30, lasts: "1", unit: hours }]
      description: Pitch and rag on a stick, sold in sixes. Each lights 30 feet for an hour.
  - slug: waterskin
    name: Waterskin
    icon: waterskin
    system:
      price: { amount: "1" }
      description: Holds a day's water and makes it taste of goat.
