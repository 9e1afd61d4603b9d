folder: Level 4
entries:
  - slug: cure-disease-poison
    name: Cure Disease/Poison
    type: miracle
    icon: caduceus
    system:
      cost: 4
      description: Every sickness and venom leaves one body at once.
      traits:
        - name: Cure Disease/Poison
          when: used
          whom: target
          results: [{ do: cure, conditions: [diseased, poisoned] }]
  - slug: cure-serious-wounds
    name: Cure Serious Wounds
    type: miracle
    icon: glowing-hands
    system:
      dice: 4
      description: Bones knit and flesh closes, healing d6 a level, up to 4d6.
      traits:
        - name: Cure Serious Wounds
          when: used
          whom: picked
          results: [{ do: heal }]
  - slug: dimension-door
    name: Dimension Door
    type: power
    icon: magic-portal
    system:
      cost: 4
      description: You step through somewhere dreadful and out at a spot within 300 feet.
  - slug: protection-from-evil-10-foot-radius
    name: Protection from Evil, 10' Radius
    type: miracle
    icon: beams-aura
    system:
      cost: 4
      description: Everyone within 10 feet of you has +2 DEF until the fight ends.
      traits:
        - name: Protection from Evil, 10' Radius
          when: used
          whom: picked
          results: [{ do: condition, condition: warded }]
  - slug: summon-big-monster
    name: Summon Big Monster
    type: power
    icon: daemon-pull
    system:
      cost: 6
      description: A glutton, or another horror of up to 8 Hit Dice, serves you for one fight, and resents it.
      traits:
        - name: Summon Big Monster
          when: used
          whom: bearer
          results: [{ do: summon, creature: bestiary.glutton, amount: "1" }]
  - slug: plant-growth
    name: Plant Growth
    type: power
    icon: thorny-vine
    system:
      cost: 4
      description: Briars choke all the close ground, holding those caught for five rounds.
      traits:
        - name: Plant Growth
          when: used
          whom: picked
          save: { ability: dex, tn: 15 }
          results: [{ do: condition, condition: held, lasts: "5", unit: rounds }]
  - slug: polymorph
    name: Polymorph
    type: power
    icon: frog
    system:
      cost: 5
      description: One creature takes the shape of a beast of your choosing for an hour.
      traits:
        - name: Polymorph
          when: used
          whom: target
          save: { ability: wis, tn: 15 }
          results: [{ do: condition, lasts: "1", unit: hours }]
  - slug: wall-of-fire
    name: Wall of Fire
    type: power
    icon: fire-wave
    system:
      dice: 4
      description: Flames stand 20 feet wide for a fight, and deal d6 a level, up to 4d6, to what crosses them.
      traits:
        - name: Wall of Fire
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage, kind: fire }]
  - slug: wall-of-ice
    name: Wall of Ice
    type: power
    icon: icicles-fence
    system:
      cost: 4
      description: Black ice stands 20 feet wide for an hour, and grips anyone in its way for three rounds.
      traits:
        - name: Wall of Ice
          when: used
          whom: picked
          save: { ability: dex, tn: 15 }
          results: [{ do: condition, condition: held, lasts: "3", unit: rounds }]
