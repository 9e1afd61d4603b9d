folder: Vermin
defaults:
  type: monster
entries:
  - slug: giant-rat
    name: Giant Rat
    icon: rat
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 11
      description: Terrier-sized, bald in patches and never alone.
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d3
          unarmed: true
          traits:
            - name: Filthy bite
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: diseased, lasts: 1d4, unit: days }
  - slug: rat-swarm
    name: Rat Swarm
    icon: seated-mouse
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 10
      description: The cellar floor moves. It will not cross a line of burning oil.
      traits:
        - name: Too many
          when: always
          results:
            - { do: resist, to: [weapon] }
            - { do: weak, to: [fire] }
            - { do: proof, conditions: [grabbed, prone] }
    items:
      - slug: gnawing
        name: Gnawing
        type: weapon
        icon: fangs
        system: { damage: 1d4, unarmed: true }
  - slug: rat-king
    name: Rat King
    icon: sharp-crown
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 11
      leader: true
      description: Thirty rats knotted at the tail, thinking one thought. Its court scatters when it dies.
      traits:
        - name: Court
          when: round
          uses: { count: 4, per: fight }
          results:
            - { do: summon, creature: bestiary.giant-rat, amount: "1" }
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d3, strikes: 3, unarmed: true }
  - slug: corpse-flies
    name: Corpse Flies
    icon: fly
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      movement: Flies
      description: A black, humming pillar over something that used to be someone. Smoke drives it off.
    items:
      - slug: bites
        name: Bites
        type: weapon
        icon: fangs
        system:
          damage: "1"
          unarmed: true
          traits:
            - name: In the mouth
              when: hit
              results:
                - { do: condition, condition: gagged, lasts: "2", unit: rounds }
  - slug: bloat-leech
    name: Bloat Leech
    icon: leeching-worm
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 9
      movement: Swims
      description: As long as an arm before it feeds. It lets go at a touch of salt.
    items:
      - slug: sucker
        name: Sucker
        type: weapon
        icon: fangs
        system:
          damage: 1d2
          unarmed: true
          traits:
            - name: Latched
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, harms: "1", unit: save }
  - slug: giant-centipede
    name: Giant Centipede
    icon: centipede
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      movement: Climbs
      description: >-
        It pours out of a boot left by the bed. An alchemist can grind one body into a dose of
        @UUID[equipment.centispeed]{centispeed}.
    items:
      - slug: fangs
        name: Fangs
        type: weapon
        icon: fangs
        system:
          damage: 1d2
          unarmed: true
          traits:
            - name: Racing venom
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: modifier, what: attack, by: -2, kind: poison, lasts: "1", unit: hours }
  - slug: belfry-spider
    name: Belfry Spider
    icon: hanging-spider
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 13
      movement: Climbs
      description: It has learned that bells bring people.
      traits:
        - name: Dropped noose
          when: fightStart
          save: { ability: dex, tn: 10 }
          results:
            - { do: condition, condition: held, lasts: 1d4, unit: rounds }
    items:
      - slug: fangs
        name: Fangs
        type: weapon
        icon: fangs
        system:
          damage: 1d4
          unarmed: true
          traits:
            - name: Numbing bite
              when: critical
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: poisoned, lasts: "10", unit: minutes }
  - slug: coffin-beetle
    name: Coffin Beetle
    icon: scarab-beetle
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 15
      description: Glossy, patient and the size of a loaf.
      traits:
        - name: Soft belly
          when: fumble
          results:
            - { do: modifier, what: defense, by: -5, lasts: "2", unit: rounds }
        - name: Clamps shut
          when: struck
          whom: bearer
          uses: { count: 1, per: fight }
          results:
            - { do: resist, to: [weapon], lasts: "2", unit: rounds }
    items:
      - slug: mandibles
        name: Mandibles
        type: weapon
        icon: fangs
        system: { damage: 1d4, unarmed: true }
  - slug: gallows-crows
    name: Gallows Crows
    icon: raven
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 13
      movement: Flies
      description: They no longer wait for the hanging.
    items:
      - slug: beaks
        name: Beaks
        type: weapon
        icon: triple-beak
        system:
          damage: 1d3
          unarmed: true
          traits:
            - name: Eyes first
              when: hit
              atLeast: 3
              save: { ability: dex, tn: 10 }
              results:
                - { do: condition, condition: blinded, lasts: 1d4, unit: rounds }
            - name: A prize
              when: critical
              save: { ability: dex, tn: 10 }
              results:
                - { do: condition, condition: lostEye }
              text: A helm keeps the eye safe.
  - slug: tithe-locusts
    name: Tithe Locusts
    icon: cricket
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 10
      movement: Flies
      description: They arrive at harvest, just ahead of the bailiff.
      traits:
        - name: A plague of them
          when: always
          results:
            - { do: resist, to: [edged, missile] }
            - { do: weak, to: [fire] }
    items:
      - slug: jaws
        name: Jaws
        type: weapon
        icon: fangs
        system:
          damage: 1d2
          unarmed: true
          traits:
            - name: Stripped bare
              when: hit
              text: They also devour a day's food, a rope or a bowstring.
  - slug: marrow-worm
    name: Marrow Worm
    icon: maggot
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 9
      description: A pale finger waving from an old bone. A surgeon can dig it out.
    items:
      - slug: bore
        name: Bore
        type: weapon
        icon: fangs
        system:
          damage: "1"
          unarmed: true
          traits:
            - name: Burrows
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: drain, what: maxHp, amount: "1" }
