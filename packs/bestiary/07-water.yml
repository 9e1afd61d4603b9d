folder: Things in the Water
defaults:
  type: monster
entries:
  - slug: drowned-sailor
    name: Drowned Sailor
    icon: drowning
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 11
      movement: Swims
      purse: { sp: 7 }
      description: The ship is short of hands.
      traits:
        - &unliving
          name: Unliving
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, paralysed] }
    items:
      - slug: boathook
        name: Boathook
        type: weapon
        icon: halberd
        system:
          damage: 1d6
          edged: true
          traits:
            - name: Brine
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: gagged, lasts: "2", unit: rounds }
                - { do: modifier, what: attack, by: -2, lasts: "2", unit: rounds }
  - slug: jenny-greenteeth
    name: Jenny Greenteeth
    icon: swamp
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 12
      movement: Swims
      description: Duckweed, and under the duckweed a smile.
      traits:
        - &dreads-iron
          name: Dreads cold iron
          when: always
          results:
            - { do: weak, to: [iron] }
    items:
      - slug: long-arm
        name: Long Arm
        type: weapon
        icon: grasping-claws
        system:
          damage: 1d4
          strikes: 2
          unarmed: true
          traits:
            - name: Over the bank
              when: hit
              atLeast: 3
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: grabbed, harms: 1d6, unit: save }
  - slug: kelpie
    name: Kelpie
    icon: seahorse
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      movement: Swims
      description: A fine stray pony with a wet mane. With a rider stuck fast, it makes for the lake.
      traits:
        - name: Sticky hide
          when: struck
          unless: [missile]
          save: { ability: str, tn: 10 }
          results:
            - { do: condition, condition: grabbed, unit: save }
        - *dreads-iron
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d8, unarmed: true }
  - slug: rusalka
    name: Rusalka
    icon: mermaid
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 12
      movement: Swims
      description: She was drowned a week before her wedding. Her hair must never dry.
      traits:
        - name: Dance
          when: used
          uses: { count: 3, per: fight }
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, condition: dazed, lasts: 1d3, unit: rounds }
        - name: Wet through
          when: always
          results:
            - { do: weak, to: [fire] }
            - { do: immune, to: [cold] }
        - *unliving
    items:
      - slug: wet-hair
        name: Wet Hair
        type: weapon
        icon: hair-strands
        system: { damage: 1d6, unarmed: true }
  - slug: vodyanoy
    name: Vodyanoy
    icon: frog-prince
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      movement: Swims
      spellTn: 15
      purse: { gp: 45 }
      description: >-
        A fat green grandfather who owns the millpond. He keeps his drowned in lidded cups, and sips at them.
      traits:
        - name: Souls in teacups
          when: round
          uses: { count: 5, per: day }
          results:
            - { do: heal, amount: 1d4 }
        - name: Lifts a lid
          when: used
          uses: { count: 1, per: day }
          results:
            - { do: summon, creature: bestiary.drowned-sailor, amount: "1" }
    items:
      - slug: mill-paddle
        name: Mill Paddle
        type: weapon
        icon: wood-club
        system: { damage: 1d8 }
      - from: magic.create-fog
      - from: magic.hold-person
      - from: equipment.pipe
  - slug: sewer-lamprey
    name: Sewer Lamprey
    icon: lamprey-mouth
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 11
      movement: Swims
      description: It has grown to fit the pipe.
    items:
      - slug: rasp
        name: Rasp
        type: weapon
        icon: fangs
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Tastes blood
              when: hit
              whom: bearer
              uses: { count: 3, per: fight }
              results:
                - { do: modifier, what: attack, by: 2, stacks: true, unit: fight }
  - slug: wrecker-crab
    name: Wrecker Crab
    icon: crab
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 17
      description: It wears the bow of a fishing boat.
      traits:
        - name: Stove in
          when: struck
          whom: bearer
          atLeast: 6
          uses: { count: 2, per: fight }
          results:
            - { do: modifier, what: defense, by: -3, stacks: true, unit: fight }
    items:
      - slug: pincer
        name: Pincer
        type: weapon
        icon: crab-claw
        system:
          damage: 1d6
          strikes: 2
          unarmed: true
          traits:
            - name: Shears
              when: hit
              atLeast: 5
              save: { ability: str, tn: 10 }
              results:
                - { do: break, what: shield }
  - slug: nuckelavee
    name: Nuckelavee
    icon: centaur
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 9
      hp: { value: 40, max: 40 }
      defense: 13
      movement: Fast
      description: Horse and rider in one flesh, with no skin on either. It cannot cross fresh running water.
      traits:
        - name: Blight breath
          when: used
          whom: picked
          uses: { count: 2, per: fight }
          save: { ability: con, tn: 15, half: true }
          results:
            - { do: damage, amount: 2d6, kind: poison }
            - { do: condition, condition: diseased, lasts: 1d6, unit: days }
          text: It rolls over everyone close.
        - name: Plague-born
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, frightened] }
    items:
      - slug: trailing-arm
        name: Trailing Arm
        type: weapon
        icon: grasping-claws
        system: { damage: 1d8, strikes: 2, unarmed: true }
  - slug: harbour-kraken
    name: Harbour Kraken
    icon: giant-squid
    prototypeToken: { width: 3, height: 3 }
    system:
      hitDice: 12
      hp: { value: 54, max: 54 }
      defense: 12
      movement: Swims
      description: >-
        The town used to feed it criminals. It has run out. The beak is for those whom it has already caught.
      traits:
        - name: Severed
          when: struck
          whom: bearer
          atLeast: 6
          uses: { count: 4, per: fight }
          unless: [blunt, missile]
          results:
            - { do: modifier, what: attack, by: -2, stacks: true, unit: fight }
    items:
      - slug: tentacle
        name: Tentacle
        type: weapon
        icon: suckered-tentacle
        system:
          damage: 1d6
          strikes: 4
          unarmed: true
          traits:
            - name: Arm by arm
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: grabbed, unit: save }
      - slug: beak
        name: Beak
        type: weapon
        icon: triple-beak
        system: { damage: 2d8, unarmed: true, equipped: false }
