folder: The Restless Dead
defaults:
  type: monster
entries:
  - slug: shambler
    name: Shambler
    icon: shambling-zombie
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 9
      movement: Slow
      description: Still wearing its burial ribbon.
      traits:
        - name: Gets up
          when: death
          results:
            - { do: summon, creature: bestiary.rattlebones, amount: "1" }
        - &unliving
          name: Unliving
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, paralysed] }
    items:
      - slug: grasp
        name: Grasp
        type: weapon
        icon: fangs
        system: { damage: 1d6, unarmed: true }
  - slug: rattlebones
    name: Rattlebones
    icon: skeleton
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      description: Held together by habit.
      traits:
        - name: Nothing to cut
          when: always
          results:
            - { do: resist, to: [edged, missile] }
            - { do: weak, to: [blunt] }
        - *unliving
    items:
      - slug: rusty-blade
        name: Rusty Blade
        type: weapon
        icon: broadsword
        system: { damage: 1d6, edged: true }
  - slug: ghoul
    name: Ghoul
    icon: troglodyte
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 12
      description: It ate the dead in the famine year, and never lost the taste. It drags off whoever stops moving.
      traits:
        - *unliving
    items:
      - slug: claw
        name: Claw
        type: weapon
        icon: claw-slashes
        system: { damage: 1d3, strikes: 2, unarmed: true }
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d4
          unarmed: true
          traits:
            - name: Grave chill
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: paralysed, lasts: 1d4, unit: rounds }
  - slug: ghoul-matriarch
    name: Ghoul Matriarch
    icon: carnivore-mouth
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      leader: true
      description: Vast and pale, in a dozen wedding rings. She speaks in the voices of those whom she has eaten.
      traits:
        - name: You are what you eat
          when: fightStart
          whom: enemies
          save: { ability: wis, tn: 10 }
          results:
            - { do: modifier, what: attack, by: -2, unit: save }
        - *unliving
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
            - name: Grave chill
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: paralysed, lasts: 1d4, unit: rounds }
  - slug: crawling-hand
    name: Crawling Hand
    icon: severed-hand
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 14
      movement: Climbs
      description: Cut from a thief, and still at it.
      traits:
        - *unliving
    items:
      - slug: throttle
        name: Throttle
        type: weapon
        icon: grasping-claws
        system:
          damage: 1d3
          unarmed: true
          traits:
            - name: At the throat
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: gagged, harms: "1", unit: save }
  - slug: hanged-man
    name: Hanged Man
    icon: gibbet
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 11
      description: He has brought the rope with him. Prove him innocent and he lies down.
      traits:
        - *unliving
    items:
      - slug: noose
        name: Noose
        type: weapon
        icon: lasso
        system:
          damage: 1d4
          traits:
            - name: Shared drop
              when: hit
              save: { ability: dex, tn: 10 }
              results:
                - { do: condition, condition: grabbed, harms: 1d4, unit: save }
  - slug: barrow-king
    name: Barrow King
    icon: crowned-skull
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 16
      leader: true
      purse: { gp: 120, sp: 300 }
      description: >-
        He has counted his treasure every night for a thousand years. He always knows where his grave goods are.
      traits:
        - name: Mine
          when: used
          whom: picked
          uses: { count: 1, per: day }
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, condition: cursed }
          text: The curse falls on all who carry anything of his.
        - name: Older than steel
          when: always
          results:
            - { do: resist, to: [weapon], except: [silver, magic, iron] }
        - *unliving
    items:
      - slug: bronze-sword
        name: Bronze Sword
        type: weapon
        icon: broadsword
        system: { damage: 1d10, edged: true, damageKinds: [cold] }
  - slug: draugr
    name: Draugr
    icon: viking-head
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 14
      purse: { sp: 40 }
      description: Corpse-blue and heavy as wet sand.
      traits:
        - name: Swells
          when: round
          uses: { count: 4, per: fight }
          results:
            - { do: modifier, what: damage, by: 1, stacks: true, unit: fight }
        - *unliving
    items:
      - slug: battle-axe
        name: Battle Axe
        type: weapon
        icon: battle-axe
        system: { damage: 1d8, edged: true }
  - slug: myling
    name: Myling
    icon: floating-ghost
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      description: >-
        An unnamed infant left out in the snow. It only wants carrying. It is at peace once it is named and buried.
      traits:
        - *unliving
    items:
      - slug: cold-arms
        name: Cold Arms
        type: weapon
        icon: grasping-claws
        system:
          damage: "1"
          unarmed: true
          traits:
            - name: Heavier and heavier
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: modifier, what: str, by: -1, stacks: true, unit: rest }
          damageKinds: [cold]
  - slug: banshee
    name: Banshee
    icon: screaming
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 13
      movement: Flies
      spellTn: 15
      description: She is mourning someone who is still standing here.
      traits:
        - name: Keening
          when: used
          uses: { count: 1, per: fight }
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: weak, to: [weapon], lasts: 1d4, unit: rounds }
            - { do: stress, amount: "1" }
        - name: Half here
          when: always
          results:
            - { do: resist, to: [weapon], except: [silver, magic, holy] }
            - { do: proof, conditions: [grabbed, prone] }
        - *unliving
    items:
      - slug: icy-comb
        name: Icy Comb
        type: weapon
        icon: comb
        system: { damage: 1d6, unarmed: true, damageKinds: [cold] }
  - slug: poltergeist
    name: Poltergeist
    icon: haunting
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 15
      movement: Flies
      description: The house is having a tantrum. In a bare room it is harmless.
      traits:
        - name: No body
          when: always
          results:
            - { do: immune, except: [magic, holy] }
            - { do: proof, conditions: [grabbed, held, prone] }
        - *unliving
    items:
      - slug: flung-crockery
        name: Flung Crockery
        type: weapon
        icon: broken-pottery
        system: { damage: 1d4, range: missile, unarmed: true }
  - slug: nachzehrer
    name: Nachzehrer
    icon: coffin
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 10
      movement: Slow
      description: >-
        It lies in its grave, chewing its shroud. Its kin sicken one by one, until a brick is forced into its mouth.
      traits:
        - name: Feeds from afar
          when: round
          whom: enemies
          uses: { count: 2, per: fight }
          save: { ability: con, tn: 10 }
          results:
            - { do: modifier, what: maxHp, by: -1, stacks: true, unit: rest }
        - *unliving
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d6, unarmed: true }
  - slug: bog-body
    name: Bog Body
    icon: mummy-head
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 14
      movement: Slow
      description: Tanned black, with the cord still round its neck.
      traits:
        - name: Sodden
          when: always
          results:
            - { do: resist, to: [fire] }
        - *unliving
    items:
      - slug: leathery-grip
        name: Leathery Grip
        type: weapon
        icon: grasping-claws
        system:
          damage: 1d8
          unarmed: true
          traits:
            - name: Down with me
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: modifier, what: defense, by: -2, stacks: true, unit: fight }
  - slug: headless-rider
    name: Headless Rider
    icon: cloaked-figure-on-horseback
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 7
      hp: { value: 31, max: 31 }
      defense: 15
      movement: Fast
      description: >-
        Carries its head high, to see over hedges. No lock or gate stays shut to it, but it will not pass gold laid in
        the road.
      traits:
        - name: Comes for one
          when: fightStart
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: modifier, what: defense, by: -4, unit: fight }
            - { do: stress, amount: "1" }
        - *unliving
    items:
      - slug: spine-whip
        name: Spine Whip
        type: weapon
        icon: whip
        system:
          damage: 1d10
          traits:
            - name: Takes the eyes
              when: critical
              results:
                - { do: condition, condition: blinded, lasts: 1d4, unit: rounds }
      - slug: hoof
        name: Hoof
        type: weapon
        icon: hoof
        system: { damage: 1d4, unarmed: true }
  - slug: revenant
    name: Revenant
    icon: half-dead
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      description: >-
        Someone the party killed, and it was not a fair fight. It wants its killer, and harms no one else unless they
        stand in the way.
      traits:
        - name: Unfinished
          when: death
          text: It rises again at dusk, and at every dusk until its killer makes amends.
        - name: Will not lie down
          when: round
          unless: [fire, holy]
          results:
            - { do: heal, amount: "1" }
        - *unliving
    items:
      - slug: old-sword
        name: Old Sword
        type: weapon
        icon: broadsword
        system: { damage: 1d8, edged: true }
  - slug: vampire
    name: Vampire
    icon: vampire-dracula
    system:
      hitDice: 8
      hp: { value: 36, max: 36 }
      defense: 15
      leader: true
      spellTn: 15
      purse: { gp: 150 }
      description: The count has always taken a close interest in his tenants.
      traits:
        - name: Such eyes
          when: used
          uses: { count: 2, per: fight }
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, condition: charmed, unit: save }
        - name: Old blood
          when: always
          results:
            - { do: resist, to: [weapon], except: [silver, magic, holy] }
            - { do: weak, to: [holy] }
        - name: Mist
          when: death
          text: He flees as mist to his coffin, where a stake or sunlight finishes him.
        - *unliving
    items:
      - slug: talons
        name: Talons
        type: weapon
        icon: claw-slashes
        system: { damage: 1d6, unarmed: true }
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d8
          unarmed: true
          traits:
            - name: The red meal
              when: hit
              whom: bearer
              results:
                - { do: heal, amount: 1d6 }
  - slug: charnel-heap
    name: Charnel Heap
    icon: triple-skulls
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 9
      hp: { value: 40, max: 40 }
      defense: 10
      movement: Slow
      description: The plague pit has got up, all together.
      traits:
        - name: Falls apart
          when: struck
          atLeast: 6
          uses: { count: 3, per: fight }
          whom: bearer
          results:
            - { do: summon, creature: bestiary.shambler, amount: "1" }
            - { do: modifier, what: attack, by: -2, stacks: true, unit: fight }
        - *unliving
    items:
      - slug: reaching-arm
        name: Reaching Arm
        type: weapon
        icon: grasping-claws
        system: { damage: 1d4, strikes: 4, unarmed: true }
  - slug: deathless-sorcerer
    name: Deathless Sorcerer
    icon: dread-skull
    system:
      hitDice: 11
      hp: { value: 49, max: 49 }
      defense: 15
      leader: true
      spellTn: 20
      purse: { gp: 200 }
      description: A dry rustle in a splendid robe.
      traits:
        - name: Death kept elsewhere
          when: round
          results:
            - { do: heal, amount: "5" }
        - name: The needle
          when: death
          text:
            He is whole again by morning, unless someone has snapped the needle that holds his death. It is in an egg,
            inside something alive.
        - *unliving
    items:
      - slug: withering-hand
        name: Withering Hand
        type: weapon
        icon: grasping-claws
        system:
          damage: 1d10
          unarmed: true
          traits:
            - name: Wither
              when: hit
              save: { ability: con, tn: 10, magic: true }
              results:
                - { do: drain, what: str, amount: "1" }
          damageKinds: [cold, magic]
      - slug: black-lightning
        name: Black Lightning
        type: weapon
        icon: lightning-arc
        system: { damage: 3d6, range: missile, unarmed: true, equipped: false, damageKinds: [lightning, magic] }
      - from: magic.fear
      - from: magic.hold-person
      - from: magic.wall-of-ice
      - from: magic.dispel-magic
      - from: magic.dimension-door
