folder: Silvered Weapons
defaults:
  type: weapon
  system: { edged: true, damageKinds: [silver] }
entries:
  - slug: silvered-dagger
    name: Silvered Dagger
    icon: plain-dagger
    system:
      price: { amount: "30" }
      damage: 1d4
      range: thrown
      sets:
        killingInTheName:
          { damageDice: 1d6, damageAbility: none, damageType: slashingOrPiercing, traits: [thrown], perSlot: 3 }
      description: Plated with melted candlesticks, for things that plain steel hardly hurts.
  - slug: silvered-sword
    name: Silvered Sword
    icon: broadsword
    system:
      price: { amount: "150" }
      damage: 1d8
      sets:
        killingInTheName: { damageDice: 1d6, damageAbility: str, damageType: slashing, traits: [versatile] }
      description: A witch hunter's blade, with silver laid along both edges.
