package dice_test

import (
	"strconv"
	"testing"

	"turnpost/adjudicator/internal/dice"
)

// The vectors were worked out with Python's hmac module, and stand in docs/dice.md.
func TestVectors(t *testing.T) {
	seed := dice.Derive([]byte("turnpost"), "turn/4")
	if want := dice.Seed("39882b56efcc01c2d657001f418886d73dbcb24b6a24ebdf9b183e635734f597"); seed != want {
		t.Fatalf("the seed is %s", seed)
	}
	if got := seed.Hash(); got != "c3bfa71194520023dc01749d98fc13731a6610474cab9949069e48f55ebca5d4" {
		t.Errorf("the hash is %s", got)
	}
	for _, c := range []struct {
		name        string
		sides, want int
	}{
		{"d4/orrish/veyland/1#1", 10, 1},
		{"d4/orrish/veyland/1#2", 10, 6},
		{"9/vell/orm/1#1", 8, 6},
		{"redmoor/1#1", 20, 13},
	} {
		if got := seed.Roll(c.name, c.sides); got != c.want {
			t.Errorf("%s is %d, want %d", c.name, got, c.want)
		}
	}
}

func TestFacesAreEven(t *testing.T) {
	const sides, each = 7, 3000
	seed := dice.Derive([]byte("turnpost"), "even")
	var counts [sides]int
	for i := range sides * each {
		counts[seed.Roll(strconv.Itoa(i), sides)-1]++
	}
	chi := 0.0
	for _, n := range counts {
		chi += float64((n-each)*(n-each)) / each
	}
	if chi > 22.5 { // fair dice pass this 999 times in 1,000
		t.Errorf("the faces came up %v times", counts)
	}
}
