folder: Zealots and Witches
defaults:
  type: monster
entries:
  - slug: cultist
    name: Cultist
    icon: sacrificial-dagger
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 10
      purse: { sp: 5 }
      description: By day he sells you candles.
      traits:
        - name: Willing offering
          when: death
          whom: picked
          save: { ability: wis, tn: 10 }
          results:
            - { do: stress, amount: "1" }
          text: He dies smiling at whoever killed him.
    items:
      - from: equipment.dagger
      - from: equipment.torch
  - slug: cult-hierophant
    name: Cult Hierophant
    icon: warlock-hood
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 12
      leader: true
      spellTn: 15
      purse: { gp: 25 }
      description: Honestly believes that she will be eaten last.
      traits:
        - name: Borrowed blood
          when: round
          results:
            - { do: heal, amount: "2" }
        - name: The faithful
          when: used
          uses: { count: 1, per: day }
          results:
            - { do: summon, creature: bestiary.cultist, amount: 1d3 }
    items:
      - from: equipment.dagger
      - slug: withering-word
        name: Withering Word
        type: weapon
        icon: magic-swirl
        system: { damage: 2d6, range: missile, unarmed: true, equipped: false, damageKinds: [magic] }
      - from: magic.fear
      - from: magic.hold-person
      - from: equipment.hanged-mans-blood
  - slug: flagellant
    name: Flagellant
    icon: whiplash
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 9
      purse: { cp: 2 }
      description: Walks from town to town, bleeding for your sins.
      traits:
        - name: Ecstasy
          when: struck
          whom: bearer
          results:
            - { do: modifier, what: attack, by: 4, unit: fight }
        - name: Past fear
          when: always
          results:
            - { do: proof, conditions: [frightened] }
    items:
      - slug: scourge
        name: Scourge
        type: weapon
        icon: whip
        system: { damage: 1d4 }
      - from: equipment.prayer-beads
  - slug: witch-hunter
    name: Witch Hunter
    icon: pilgrim-hat
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 14
      spellTn: 15
      purse: { gp: 10 }
      description: Has never yet found anyone innocent. He knows a Magic User at a glance.
      traits:
        - name: Hung with charms
          when: always
          results:
            - { do: resist, to: [magic] }
            - { do: proof, conditions: [charmed] }
    items:
      - from: equipment.sword
        system: { damageKinds: [silver] }
      - from: equipment.crossbow
        system:
          equipped: false
          traits:
            - name: Spoiling shot
              when: hit
              results:
                - { do: condition, condition: gagged, lasts: "2", unit: rounds }
          damageKinds: [iron]
      - from: equipment.light-armor
      - from: equipment.bolts
      - from: equipment.manacles
      - from: equipment.holy-water
  - slug: inquisitor
    name: Inquisitor
    icon: pope-crown
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 13
      leader: true
      spellTn: 15
      purse: { gp: 20 }
      description: Soft voice, clean hands.
      traits:
        - name: Names the sin
          when: used
          uses: { count: 3, per: fight }
          save: { ability: wis, tn: 15 }
          results:
            - { do: condition, condition: dazed, lasts: "2", unit: rounds }
            - { do: stress, amount: "1" }
    items:
      - from: equipment.mace
        system: { damageKinds: [holy] }
      - from: magic.bless
      - from: magic.protection-from-evil
      - from: magic.detect-evil
      - from: equipment.medium-armor
      - from: equipment.holy-symbol
      - from: equipment.holy-tome
  - slug: hedge-witch
    name: Hedge Witch
    icon: witch-face
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 11
      spellTn: 15
      purse: { sp: 9 }
      description: >-
        Delivered half the village, and remembers who threw stones. All that she needs is a lock of your hair.
      traits:
        - name: Poppet
          when: used
          uses: { count: 1, per: day }
          save: { ability: wis, tn: 15, magic: true }
          results:
            - { do: condition, harms: 1d3, kind: magic, lasts: 1d4, unit: rounds }
    items:
      - slug: sickle
        name: Sickle
        type: weapon
        icon: sickle
        system: { damage: 1d4, edged: true }
      - from: magic.charm-person
      - from: magic.summon-insects
      - from: magic.cure-light-wounds
      - from: equipment.weirdweed
  - slug: necromancer
    name: Necromancer
    icon: raise-skeleton
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 11
      leader: true
      spellTn: 15
      purse: { gp: 18 }
      description: Prefers colleagues who do not answer back.
      traits:
        - name: Waste not
          when: used
          uses: { count: 2, per: day }
          results:
            - { do: summon, creature: bestiary.shambler, amount: "1" }
    items:
      - slug: chill-touch
        name: Chill Touch
        type: weapon
        icon: grasping-claws
        system: { damage: 1d6, unarmed: true, damageKinds: [cold, magic] }
      - from: magic.fear
      - from: magic.speak-with-dead
      - from: magic.acid-arrow
      - from: equipment.grave-dust
        system: { quantity: 2 }
  - slug: plague-doctor
    name: Plague Doctor
    icon: plague-doctor-profile
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 12
      purse: { gp: 14 }
      description: Business was slow, so he visited the well.
      traits:
        - name: Miasma
          when: used
          whom: picked
          uses: { count: 2, per: fight }
          save: { ability: con, tn: 10 }
          results:
            - { do: condition, condition: poisoned, lasts: 1d4, unit: rounds }
          text: The smoke of his censer reaches everyone close.
        - name: Beaked mask
          when: always
          results:
            - { do: proof, conditions: [poisoned, diseased] }
    items:
      - slug: lancet
        name: Lancet
        type: weapon
        icon: plain-dagger
        system: { damage: 1d4, edged: true }
      - slug: vitriol
        name: Vitriol
        type: weapon
        icon: acid
        system: { damage: 1d6, range: missile, unarmed: true, equipped: false, damageKinds: [acid] }
      - from: equipment.ultra-light-armor
      - from: equipment.alchemists-kit
  - slug: runaway-pyromancer
    name: Runaway Pyromancer
    icon: pyromaniac
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 10
      purse: { sp: 3 }
      description: No eyebrows, no patron and no control.
      traits:
        - name: Unstable
          when: fumble
          results:
            - { do: condition, condition: burning, lasts: 1d4, unit: rounds }
        - name: Goes up
          when: death
          whom: picked
          save: { ability: dex, tn: 15, half: true }
          results:
            - { do: damage, amount: 2d6, kind: fire }
          text: The blast catches everyone close.
    items:
      - slug: gout-of-flame
        name: Gout of Flame
        type: weapon
        icon: flame
        system: { damage: 2d6, range: missile, unarmed: true, damageKinds: [fire, magic] }
      - from: magic.fireball
      - from: magic.light
      - from: equipment.oil
        system: { quantity: 2 }
  - slug: skin-collector
    name: Skin Collector
    icon: scroll-unfurled
    system:
      hitDice: 6
      hp: { value: 27, max: 27 }
      defense: 13
      spellTn: 15
      purse: { gp: 22 }
      description: His coat is sewn from nine rival wizards. What is left of the coat is a grimoire.
      traits:
        - name: Nine patches
          when: always
          results:
            - { do: resist, to: [magic] }
            - { do: proof, conditions: [asleep, charmed] }
    items:
      - slug: flensing-knife
        name: Flensing Knife
        type: weapon
        icon: plain-dagger
        system:
          damage: 1d6
          edged: true
          traits:
            - name: Takes a sample
              when: hit
              atLeast: 5
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, harms: "1", unit: save }
      - from: magic.acid-arrow
      - from: magic.web
      - from: magic.mirror-image
      - from: magic.dispel-magic
      - from: equipment.ink-and-quills
