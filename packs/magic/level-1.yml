folder: Level 1
entries:
  - slug: bless
    name: Bless
    type: miracle
    icon: angel-outfit
    system:
      cost: 1
      description: Those you name have +1 to hit until the fight ends.
      traits:
        - name: Bless
          when: used
          whom: picked
          results: [{ do: condition, condition: blessed }]
  - slug: charm-person
    name: Charm Person
    type: power
    icon: charm
    system:
      cost: 2
      description: One person takes you for a dear friend until they next rest.
      traits:
        - name: Charm Person
          when: used
          whom: picked
          save: { ability: wis, tn: 15 }
          results: [{ do: condition, condition: charmed }]
  - slug: cure-light-wounds
    name: Cure Light Wounds
    type: miracle
    icon: healing
    system:
      dice: 1
      description: A touch closes wounds, healing d6 HP.
      traits:
        - name: Cure Light Wounds
          when: used
          whom: picked
          results: [{ do: heal }]
  - slug: detect-magic
    name: Detect Magic
    type: power
    icon: third-eye
    system:
      cost: 1
      description: For ten minutes, whatever is enchanted and close to you glimmers.
      traits:
        - name: Detect Magic
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: light
    name: Light
    type: power
    icon: candle-light
    system:
      cost: 1
      description: A cold glow follows the one you touch, lighting 30 feet for an hour.
      traits:
        - name: Light
          when: used
          whom: picked
          results: [{ do: condition, condition: glowing, lasts: "1", unit: hours }]
  - slug: magic-missile
    name: Magic Missile
    type: power
    icon: bolt-spell-cast
    system:
      description: Darts of spite deal up to d6 a level, shared among targets as you choose.
      traits:
        - name: Magic Missile
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage }]
  - slug: purify-food-and-drink
    name: Purify Food and Drink
    type: miracle
    icon: holy-grail
    system:
      cost: 1
      description: One table's worth of rotten or poisoned fare becomes wholesome.
  - slug: protection-from-evil
    name: Protection from Evil
    type: miracle
    icon: aura
    system:
      cost: 1
      description: Wicked things flinch from one person, who has +2 DEF until the fight ends.
      traits:
        - name: Protection from Evil
          when: used
          whom: picked
          results: [{ do: condition, condition: warded }]
  - slug: read-languages
    name: Read Languages
    type: power
    icon: open-book
    system:
      cost: 1
      description: For ten minutes you can read any script, though you may wish you had not.
      traits:
        - name: Read Languages
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: shield
    name: Shield
    type: power
    icon: magic-shield
    system:
      cost: 1
      description: The air hardens before you, giving +2 DEF until the fight ends.
      traits:
        - name: Shield
          when: used
          whom: picked
          results: [{ do: condition, condition: warded }]
  - slug: shocking-grasp
    name: Shocking Grasp
    type: power
    icon: lightning-trio
    system:
      description: Your touch deals up to d6 a level to someone within reach.
      traits:
        - name: Shocking Grasp
          when: used
          whom: picked
          results: [{ do: damage, kind: lightning }]
  - slug: sleep
    name: Sleep
    type: power
    icon: night-sleep
    system:
      cost: 2
      description: Close foes of fewer than 4 levels or Hit Dice sleep for an hour, or until hurt.
      traits:
        - name: Sleep
          when: used
          whom: picked
          save: { ability: wis, tn: 15 }
          immuneFrom: 4
          results: [{ do: condition, condition: asleep, lasts: "1", unit: hours }]
  - slug: spider-climb
    name: Spider Climb
    type: power
    icon: spider-alt
    system:
      cost: 1
      description: For ten minutes, bare hands and feet cling to walls and ceilings.
      traits:
        - name: Spider Climb
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
