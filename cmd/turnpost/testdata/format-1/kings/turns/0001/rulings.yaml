format: 1
answers:
  - {id: scouting-alder-whin-hills, answer: all troops there}
  - {id: conditions-tarn-ford, answer: "Corvane terrain bonus +1"}
