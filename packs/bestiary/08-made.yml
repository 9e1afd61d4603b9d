folder: Made Things
defaults:
  type: monster
entries:
  - slug: homunculus
    name: Homunculus
    icon: fetus
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 13
      movement: Climbs
      description: A thumb-faced thing out of a warm jar. Its maker sees all that it sees.
      traits:
        - name: Second pair of eyes
          when: death
          results:
            - { do: damage, amount: 1d6, kind: magic }
          text: Its death wounds its maker.
        - &never-alive
          name: Never alive
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, frightened, paralysed] }
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d2
          unarmed: true
          traits:
            - name: Drowsy spittle
              when: hit
              save: { ability: con, tn: 5 }
              results:
                - { do: condition, condition: asleep, kind: poison, lasts: 1d4, unit: rounds }
  - slug: stitched-man
    name: Stitched Man
    icon: frankenstein-creature
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 11
      description: The best parts of seven felons.
      traits:
        - name: Seams
          when: struck
          atLeast: 6
          uses: { count: 2, per: fight }
          unless: [blunt, missile]
          results:
            - { do: summon, creature: bestiary.crawling-hand, amount: "1" }
        - name: Born in a storm
          when: always
          results:
            - { do: immune, to: [lightning] }
            - { do: weak, to: [fire] }
        - *never-alive
    items:
      - slug: fist
        name: Fist
        type: weapon
        icon: fist
        system: { damage: 1d6, strikes: 2, unarmed: true }
  - slug: clay-servant
    name: Clay Servant
    icon: golem-head
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 8
      hp: { value: 36, max: 36 }
      defense: 15
      movement: Slow
      spellTn: 20
      description: Still carrying out an order given a century ago.
      traits:
        - name: Fired clay
          when: always
          results:
            - { do: resist, to: [edged, missile] }
            - { do: immune, to: [fire] }
        - name: The word
          when: fightStart
          text:
            Climbing it takes a DEX test at TN 15. Rubbing the mark from its brow, with an INT test at TN 10, then stops it
            dead.
        - *never-alive
    items:
      - slug: fist
        name: Fist
        type: weapon
        icon: fist
        system: { damage: 2d6, unarmed: true }
  - slug: gargoyle
    name: Gargoyle
    icon: gargoyle
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 16
      movement: Flies
      description: There were only eleven on the roof this morning.
      traits:
        - name: Stone skin
          when: struck
          unless: [blunt, missile, magic]
          save: { ability: dex, tn: 10 }
          results:
            - { do: modifier, what: damage, by: -1, stacks: true, unit: rest }
        - *never-alive
    items:
      - slug: talon
        name: Talon
        type: weapon
        icon: claw-slashes
        system: { damage: 1d4, strikes: 2, unarmed: true }
  - slug: empty-harness
    name: Empty Harness
    icon: visored-helm
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 16
      description: The knight rotted. The oath did not.
      traits:
        - name: Straps
          when: struck
          whom: bearer
          atLeast: 4
          uses: { count: 3, per: fight }
          results:
            - { do: modifier, what: defense, by: -2, stacks: true, unit: fight }
        - *never-alive
    items:
      - slug: sword
        name: Sword
        type: weapon
        icon: broadsword
        system: { damage: 1d8, edged: true }
      - from: equipment.heavy-armor
      - from: equipment.helm
  - slug: marionette
    name: Marionette
    icon: puppet
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 14
      description: Somebody's daughter was the model. Nobody thinks to look for the hand in the rafters.
      traits:
        - name: Strings
          when: round
          unless: [edged, fire]
          results:
            - { do: heal, amount: "4" }
        - name: The puppeteer
          when: death
          results:
            - { do: summon, creature: bestiary.crawling-hand, amount: "1" }
        - *never-alive
    items:
      - slug: razor
        name: Razor
        type: weapon
        icon: plain-dagger
        system: { damage: 1d4, edged: true }
  - slug: hungry-reliquary
    name: Hungry Reliquary
    icon: mimic-chest
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 14
      movement: Slow
      purse: { gp: 60 }
      description: Gilded, jewelled and slightly warm.
      traits:
        - name: Snap
          when: fightStart
          save: { ability: dex, tn: 15 }
          results:
            - { do: condition, condition: grabbed, unit: save }
            - { do: modifier, what: defense, by: -4, lasts: "2", unit: rounds }
          text: It catches whoever opened it by the arm.
        - *never-alive
    items:
      - slug: lid
        name: Lid
        type: weapon
        icon: fangs
        system: { damage: 1d10, unarmed: true }
      - from: equipment.holy-symbol
  - slug: alchemists-slurry
    name: Alchemist's Slurry
    icon: slime
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 8
      movement: Slow, climbs
      description: Forty years of failures went down one drain.
      traits:
        - name: Eats blades
          when: struck
          unless: [missile, magic]
          save: { ability: dex, tn: 5 }
          results:
            - { do: break, what: weapon }
        - name: Nothing but dregs
          when: always
          results:
            - { do: immune, to: [acid] }
            - { do: resist, to: [edged] }
            - { do: proof, conditions: [grabbed, prone, blinded] }
        - *never-alive
    items:
      - slug: caustic-lick
        name: Caustic Lick
        type: weapon
        icon: acid
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Eats armor
              when: hit
              atLeast: 5
              save: { ability: dex, tn: 10 }
              results:
                - { do: break, what: armor }
          damageKinds: [acid]
  - slug: clockwork-bellringer
    name: Clockwork Bellringer
    icon: ringing-bell
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 15
      description: It has climbed down from the tower to strike the hours.
      traits:
        - name: Strikes the hour
          when: used
          whom: enemies
          uses: { count: 1, per: fight }
          save: { ability: con, tn: 10, half: true }
          results:
            - { do: damage, amount: 1d6 }
        - name: Runs down
          when: fumble
          results:
            - { do: condition, condition: dazed, lasts: "2", unit: rounds }
        - *never-alive
    items:
      - slug: mallet
        name: Mallet
        type: weapon
        icon: toy-mallet
        system:
          damage: 1d10
          traits:
            - name: Rings true
              when: hit
              atLeast: 7
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: dazed, lasts: "2", unit: rounds }
