folder: Desperate Folk
defaults:
  type: monster
entries:
  - slug: bandit
    name: Bandit
    icon: cowled
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      purse: { sp: 6 }
      description: A farmer until the third bad harvest. A thrown purse interests him far more than a fight does.
      traits:
        - name: Heart not in it
          when: fumble
          results:
            - { do: condition, condition: frightened, unit: fight }
    items:
      - from: equipment.hand-axe
      - from: equipment.bow
        system:
          equipped: false
          traits:
            - name: From the hedge
              when: hit
              uses: { count: 1, per: fight }
              results:
                - { do: damage, amount: 1d4, kind: missile }
      - from: equipment.ultra-light-armor
      - from: equipment.arrows
        system: { quantity: 6 }
      - from: equipment.food
  - slug: bandit-chief
    name: Bandit Chief
    icon: robber
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 14
      leader: true
      purse: { gp: 15, sp: 20 }
      description: Wears a dead magistrate's hat.
      traits:
        - name: After you
          when: struck
          whom: bearer
          uses: { count: 1, per: fight }
          results:
            - { do: modifier, what: defense, by: 3, lasts: "2", unit: rounds }
        - name: Two fingers and a whistle
          when: used
          uses: { count: 1, per: day }
          results:
            - { do: summon, creature: bestiary.bandit, amount: 1d2 }
    items:
      - from: equipment.sword
      - from: equipment.light-armor
      - from: equipment.shield
      - from: equipment.whiskey
  - slug: angry-peasant
    name: Angry Peasant
    icon: pitchfork
    system:
      hitDice: 0.5
      hp: { value: 2, max: 2 }
      hpFormula: 1d4
      defense: 10
      purse: { cp: 4 }
      description: Somebody has to be to blame. Whoever kills one will have it on their conscience.
    items:
      - slug: pitchfork
        name: Pitchfork
        type: weapon
        icon: pitchfork
        system:
          damage: 1d4
          traits:
            - name: Mob courage
              when: hit
              whom: bearer
              results:
                - { do: modifier, what: damage, by: 1, unit: fight }
      - from: equipment.torch
  - slug: cutpurse
    name: Cutpurse
    icon: hooded-figure
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 13
      movement: Fast
      purse: { gp: 2, sp: 9, cp: 14 }
      description: Twelve years old, or a hungry twenty.
    items:
      - from: equipment.dagger
        system:
          traits:
            - name: Light fingers
              when: hit
              text: The blow may take a purse or a small item in place of doing damage.
      - from: equipment.thiefs-tools
  - slug: town-watchman
    name: Town Watchman
    icon: guards
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 13
      purse: { sp: 5 }
      description: Paid too little to be brave.
      traits:
        - name: Hue and cry
          when: used
          uses: { count: 1, per: day }
          results:
            - { do: summon, creature: bestiary.angry-peasant, amount: 1d4 }
    items:
      - slug: halberd
        name: Halberd
        type: weapon
        icon: halberd
        system: { damage: 1d8, edged: true }
      - from: equipment.light-armor
      - from: equipment.helm
      - from: equipment.lantern
      - from: equipment.manacles
  - slug: deserter
    name: Deserter
    icon: pikeman
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 13
      purse: { sp: 3, cp: 8 }
      description: Has worn three armies' colours, one on top of another.
    items:
      - slug: pike
        name: Pike
        type: weapon
        icon: barbed-spear
        system:
          damage: 1d6
          edged: true
          traits:
            - name: Set pike
              when: fightStart
              whom: bearer
              results:
                - { do: modifier, what: damage, by: 3, lasts: "1", unit: rounds }
      - from: equipment.light-armor
      - from: equipment.helm
      - from: equipment.blanket
  - slug: hired-crossbowman
    name: Hired Crossbowman
    icon: crossbow
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 13
      purse: { gp: 3 }
      description: His contract says nothing about coming any closer.
      traits:
        - name: Pavise
          when: always
          results:
            - { do: resist, to: [missile] }
    items:
      - from: equipment.crossbow
      - from: equipment.dagger
        system: { equipped: false }
      - from: equipment.light-armor
      - from: equipment.helm
      - from: equipment.bolts
  - slug: robber-knight
    name: Robber Knight
    icon: black-knight-helm
    system:
      hitDice: 5
      hp: { value: 22, max: 22 }
      defense: 16
      leader: true
      purse: { gp: 30 }
      description: Owns a bridge, a tower and a great many debts. He is too vain to refuse single combat.
      traits:
        - name: Proofed plate
          when: always
          results:
            - { do: resist, to: [missile] }
        - name: Like a beetle
          when: fumble
          results:
            - { do: condition, condition: prone, lasts: "2", unit: rounds }
    items:
      - slug: sword
        name: Sword
        type: weapon
        icon: broadsword
        system:
          damage: 1d8+1
          edged: true
          traits:
            - name: Pommel
              when: hit
              atLeast: 8
              save: { ability: con, tn: 10 }
              results:
                - { do: condition, condition: dazed, lasts: "2", unit: rounds }
      - from: equipment.heavy-armor
      - from: equipment.helm
      - from: equipment.shield
  - slug: poacher
    name: Poacher
    icon: bowman
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 12
      purse: { cp: 7 }
      description: Knows that the penalty is the same for a deer or a witness.
      traits:
        - name: Snare
          when: used
          uses: { count: 2, per: day }
          save: { ability: dex, tn: 15 }
          results:
            - { do: condition, condition: grabbed, lasts: 1d4, unit: rounds }
    items:
      - from: equipment.bow
      - from: equipment.dagger
        system: { equipped: false }
      - from: equipment.ultra-light-armor
      - from: equipment.arrows
        system: { quantity: 10 }
      - from: equipment.rope
      - from: equipment.food
  - slug: headsman
    name: Headsman
    icon: executioner-hood
    system:
      hitDice: 4
      hp: { value: 18, max: 18 }
      defense: 11
      purse: { gp: 4 }
      description: Takes pride in needing only one stroke.
      traits:
        - name: Measures the neck
          when: used
          uses: { count: 2, per: fight }
          results:
            - { do: modifier, what: defense, by: -4, lasts: "2", unit: rounds }
    items:
      - slug: great-axe
        name: Great Axe
        type: weapon
        icon: battle-axe
        system:
          damage: 1d12
          edged: true
          traits:
            - name: One stroke
              when: critical
              save: { ability: con, tn: 10 }
              results:
                - { do: damage, amount: 1d8 }
      - from: equipment.ultra-light-armor
      - from: equipment.sack
  - slug: resurrection-man
    name: Resurrection Man
    icon: spade
    system:
      hitDice: 1
      hp: { value: 4, max: 4 }
      defense: 11
      purse: { sp: 12 }
      description: Sells bodies, and has noticed that the fresh ones fetch more.
      traits:
        - name: Quicklime
          when: used
          uses: { count: 1, per: fight }
          save: { ability: dex, tn: 10 }
          results:
            - { do: condition, condition: blinded, lasts: 1d4, unit: rounds }
    items:
      - slug: spade
        name: Spade
        type: weapon
        icon: spade
        system: { damage: 1d6 }
      - from: equipment.crowbar
      - from: equipment.sack
      - from: equipment.lantern
      - from: equipment.grave-dust
  - slug: pit-fighter
    name: Pit Fighter
    icon: brute
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 11
      purse: { sp: 8 }
      description: No ears left to bite.
      traits:
        - name: Warmed up
          when: struck
          whom: bearer
          uses: { count: 3, per: fight }
          results:
            - { do: modifier, what: damage, by: 1, stacks: true, unit: fight }
    items:
      - slug: fist
        name: Fist
        type: weapon
        icon: fist
        system: { damage: 1d4, strikes: 2, unarmed: true }
      - from: equipment.whiskey
  - slug: poisoner
    name: Poisoner
    icon: hooded-assassin
    system:
      hitDice: 3
      hp: { value: 13, max: 13 }
      defense: 13
      purse: { gp: 12 }
      description: Has been your cook for a week. She knows the antidote, and will bargain with it.
      traits:
        - name: Small daily doses
          when: always
          results:
            - { do: immune, to: [poison] }
            - { do: proof, conditions: [poisoned] }
    items:
      - slug: stiletto
        name: Stiletto
        type: weapon
        icon: plain-dagger
        system:
          damage: 1d4
          edged: true
          traits:
            - name: Wet blade
              when: hit
              uses: { count: 1, per: fight }
              save: { ability: con, tn: 10 }
              results:
                - { do: damage, amount: 2d6, kind: poison }
      - from: equipment.poison
      - from: equipment.disguise-kit
  - slug: cannibal-innkeeper
    name: Cannibal Innkeeper
    icon: meat-cleaver
    system:
      hitDice: 2
      hp: { value: 9, max: 9 }
      defense: 10
      purse: { gp: 6, sp: 30 }
      description: The pies are famous.
      traits:
        - name: House ale
          when: fightStart
          whom: picked
          save: { ability: con, tn: 10 }
          results:
            - { do: condition, condition: asleep, kind: poison, lasts: 1d4, unit: rounds }
          text: It works on the guests who drank.
    items:
      - slug: cleaver
        name: Cleaver
        type: weapon
        icon: meat-cleaver
        system: { damage: 1d6, edged: true }
      - from: equipment.food
        system: { quantity: 3 }
      - from: equipment.whiskey
