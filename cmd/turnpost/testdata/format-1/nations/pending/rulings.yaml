# The GM's rulings for one turn. `turnpost rule` writes this file, and you may edit it.
format: 1
answers:
overrules:
  - do: "grant"
    nation: "Harrowmark"
    text: "+2 population per settlement for 3 turns"
    reason: "A prize for the best story"
