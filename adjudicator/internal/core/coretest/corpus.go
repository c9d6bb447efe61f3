package coretest

import (
	"os"

	"turnpost/adjudicator/internal/core"
)

// File is the text of a file of test data.
func File(t T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

// Readings lists orders as a corpus labels them, with "?" for each line in
// doubt. The doubts are given too, a line each, for a failing test to print.
func Readings(orders []*core.Order) (all []string, doubts string) {
	for _, o := range orders {
		if o.Doubt != nil {
			all, doubts = append(all, "?"), doubts+o.Source+": "+o.Doubt.Why+"\n"
		} else {
			all = append(all, o.Reading)
		}
	}
	return all, doubts
}
