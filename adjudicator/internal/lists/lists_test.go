package lists

import (
	"slices"
	"strconv"
	"testing"
)

func odd(n int) bool { return n%2 == 1 }

func TestOrderIsKeptAndTheListUnchanged(t *testing.T) {
	list := []int{3, 2, 3, 1}
	for name, c := range map[string][2][]int{
		"Filter":   {Filter(list, odd), {3, 3, 1}},
		"Without":  {Without(list, 3), {2, 1}},
		"Distinct": {Distinct(list), {3, 2, 1}},
		"Map":      {Map(list, func(n int) int { return -n }), {-3, -2, -3, -1}},
		"the list": {list, {3, 2, 3, 1}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

// A stored game writes nil as null, and an empty list as [].
func TestEmptyResults(t *testing.T) {
	if Map(nil, strconv.Itoa) == nil {
		t.Error("Map gave nil")
	}
	if Filter([]int{2}, odd) != nil {
		t.Error("Filter gave an empty list, want nil")
	}
}

func TestFindingGivesTheItemItself(t *testing.T) {
	list := []int{2, 3, 5}
	if Locate(list, odd) != &list[1] || Locate(list[:1], odd) != nil {
		t.Error("Locate does not point to the first odd number")
	}
	pointers, wanted := []*int{&list[0], &list[1], &list[2]}, func(n *int) bool { return odd(*n) }
	if Find(pointers, wanted) != &list[1] || Find(pointers[:1], wanted) != nil {
		t.Error("Find does not give the first odd number")
	}
}
