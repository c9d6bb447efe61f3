package core

import "testing"

func TestAnAutomaticColourAvoidsChosenOnes(t *testing.T) {
	sides := []*Side{{}, {}, {Colour: "#3366bb"}, {}, {Colour: "#aa3322"}}
	colourSides(sides)
	for i, s := range sides {
		for _, other := range sides[:i] {
			if s.Colour == other.Colour {
				t.Errorf("two sides have %s", s.Colour)
			}
		}
	}
	if blue, red := sides[0].Colour, sides[1].Colour; blue == palette[0] || red == palette[1] || sides[3].Colour != palette[3] {
		t.Errorf("got %s, %s and %s; only the blue and the red should give way", blue, red, sides[3].Colour)
	}
}
