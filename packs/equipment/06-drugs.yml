folder: Drugs
defaults:
  type: gear
  system: { small: true }
entries:
  - slug: weirdweed
    name: Weirdweed
    icon: hemp
    system:
      price: { amount: "5", per: 1d6 }
      addictive: true
      traits:
        - name: ""
          when: used
          whom: bearer
          results: [{ do: condition, condition: weirdweed, lasts: "1", unit: hours }]
      description: An outlawed leaf with a minty smoke, sold in twists of d6 doses. A Magic User casts at +1 for an hour. Anyone else is good for nothing for d6 hours.
  - slug: moonsnow
    name: Moonsnow
    icon: powder
    system:
      price: { amount: "10" }
      addictive: true
      traits:
        - name: ""
          when: used
          whom: bearer
          results: [{ do: condition, condition: moonsnow }]
      description: Fallen star, ground fine and taken up the nose. A Magic User casts at +2 for one encounter. It is outlawed and scarce.
  - slug: centispeed
    name: Centispeed
    icon: centipede
    system:
      price: { amount: "10" }
      addictive: true
      traits:
        - name: ""
          when: used
          whom: bearer
          results: [{ do: condition, condition: centispeed, lasts: "1", unit: hours }]
      description: A violet smear of crushed centipede, licked from a little tin. A Magic User has +1 DEX for an hour.
