# The ground, and fighting under water. Who is under it, and speed there, are kept by the program. (H) marks a house ruling.
switches:
  ground: {values: [plain, rock, snow, water, running-water], help: "what the fight is on or in; in either water, it is under water"}

formulas:
  underwater: rule.ground is water or rule.ground is running-water
  hampered-by-water: underwater and submerged and not tagged('unslowed', me)
  cuts-water(arm): >-
    if(ranged, listed('Light Crossbow,Hand Crossbow,Heavy Crossbow,Net,Javelin,Spear,Trident,Dart', plain-kind(arm)),
    swim > 0 or listed('Dagger,Javelin,Shortsword,Spear,Trident', plain-kind(arm)))
  soaked: underwater and submerged and not (given(used) and library-name(used) = 'Scalding steam')

rules:
  # Such a shot is sure to miss.
  check-water-range:
    if: hampered-by-water and not any-range and is-shot(weapon) and is-far(weapon)
    refuse: Under water, {weapon} hits nothing beyond its normal range.
