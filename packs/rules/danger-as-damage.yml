entries:
  - slug: dangerAsDamage
    name: Danger as Damage
    pages:
      - slug: about
        name: About these rules
        text: |
          One roll settles a risk, and losing it always hurts: the damage is the gap between the two totals.

          The GM turns this on with the **Combat rules** world setting. It takes the place of attacks and of saves against damage. Initiative, dying, magic, rest and all other saves work as in Deathbringer.

          The mechanics come from ["Reacting or Acting Against Danger"](https://knittedbones.substack.com/p/reacting-or-acting-against-danger), Homebrew Toys #4, on Knitted Bones. These pages retell them, and are not endorsed by their author. A number such as (G1) marks this system's own reading of a point that the article leaves open.
      - slug: danger
        name: Facing danger
        text: |
          Roll d20 + an ability against the GM's DC. Come out ahead and you get through unharmed. Fall short and you lose as many HP as you missed by.

          *Brunt has DEX +1 and jumps a spiked ditch at DC 15. He rolls 10, for 11, and loses 4 HP.*

          - On a tie, you and the DC each add a d4, and again until one leads. Those dice count towards the damage (G1).
          - Skill adds 5. A natural 1 or 20 is worth only its face, and armor is no help.
          - A save against a spell or trap that deals damage works the same way, with the gap in place of its dice.

          Click **Face danger** on the sheet, or write `/danger dex 17` between double square brackets in chat or a journal. Under the other rule sets, that is a plain save.
      - slug: combat
        name: Attacks
        text: |
          Attacker and defender each roll **d20 + ability + the die of what they hold**.

          | | Attacker adds | Defender adds | Who can be hurt |
          | --- | --- | --- | --- |
          | Melee | STR or DEX, whichever is higher | STR or DEX, whichever is higher | Whoever rolls lower |
          | Shooting or throwing | WIS | DEX | Only the target |

          Any other ability may be chosen (G2). A weapon adds its Deathbringer damage die, and a shield a d4. The defender rolls at once with the guard saved on their sheet, which starts as the largest die in hand (G3).

          The loser takes the gap, less the DEF bonus of their body armor and helm, but at least 1 (G5). Ties are broken with d4s (G1).

          - Cover adds 5 to the guard. A spell's bonus to DEF is added to the guard, while a magic item's counts as armor.
          - Someone who is down, helpless or felled by an earlier strike rolls a bare d20, and can neither strike back nor sacrifice anything.
          - Luck goes on after a tie's d4s.

          ## Sacrifice
          A defender who has seen the damage may give up a weapon or shield that is in hand. It is destroyed, and the blow does nothing. A Fighter may give up a shield after losing their own attack too (G4).

          ## Natural 20
          Whoever rolls one forces a fitting condition on the other side, even after losing. It adds no d12, and a natural 1 is no fumble. Skill adds 5, and no one has it by default (G6).

          ## Types
          Rage gives +2 to attack and −2 to guard. A Specialist's extra dice, and Luck spent on damage, go on after a win. A Fighter gets no extra attack for a kill made on guard (G10).

          ## Monsters
          A monster adds its save bonus and one die of its attack. Its armor is its DEF − 10, from 0 to 4 (G2).
      - slug: conditions
        name: Slots and conditions
        text: |
          A character has **10 + STR** item slots. Each weapon, piece of armor, bulky thing or stack fills one, and small gear none (G7).

          A condition fills one as well. Those of this rule set give −1 to d20 rolls; untick the penalty on a roll that it would not hinder. Boons and mere marks, such as rage or a scar, fill none. If no slot is free, pick something to drop.

          When a fight ends, every character who lived through it is **shaken**, unless it was only a friendly bout. No one is shaken twice over. A day's rest clears shaken and one other condition (G8).
