# Armor and shields. Of two suits on a sheet the later is worn, and "Plate +1" is one with plus=1.
features:
  Armor worn:
    - for: everyone
      on: before-check-roll
      then:
        - {if: "noisy-armor > 0 and tested = 'Stealth'", disadvantage: armor}
        - &untrained {if: (ability is str or ability is dex) and encumbered, disadvantage: not proficient with the armor}
    - {on: before-save-roll, then: *untrained}
    - {on: before-initiative-roll, if: encumbered, disadvantage: not proficient with the armor}
    - {on: before-attack-roll, if: used is weapon and encumbered, disadvantage: not proficient with the armor}
    - on: attempt
      if: action is cast and encumbered
      refuse: "{me} is not proficient with the armor or shield worn, and cannot cast. Drop it, or name it in the stat proficient."

library:
  gear Padded Armor: &padded light-armor={11 + entry.plus} worn=body noisy-armor=1
  gear Padded: *padded
  gear Leather Armor: &leather light-armor={11 + entry.plus} worn=body
  gear Leather: *leather
  gear Studded Leather Armor: &studded-leather light-armor={12 + entry.plus} worn=body
  gear Studded Leather: *studded-leather
  gear Hide Armor: &hide medium-armor={12 + entry.plus} worn=body
  gear Hide: *hide
  gear Chain Shirt: medium-armor={13 + entry.plus} worn=body
  gear Scale Mail: medium-armor={14 + entry.plus} worn=body noisy-armor=1
  gear Breastplate: medium-armor={14 + entry.plus} worn=body
  gear Half Plate Armor: &half-plate medium-armor={15 + entry.plus} worn=body noisy-armor=1
  gear Half Plate: *half-plate
  gear Ring Mail: heavy-armor={14 + entry.plus} worn=body noisy-armor=1
  gear Chain Mail: heavy-armor={16 + entry.plus} worn=body armor-strength=13 noisy-armor=1
  gear Splint Armor: &splint heavy-armor={17 + entry.plus} worn=body armor-strength=15 noisy-armor=1
  gear Splint: *splint
  gear Plate Armor: &plate heavy-armor={18 + entry.plus} worn=body armor-strength=15 noisy-armor=1
  gear Plate: *plate
  gear Shield: &shield shield-ac={2 + entry.plus} worn=arm
  gear Wooden Shield: *shield
