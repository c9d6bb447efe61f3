format: 1
answers:
  - {id: plan, answer: confirm}
  - {id: others, answer: "Guard hits the drone; Dog charges the drone"}
  - {id: result-eat-a-washing-machine-on-the-way, answer: "+3 scrap; heal 2"}
