package adjudicator_test

import (
	"fmt"
	"log"
	"time"

	"turnpost/adjudicator"
	"turnpost/parser/post"
)

const exampleGame = `
rules: nations
gm: Cartographer
deadline: 2026-03-08 20:00
map: {columns: 6, rows: 4}
nations:
  - name: Northmark
    players: Ann
    settlements: [{name: Highhall, tile: B2, capital: true}]
    designs: [{name: Riders, type: light, atk: 1, prefers: light}]
`

func Example() {
	game, err := adjudicator.Open("game.yaml", []byte(exampleGame))
	if err != nil {
		log.Fatal(err)
	}
	secret := []byte("the root of the dice")
	posted := time.Date(2026, time.March, 4, 18, 0, 0, 0, time.UTC)
	opening, err := game.Begin(secret, posted)
	if err != nil {
		log.Fatal(err)
	}

	body, err := post.FromBBCode("[b]Orders[/b]\n- send the riders to d2")
	if err != nil {
		log.Fatal(err)
	}
	orders := post.Post{ID: "1", Author: "Ann", Posted: posted, Body: body}
	turn, err := game.Play(adjudicator.Input{
		State:  opening.State,
		Secret: secret,
		Posts:  []adjudicator.History{{Copies: []adjudicator.Copy{{Post: orders, Seen: posted, Batch: 1}}}},
		Batch:  1,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, order := range turn.Orders() {
		fmt.Printf("%s: %s\n", order.Reading, order.Result)
	}

	changes, err := adjudicator.Diff(opening.State, turn.State)
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range changes {
		fmt.Println(change)
	}
	// Output:
	// Move 1 unit of Riders from B2 to D2: done
	// Northmark: population 10 → 12
	// Northmark: resources 10 → 15
	// Northmark: 1 unit of Riders B2 → D2
}
