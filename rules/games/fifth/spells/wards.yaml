# Modifiers apply in the order of their files' names, and a floor must come after all that it counts.
library:
  spell Barkskin:
    stats: level=2 school=transmutation rounds=600 concentration=1
    is: helpful
    effect: {modify: {ac: "max(16 - ac, 0)"}}
