folder: Level 2
entries:
  - slug: acid-arrow
    name: Acid Arrow
    type: power
    icon: chemical-arrow
    system:
      dice: 2
      description: A hissing green shaft deals d6 a level, up to 2d6.
      traits:
        - name: Acid Arrow
          when: used
          whom: picked
          save: { ability: auto, tn: 15 }
          results: [{ do: damage, kind: acid }]
  - slug: create-fog
    name: Create Fog
    type: power
    icon: fog
    system:
      cost: 2
      description: Graveyard mist hides everything close for ten minutes.
      traits:
        - name: Create Fog
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: detect-evil
    name: Detect Evil
    type: miracle
    icon: evil-eyes
    system:
      cost: 2
      description: For ten minutes you smell demons, the undead and the corrupt when they are close.
      traits:
        - name: Detect Evil
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: find-traps
    name: Find Traps
    type: miracle
    icon: wolf-trap
    system:
      cost: 2
      description: For ten minutes, dread seizes you one step short of any trap.
      traits:
        - name: Find Traps
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: hold-person
    name: Hold Person
    type: power
    icon: manacles
    system:
      cost: 3
      description: One person's limbs lock for three rounds.
      traits:
        - name: Hold Person
          when: used
          whom: picked
          save: { ability: wis, tn: 15 }
          results: [{ do: condition, condition: held, lasts: "3", unit: rounds }]
  - slug: knock
    name: Knock
    type: power
    icon: padlock-open
    system:
      cost: 2
      description: One lock, bar or bolt flies open, loudly.
  - slug: levitate
    name: Levitate
    type: power
    icon: floating-ghost
    system:
      cost: 2
      description: For ten minutes you rise or sink through the air at a walking pace.
      traits:
        - name: Levitate
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: magic-mouth
    name: Magic Mouth
    type: power
    icon: lips
    system:
      cost: 2
      description: An object grows lips and speaks your message when the event you name occurs.
  - slug: mirror-image
    name: Mirror Image
    type: power
    icon: two-shadows
    system:
      cost: 2
      description: Shifting doubles draw the blows that are meant for you, giving +4 DEF until the fight ends.
      traits:
        - name: Mirror Image
          when: used
          whom: bearer
          results: [{ do: modifier, what: defense, by: 4, unit: fight }]
  - slug: speak-with-animals
    name: Speak with Animals
    type: miracle
    icon: wolf-howl
    system:
      cost: 2
      description: For ten minutes beasts answer your questions, as far as they care to.
      traits:
        - name: Speak with Animals
          when: used
          whom: bearer
          results: [{ do: condition, lasts: "10", unit: minutes }]
  - slug: web
    name: Web
    type: power
    icon: spider-web
    system:
      cost: 3
      description: Grey ropes fill a doorway or a room, holding those caught for three rounds.
      traits:
        - name: Web
          when: used
          whom: picked
          save: { ability: dex, tn: 15 }
          results: [{ do: condition, condition: held, lasts: "3", unit: rounds }]
