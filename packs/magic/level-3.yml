folder: Level 3
entries:
  - slug: create-food-and-water
    name: Create Food & Water
    type: miracle
    icon: bread
    system:
      cost: 3
      description: Plain bread and clean water appear, enough for six people for a day.
  - slug: cure-disease
    name: Cure Disease
    type: miracle
    icon: remedy
    system:
      cost: 3
      description: One sufferer sweats out a sickness before your eyes.
      traits:
        - name: Cure Disease
          when: used
          whom: target
          results: [{ do: cure, conditions: [diseased] }]
  - slug: dispel-magic
    name: Dispel Magic
    type: power
    icon: magic-palm
    system:
      cost: 3
      description: One spell unravels, or one enchanted thing is dull for an hour.
  - slug: fear
    name: Fear
    type: power
    icon: terror
    system:
      cost: 3
      description: Those facing you glimpse their own deaths, and roll at disadvantage until the fight ends.
      traits:
        - name: Fear
          when: used
          whom: picked
          save: { ability: wis, tn: 15 }
          results: [{ do: condition, condition: frightened }]
  - slug: explosive-runes
    name: Explosive Runes
    type: power
    icon: rune-stone
    system:
      dice: 3
      description: Writing bursts in its next reader's face for d6 a level, up to 3d6.
      traits:
        - name: Explosive Runes
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage, kind: fire }]
  - slug: fireball
    name: Fireball
    type: power
    icon: fireball
    system:
      description: A roaring bloom deals up to d6 a level, shared among those caught in it.
      traits:
        - name: Fireball
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage, kind: fire }]
  - slug: lightning-bolt
    name: Lightning Bolt
    type: power
    icon: lightning-branches
    system:
      description: A white crack deals up to d6 a level, shared among those in a line.
      traits:
        - name: Lightning Bolt
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage, kind: lightning }]
  - slug: remove-curse
    name: Remove Curse
    type: miracle
    icon: breaking-chain
    system:
      cost: 3
      description: One curse lets go of a person or a thing.
      traits:
        - name: Remove Curse
          when: used
          whom: target
          results: [{ do: cure, conditions: [cursed] }]
  - slug: speak-with-dead
    name: Speak with Dead
    type: miracle
    icon: chewed-skull
    system:
      cost: 3
      description: A corpse that still has a jaw answers three questions.
  - slug: summon-insects
    name: Summon Insects
    type: power
    icon: fly
    system:
      cost: 3
      description: A biting cloud puts those in it at disadvantage for three rounds.
      traits:
        - name: Summon Insects
          when: used
          whom: picked
          save: { ability: con, tn: 15 }
          results: [{ do: condition, condition: swarmed, lasts: "3", unit: rounds }]
  - slug: summon-monster
    name: Summon Monster
    type: power
    icon: pentagram-rose
    system:
      cost: 3
      description: A harpy, or another creature of up to 3 Hit Dice, claws its way in and serves you for one fight.
      traits:
        - name: Summon Monster
          when: used
          whom: bearer
          results: [{ do: summon, creature: bestiary.harpy, amount: "1" }]
