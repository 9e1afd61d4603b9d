folder: Beasts
defaults:
  type: monster
entries:
  - slug: starving-wolf
    name: Starving Wolf
    icon: wolf-head
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 12
      movement: Fast
      description: Ribs like a washboard, and six brothers in the trees.
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Hamstring
              when: hit
              atLeast: 4
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: prone, lasts: "2", unit: rounds }
  - slug: war-dog
    name: War Dog
    icon: hound
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 13
      movement: Fast
      description: Its master died at the siege. Its training did not. The right word of command makes it sit.
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Takes the arm
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: condition, condition: grabbed, unit: save }
  - slug: wild-boar
    name: Wild Boar
    icon: boar
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 12
      description: Three hundred pounds of grievance.
      traits:
        - name: Too angry to die
          when: death
          save: { ability: dex, tn: 10 }
          results:
            - { do: damage, amount: 1d8 }
          text: It gores its killer, unless a spear did the killing.
    items:
      - slug: tusks
        name: Tusks
        type: weapon
        icon: boar-tusks
        system: { damage: 1d8, unarmed: true }
  - slug: baiting-bear
    name: Baiting Bear
    icon: bear-head
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 12
      description: Scarred, half blind and trailing a broken chain. While anyone plays music it miserably dances.
    items:
      - slug: claw
        name: Claw
        type: weapon
        icon: claw-slashes
        system:
          damage: 1d4
          strikes: 2
          unarmed: true
          traits:
            - name: Hug
              when: hit
              atLeast: 4
              save: { ability: str, tn: 10 }
              results:
                - { do: damage, amount: 1d6 }
                - { do: condition, condition: grabbed, lasts: "2", unit: rounds }
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system: { damage: 1d6, unarmed: true }
  - slug: plague-ox
    name: Plague Ox
    icon: bull
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 11
      description: Swollen tight as a drum, and still walking.
      traits:
        - name: Bursts
          when: death
          whom: picked
          save: { ability: con, tn: 10 }
          results:
            - { do: damage, amount: 1d6, kind: poison }
            - { do: condition, condition: diseased, lasts: 1d4, unit: days }
          text: It drenches everyone close.
    items:
      - slug: horns
        name: Horns
        type: weapon
        icon: bull-horns
        system: { damage: 1d8, unarmed: true }
  - slug: man-eating-sow
    name: Man-Eating Sow
    icon: pig
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 10
      description: >-
        The village got rid of its bodies cheaply for years. She goes for the fallen before those who are standing.
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d6
          unarmed: true
          traits:
            - name: Swill
              when: hit
              whom: bearer
              atLeast: 4
              results:
                - { do: heal, amount: "2" }
  - slug: moor-adder
    name: Moor Adder
    icon: snake
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 13
      description: It looks exactly like the stick that you were reaching for.
    items:
      - slug: fangs
        name: Fangs
        type: weapon
        icon: fangs
        system:
          damage: "1"
          unarmed: true
          traits:
            - name: Slow venom
              when: hit
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: poisoned, harms: "1", kind: poison, lasts: 1d4, unit: rounds }
  - slug: cave-bat
    name: Cave Bat
    icon: evil-bat
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 14
      movement: Flies
      description: Wings like a wet cloak.
    items:
      - slug: bite
        name: Bite
        type: weapon
        icon: fangs
        system:
          damage: 1d4
          unarmed: true
          traits:
            - name: Snuffer
              when: hit
              save: { ability: dex, tn: 10 }
              results:
                - { do: cure, conditions: [lit] }
  - slug: crag-lynx
    name: Crag Lynx
    icon: lynx-head
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 14
      movement: Climbs
      description: >-
        It has been following since yesterday. It takes the last in line, and has no stomach for a long fight.
      traits:
        - name: Pounce
          when: fightStart
          whom: bearer
          results:
            - { do: modifier, what: attack, by: 4, lasts: "1", unit: rounds }
    items:
      - slug: claw
        name: Claw
        type: weapon
        icon: claw-slashes
        system:
          damage: 1d3
          strikes: 2
          unarmed: true
          traits:
            - name: Rake
              when: hit
              uses: { count: 1, per: fight }
              results:
                - { do: damage, amount: 1d4 }
  - slug: rutting-elk
    name: Rutting Elk
    icon: stag-head
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 12
      movement: Fast
      description: Last year's hunter still hangs from its rack.
    items:
      - slug: antlers
        name: Antlers
        type: weapon
        icon: bull-horns
        system:
          damage: 1d8
          unarmed: true
          traits:
            - name: Toss
              when: hit
              save: { ability: str, tn: 10 }
              results:
                - { do: damage, amount: 1d4 }
                - { do: condition, condition: prone, lasts: "2", unit: rounds }
  - slug: masterless-destrier
    name: Masterless Destrier
    icon: horse-head
    prototypeToken: { width: 2, height: 2 }
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 14
      movement: Fast
      description: A warhorse in rusted barding, with a boot in one stirrup.
      traits:
        - name: Kicks out
          when: struck
          uses: { count: 2, per: fight }
          unless: [missile]
          save: { ability: dex, tn: 10 }
          results:
            - { do: damage, amount: 1d4 }
        - name: Wants a rider
          when: used
          save: { ability: dex, tn: 15 }
          results:
            - { do: condition, condition: prone, lasts: "2", unit: rounds }
          text: It bucks whoever mounts it. Someone who stays on three times owns it.
    items:
      - slug: hoof
        name: Hoof
        type: weapon
        icon: hoof
        system: { damage: 1d4, strikes: 2, unarmed: true }
