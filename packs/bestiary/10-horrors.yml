folder: Great Horrors
defaults:
  type: monster
entries:
  - slug: cockatrice
    name: Cockatrice
    icon: rooster
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 13
      description: A cock's egg, hatched by a toad, and bitter about it. It cannot abide a cockcrow.
    items:
      - slug: beak
        name: Beak
        type: weapon
        icon: triple-beak
        system:
          damage: 1d4
          unarmed: true
          traits:
            - name: Stiffening
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: modifier, what: dex, by: -1, stacks: true, lasts: "1", unit: days }
            - name: Stone dead
              when: critical
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: petrified, lasts: 1d4, unit: hours }
  - slug: basilisk
    name: Basilisk
    icon: horned-reptile
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 15
      movement: Slow
      description: The statues hereabouts all look surprised.
      traits:
        - name: Gaze
          when: round
          whom: target
          save: { ability: wis, tn: 10, magic: true }
          results:
            - { do: condition, condition: petrified, lasts: 1d4, unit: rounds }
          text: It stares at one foe. A mirror turns the gaze on the basilisk itself.
        - name: Eyes averted
          when: fightStart
          whom: enemies
          results:
            - { do: modifier, what: attack, by: -2, unit: fight }
        - name: Its own poison
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned] }
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d8, unarmed: true }
  - slug: harpy
    name: Harpy
    icon: harpy
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 12
      movement: Flies
      description: She fouls whatever she cannot carry.
      traits:
        - name: Reek
          when: fightStart
          whom: enemies
          save: { ability: con, tn: 5 }
          results:
            - { do: condition, condition: poisoned, lasts: 1d4, unit: rounds }
    items:
      - slug: talon
        name: Talon
        type: weapon
        icon: claw-slashes
        system:
          damage: 1d4
          strikes: 2
          unarmed: true
          traits:
            - name: Snatch and drop
              when: hit
              atLeast: 4
              save: { ability: str, tn: 10 }
              results:
                - { do: damage, amount: 2d4 }
                - { do: condition, condition: prone, lasts: "2", unit: rounds }
  - slug: manticore
    name: Manticore
    icon: lion
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 7
      hp: { value: 31, max: 31 }
      defense: 14
      description: An old man's face, with three rows of teeth. It asks after your family while it takes aim.
      traits:
        - name: Volley of spines
          when: used
          whom: picked
          uses: { count: 3, per: day }
          save: { ability: dex, tn: 10 }
          results:
            - { do: damage, amount: 1d6, kind: missile }
            - { do: condition, condition: poisoned, lasts: "2", unit: rounds }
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
        system: { damage: 1d8, unarmed: true }
      - slug: tail-spine
        name: Tail Spine
        type: weapon
        icon: scorpion-tail
        system: { damage: 1d6, range: missile, unarmed: true, equipped: false }
  - slug: lindworm
    name: Lindworm
    icon: sea-serpent
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 9
      hp: { value: 40, max: 40 }
      defense: 15
      description: Someone threw it down a well when it was small.
      traits:
        - name: Coils
          when: round
          whom: target
          save: { ability: dex, tn: 10 }
          results:
            - { do: damage, amount: 1d8 }
            - { do: condition, condition: grabbed, lasts: "2", unit: rounds }
          text: It winds round one close foe.
        - name: Rejoins
          when: round
          unless: [fire, edged]
          results:
            - { do: heal, amount: "2" }
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d12, unarmed: true }
  - slug: gallows-giant
    name: Gallows Giant
    icon: giant
    prototypeToken: { width: 3, height: 3 }
    system:
      hitDice: 10
      hp: { value: 45, max: 45 }
      defense: 13
      purse: { gp: 50 }
      description: Wears a row of hanged men as a necklace.
      traits:
        - name: Sweep
          when: used
          whom: picked
          uses: { count: 2, per: fight }
          save: { ability: dex, tn: 15, half: true }
          results:
            - { do: damage, amount: 2d6, kind: blunt }
            - { do: condition, condition: prone, lasts: "2", unit: rounds }
          text: It catches everyone close who has not climbed him.
        - name: Cut down
          when: death
          results:
            - { do: summon, creature: bestiary.hanged-man, amount: 1d2 }
    items:
      - slug: gibbet
        name: Gibbet
        type: weapon
        icon: wood-club
        system: { damage: 2d8 }
      - slug: boulder
        name: Boulder
        type: weapon
        icon: rock
        system: { damage: 2d6, range: missile, unarmed: true, equipped: false }
      - from: equipment.rope
        system: { quantity: 3 }
  - slug: fen-hydra
    name: Fen Hydra
    icon: hydra
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 8
      hp: { value: 36, max: 36 }
      defense: 13
      movement: Swims
      description: Every hero who has tried has left it worse.
      traits:
        - name: Two for one
          when: struck
          whom: bearer
          atLeast: 6
          uses: { count: 4, per: fight }
          unless: [blunt, missile, fire]
          results:
            - { do: modifier, what: damage, by: 1, stacks: true, unit: fight }
        - name: Budding necks
          when: round
          unless: [fire]
          results:
            - { do: heal, amount: "2" }
    items:
      - slug: head
        name: Head
        type: weapon
        icon: fangs
        system: { damage: 1d6, strikes: 3, unarmed: true }
  - slug: fallen-angel
    name: Fallen Angel
    icon: ophanim
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 11
      hp: { value: 49, max: 49 }
      defense: 17
      movement: Flies
      spellTn: 20
      description: Rings within rings, all of them weeping.
      traits:
        - name: Still bound
          when: fightStart
          text: It cannot harm anyone with Morality +3 or more.
        - name: Heaven looks away
          when: fightStart
          whom: enemies
          results:
            - { do: condition, condition: silenced, unit: fight }
        - name: Once holy
          when: always
          results:
            - { do: immune, to: [fire, holy, poison] }
            - { do: resist, to: [weapon], except: [magic] }
            - { do: proof, conditions: [burning, poisoned, asleep, charmed, frightened] }
    items:
      - slug: wheel-of-fire
        name: Wheel of Fire
        type: weapon
        icon: flame
        system: { damage: 1d10, strikes: 2, unarmed: true, damageKinds: [fire, magic] }
      - from: magic.light
      - from: magic.dispel-magic
  - slug: thing-from-the-moonstone
    name: Thing from the Moonstone
    icon: brain-tentacle
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 9
      hp: { value: 40, max: 40 }
      defense: 12
      spellTn: 15
      description: >-
        It came down inside the meteor, and wants the pieces back. Anyone who has taken moonsnow has heard it already.
      traits:
        - name: Inside you already
          when: round
          whom: enemies
          uses: { count: 2, per: fight }
          save: { ability: wis, tn: 10, magic: true }
          results:
            - { do: stress, amount: "1" }
            - { do: modifier, what: attack, by: -2, lasts: "2", unit: rounds }
        - name: Not from here
          when: always
          results:
            - { do: immune, to: [cold, poison] }
            - { do: proof, conditions: [asleep, charmed, frightened, poisoned, blinded] }
    items:
      - slug: feeler
        name: Feeler
        type: weapon
        icon: suckered-tentacle
        system: { damage: 1d6, strikes: 3, unarmed: true }
      - from: equipment.moonsnow
        system: { quantity: 3 }
  - slug: old-dragon
    name: Old Dragon
    icon: dragon-head
    prototypeToken: { width: 3, height: 3 }
    system:
      hitDice: 12
      hp: { value: 54, max: 54 }
      defense: 18
      movement: Flies
      spellTn: 15
      purse: { gp: 900, sp: 2000 }
      description: The reason that this province pays no taxes.
      traits:
        - name: Deep breath
          when: used
          whom: picked
          uses: { count: 3, per: day }
          save: { ability: dex, tn: 15, half: true }
          results:
            - { do: damage, amount: 4d6, kind: fire }
        - name: Furnace heart
          when: always
          results:
            - { do: immune, to: [fire] }
            - { do: proof, conditions: [burning, frightened] }
    items:
      - slug: claw
        name: Claw
        type: weapon
        icon: claw-slashes
        system: { damage: 1d6, strikes: 2, unarmed: true }
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 2d8, unarmed: true }
