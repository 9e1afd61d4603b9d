folder: Things of Wood and Field
defaults:
  type: monster
entries:
  - slug: goblin
    name: Goblin
    icon: goblin-head
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 12
      purse: { cp: 3 }
      description: What becomes of children that nobody calls in at dusk.
    items:
      - slug: jagged-knife
        name: Jagged Knife
        type: weapon
        icon: plain-dagger
        system:
          damage: 1d4
          edged: true
          traits:
            - name: Underfoot
              when: hit
              atLeast: 4
              save: { ability: dex, tn: 10 }
              results:
                - { do: condition, condition: prone, lasts: "2", unit: rounds }
      - slug: sling
        name: Sling
        type: weapon
        icon: sling
        system: { damage: 1d4, range: missile, equipped: false }
  - slug: redcap
    name: Redcap
    icon: bad-gnome
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 14
      movement: Fast
      description: A little old man in iron boots and a dripping hat. Its cap must never dry.
      traits:
        - name: Drying out
          when: round
          results:
            - { do: damage, amount: "2" }
        - &dreads-iron
          name: Dreads cold iron
          when: always
          results:
            - { do: weak, to: [iron] }
    items:
      - slug: pikestaff
        name: Pikestaff
        type: weapon
        icon: barbed-spear
        system:
          damage: 1d8
          edged: true
          traits:
            - name: Dips the cap
              when: hit
              whom: bearer
              results:
                - { do: heal, amount: 1d6 }
  - slug: boggart
    name: Boggart
    icon: imp-laugh
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 14
      description: It came with the house, and it will leave with you. It is bought off with cream and good manners.
      traits:
        - name: Butterfingers
          when: struck
          unless: [missile]
          save: { ability: dex, tn: 15 }
          results:
            - { do: modifier, what: attack, by: -3, lasts: 1d4, unit: rounds }
        - *dreads-iron
    items:
      - slug: pinch
        name: Pinch
        type: weapon
        icon: grasping-claws
        system: { damage: 1d2, unarmed: true }
  - slug: changeling
    name: Changeling
    icon: double-face-mask
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 12
      description: Almost exactly like your friend.
      traits:
        - name: Which one?
          when: fightStart
          whom: enemies
          save: { ability: int, tn: 10 }
          results:
            - { do: modifier, what: attack, by: -3, unit: save }
        - *dreads-iron
    items:
      - slug: needle-teeth
        name: Needle Teeth
        type: weapon
        icon: fangs
        system: { damage: 1d6, unarmed: true }
  - slug: will-o-the-wisp
    name: Will-o'-the-Wisp
    icon: spark-spirit
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 18
      movement: Flies
      description: A friendly lantern, just off the path. It loses interest when every light is put out.
      traits:
        - name: This way
          when: used
          whom: picked
          uses: { count: 2, per: fight }
          save: { ability: wis, tn: 10, magic: true }
          results:
            - { do: condition, condition: dazed, lasts: "2", unit: rounds }
          text: All who see it drift towards it.
        - name: Only a light
          when: always
          results:
            - { do: immune, to: [lightning, poison] }
            - { do: proof, conditions: [grabbed, held, prone, poisoned] }
    items:
      - slug: cold-spark
        name: Cold Spark
        type: weapon
        icon: lightning-arc
        system: { damage: 1d3, unarmed: true, damageKinds: [lightning] }
  - slug: black-shuck
    name: Black Shuck
    icon: direwolf
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      movement: Fast
      description: A calf-sized dog with one coal of an eye.
      traits:
        - name: Ill omen
          when: fightStart
          whom: enemies
          save: { ability: wis, tn: 15 }
          results:
            - { do: drain, what: luck, amount: "1" }
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d10, unarmed: true }
  - slug: werewolf
    name: Werewolf
    icon: werewolf
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      movement: Fast
      description: The miller has been so tired lately.
      traits:
        - name: Only silver
          when: always
          results:
            - { do: resist, to: [weapon], except: [silver, magic] }
    items:
      - slug: claw
        name: Claw
        type: weapon
        icon: claw-slashes
        system: { damage: 1d4, strikes: 2, unarmed: true }
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d8
          unarmed: true
          traits:
            - name: The moon's own
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: cursed }
              text: Whoever still has the curse at the next full moon changes.
  - slug: leshy
    name: Leshy
    icon: tree-face
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 8
      hp: { value: 36, max: 36 }
      defense: 14
      spellTn: 15
      description: >-
        The forest's landlord, bearded with moss. Those who flee from it run back into the same clearing, unless their
        clothes are on inside out.
      traits:
        - name: Calls in the rent
          when: used
          uses: { count: 1, per: day }
          results:
            - { do: summon, creature: bestiary.starving-wolf, amount: 1d3 }
        - name: Green wood
          when: always
          results:
            - { do: resist, to: [blunt, missile] }
            - { do: weak, to: [fire] }
    items:
      - slug: bough
        name: Bough
        type: weapon
        icon: wood-club
        system: { damage: 1d8, strikes: 2 }
      - from: magic.plant-growth
      - from: magic.speak-with-animals
      - from: magic.create-fog
  - slug: noon-wraith
    name: Noon Wraith
    icon: scythe
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 13
      description: A woman in white, standing in the wheat at midday. She has a great many questions about farming.
      traits:
        - name: Small talk
          when: round
          whom: target
          save: { ability: int, tn: 10 }
          results:
            - { do: condition, condition: dazed, lasts: "2", unit: rounds }
          text: She asks one foe, and sunstroke follows a poor answer.
        - name: Half here
          when: always
          results:
            - { do: resist, to: [weapon], except: [silver, magic, holy] }
            - { do: proof, conditions: [grabbed, prone] }
        - name: Unliving
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, paralysed] }
    items:
      - slug: scythe
        name: Scythe
        type: weapon
        icon: scythe
        system: { damage: 1d10, edged: true }
  - slug: harvest-scarecrow
    name: Harvest Scarecrow
    icon: scarecrow
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 10
      description: It is one field nearer than it was. Nobody has ever seen it move.
      traits:
        - name: Straw
          when: always
          results:
            - { do: immune, to: [missile] }
            - { do: weak, to: [fire] }
        - name: Never alive
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, frightened, paralysed] }
    items:
      - slug: sickle
        name: Sickle
        type: weapon
        icon: sickle
        system:
          damage: 1d6
          edged: true
          traits:
            - name: Right behind you
              when: hit
              uses: { count: 1, per: fight }
              save: { ability: wis, tn: 10 }
              results:
                - { do: condition, condition: frightened, unit: save }
  - slug: bridge-troll
    name: Bridge Troll
    icon: troll
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 13
      purse: { gp: 9, sp: 60, cp: 200 }
      description: >-
        It has a firm grasp of tolls, and of nothing else. Its body yields [[/r 1d4]] vials of
        @UUID[equipment.troll-blood]{troll blood}.
      traits:
        - name: Knits
          when: round
          unless: [fire, acid]
          results:
            - { do: heal, amount: "3" }
    items:
      - slug: fist
        name: Fist
        type: weapon
        icon: fist
        system: { damage: 1d6, strikes: 2, unarmed: true }
  - slug: ogre
    name: Ogre
    icon: ogre
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 12
      purse: { sp: 35 }
      description: Calls everyone Supper. With two in the sack it goes home.
      traits:
        - name: Into the sack
          when: used
          uses: { count: 2, per: fight }
          save: { ability: dex, tn: 10 }
          results:
            - { do: condition, condition: held, unit: save }
    items:
      - slug: tree-limb
        name: Tree Limb
        type: weapon
        icon: wood-club
        system: { damage: 1d10 }
      - from: equipment.sack
      - from: equipment.food
        system: { quantity: 2 }
  - slug: night-mare
    name: Night Mare
    icon: spectre
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 13
      movement: Flies
      description: It sits on sleepers' chests. It shows itself only to sleepers, and to those who feign sleep well.
      traits:
        - name: Never sleeps
          when: always
          results:
            - { do: proof, conditions: [asleep, frightened] }
    items:
      - slug: smother
        name: Smother
        type: weapon
        icon: grasping-claws
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Hag-ridden
              when: hit
              save: { ability: wis, tn: 10 }
              results:
                - { do: stress, amount: "1" }
                - { do: modifier, what: con, by: -1, lasts: "1", unit: days }
  - slug: mandrake
    name: Mandrake
    icon: root-tip
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 9
      movement: Slow
      description: A turnip with a furious little face. Alchemists pay 20 gp.
      traits:
        - name: Shriek
          when: struck
          whom: picked
          uses: { count: 1, per: day }
          save: { ability: con, tn: 10, half: true }
          results:
            - { do: damage, amount: 2d4 }
          text: It reaches all who hear, unless there is wax in their ears.
    items:
      - slug: root
        name: Root
        type: weapon
        icon: wood-club
        system: { damage: 1d2 }
  - slug: spore-shepherd
    name: Spore Shepherd
    icon: mushroom-gills
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 10
      movement: Slow
      description: There is still a woodcutter in there somewhere.
      traits:
        - name: Puffball
          when: struck
          unless: [missile, fire]
          save: { ability: con, tn: 10 }
          results:
            - { do: condition, condition: poisoned, lasts: 1d4, unit: rounds }
        - name: Rotten through
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, charmed] }
    items:
      - slug: soft-fist
        name: Soft Fist
        type: weapon
        icon: fist
        system: { damage: 1d6, unarmed: true }
  - slug: erlking
    name: Erlking
    icon: woman-elf-face
    system:
      hitDice: 10
      hp: { value: 45, max: 45 }
      defense: 16
      movement: Fast
      leader: true
      spellTn: 15
      purse: { gp: 90 }
      description: He rides behind travellers, making lovely promises. He must honour any wager that he accepts.
      traits:
        - name: Come away
          when: round
          whom: target
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, condition: charmed, unit: save }
          text: He calls to the youngest of his foes.
        - *dreads-iron
    items:
      - slug: thorn-spear
        name: Thorn Spear
        type: weapon
        icon: barbed-spear
        system: { damage: 1d8, strikes: 2, edged: true, damageKinds: [magic] }
      - from: magic.sleep
      - from: magic.create-fog
      - from: magic.mirror-image
