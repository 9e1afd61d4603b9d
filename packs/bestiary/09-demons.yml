folder: Demons
defaults:
  type: monster
entries:
  - slug: imp
    name: Imp
    icon: imp
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 15
      movement: Flies
      description: It only wants to help.
      traits:
        - name: A small favour
          when: fightStart
          text: Whenever someone fails a roll, it offers them a success for one point of Morality.
        - &hell-born
          name: Hell-born
          when: always
          results:
            - { do: immune, to: [fire, poison] }
            - { do: proof, conditions: [burning, poisoned, diseased, frightened] }
    items:
      - slug: sting
        name: Sting
        type: weapon
        icon: scorpion-tail
        system:
          damage: 1d3
          unarmed: true
          traits:
            - name: Itch
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: modifier, what: tests, by: -1, kind: poison, lasts: "1", unit: hours }
  - slug: hellhound
    name: Hellhound
    icon: flaming-claw
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 13
      movement: Fast
      description: Sent to collect. It hunts the guiltiest first.
      traits:
        - name: Belch of fire
          when: used
          uses: { count: 1, per: fight }
          save: { ability: dex, tn: 15, half: true }
          results:
            - { do: damage, amount: 2d6, kind: fire }
            - { do: condition, condition: burning, lasts: "2", unit: rounds }
        - *hell-born
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d8, unarmed: true }
  - slug: possessed-novice
    name: Possessed Novice
    icon: nun-face
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 12
      movement: Climbs
      description: She is on the ceiling again.
      traits:
        - name: Hostage
          when: death
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, condition: cursed }
            - { do: stress, amount: 1d3 }
          text: The demon leaps to someone close.
        - name: Exorcism
          when: fightStart
          text: A miracle at TN 15 casts the demon out and spares her.
        - name: Two in one skin
          when: always
          results:
            - { do: weak, to: [holy] }
            - { do: proof, conditions: [asleep, charmed, frightened] }
    items:
      - slug: nails
        name: Nails
        type: weapon
        icon: claw-slashes
        system: { damage: 1d4, strikes: 2, unarmed: true }
      - from: equipment.prayer-beads
  - slug: tempter
    name: Tempter
    icon: temptation
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 14
      spellTn: 15
      description: Looks like whoever you miss most. A mirror shows what it is.
      traits:
        - name: Could you really?
          when: fightStart
          whom: enemies
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: modifier, what: damage, by: -3, unit: save }
        - *hell-born
    items:
      - slug: kiss
        name: Kiss
        type: weapon
        icon: lips
        system:
          damage: 1d8
          unarmed: true
          traits:
            - name: Stay a while
              when: hit
              save: { ability: wis, tn: 10, magic: true }
              results:
                - { do: condition, condition: charmed, lasts: 1d4, unit: hours }
      - from: magic.charm-person
  - slug: glutton
    name: Glutton
    icon: gluttony
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 7
      hp: { value: 31, max: 31 }
      defense: 9
      movement: Slow
      description: A mouth, with a body to carry it about. It stops to eat any food that is thrown to it.
      traits:
        - *hell-born
    items:
      - slug: maw
        name: Maw
        type: weapon
        icon: fangs
        system:
          damage: 1d12
          unarmed: true
          traits:
            - name: Swallows
              when: hit
              atLeast: 8
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: grabbed, harms: 1d4, kind: acid, unit: save }
                - { do: condition, condition: blinded, lasts: "2", unit: rounds }
  - slug: hells-notary
    name: Hell's Notary
    icon: scroll-quill
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      spellTn: 20
      purse: { gp: 66 }
      description: Everything is in order. You signed.
      traits:
        - name: Injunction
          when: used
          uses: { count: 2, per: fight }
          save: { ability: cha, tn: 15, magic: true }
          results:
            - { do: condition, condition: gagged, lasts: 1d4, unit: rounds }
            - { do: modifier, what: attack, by: -2, lasts: 1d4, unit: rounds }
        - name: Penalty clause
          when: struck
          results:
            - { do: damage, amount: 1d3, kind: magic }
        - *hell-born
    items:
      - slug: iron-pen
        name: Iron Pen
        type: weapon
        icon: quill
        system: { damage: 1d6, unarmed: true, damageKinds: [iron] }
      - from: magic.hold-person
      - from: magic.read-languages
      - from: magic.dispel-magic
      - from: equipment.ledgers
      - from: equipment.ink-and-quills
  - slug: lord-of-flies
    name: Lord of Flies
    icon: insect-jaws
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 10
      hp: { value: 45, max: 45 }
      defense: 14
      movement: Flies
      leader: true
      spellTn: 15
      description: A bishop's vestments, filled with buzzing.
      traits:
        - name: Disperses
          when: struck
          whom: bearer
          atLeast: 8
          results:
            - { do: immune, except: [fire, holy], lasts: "2", unit: rounds }
        - name: Sheds a congregation
          when: death
          results:
            - { do: summon, creature: bestiary.corpse-flies, amount: 1d4 }
        - name: Thin wings
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned, diseased, asleep, charmed, frightened] }
    items:
      - slug: hooked-limb
        name: Hooked Limb
        type: weapon
        icon: claw-slashes
        system: { damage: 1d8, strikes: 2, unarmed: true }
      - from: magic.summon-insects
  - slug: horned-prince
    name: Horned Prince
    icon: diablo-skull
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 12
      hp: { value: 54, max: 54 }
      defense: 17
      leader: true
      spellTn: 20
      description: The summoning worked. Whoever speaks his true name may give him one order.
      traits:
        - name: Kneel
          when: fightStart
          whom: enemies
          save: { ability: wis, tn: 15 }
          results:
            - { do: condition, condition: frightened, unit: save }
            - { do: stress, amount: "1" }
        - name: Royal hide
          when: always
          results:
            - { do: resist, to: [weapon], except: [magic, holy, iron] }
        - *hell-born
    items:
      - slug: burning-sword
        name: Burning Sword
        type: weapon
        icon: broadsword
        system: { damage: 1d10, strikes: 2, edged: true, damageKinds: [fire, magic] }
      - from: magic.wall-of-fire
      - from: magic.dispel-magic
      - from: magic.dimension-door
