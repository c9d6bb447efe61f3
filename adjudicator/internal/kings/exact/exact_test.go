package exact

import (
	"encoding/json"
	"testing"
)

func TestNumbersAreReadAndStoredExactly(t *testing.T) {
	for typed, want := range map[string]string{"3": "3", "-1.5": "-1.5", "0.25": "0.25", "2/3": "2/3", "3⅔": "3 2/3", "−1 1/3": "-1 1/3", "2½": "2.5", "010": "10"} {
		n, err := Parse(typed)
		if err != nil || n.String() != want {
			t.Errorf("%q is read as %s, %v; want %s", typed, n, err, want)
		}
		var back Number
		data, _ := json.Marshal(n)
		if err := json.Unmarshal(data, &back); err != nil || back != n {
			t.Errorf("%s is stored as %s, and comes back as %s, %v", n, data, back, err)
		}
	}
}

func TestWhatCannotBeKeptIsRefused(t *testing.T) {
	for _, typed := range []string{"", "many", "1,5", "1/7", "1/0", "0.00001", "1000001", "99999999999999999"} {
		if n, err := Parse(typed); err == nil {
			t.Errorf("%q is read as %s", typed, n)
		}
	}
}

func TestFloorRoundsDown(t *testing.T) {
	for n, want := range map[Number]int{Of(4).Third(): 1, -Half: -1, Of(-2): -2, One.Third().Times(3): 1} {
		if got := n.Floor(); got != want {
			t.Errorf("%s rounds to %d, not %d", n, got, want)
		}
	}
}
