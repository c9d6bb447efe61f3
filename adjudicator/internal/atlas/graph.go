package atlas

// A Graph is a map of places and seas joined by links.
type Graph struct {
	Title   string
	Sides   []Side
	Places  []Place
	Links   []Link
	Marches []March
	// Army and Fleet are the legend's words for the two counts of a Force; they
	// default to "armies" and "fleets".
	Army, Fleet string
}

// A Place is a province, region or sea.
type Place struct {
	Name    string // unique, and printed: "14", "B", "Orm"
	Note    string // smaller print under the name, such as a province's name or terrain
	Sea     bool
	Owner   string // empty if unowned
	Capital bool
	At      *Point   // the GM's coordinates; nil leaves it to the automatic layout
	Marks   []string // improvements in full, such as "Railroad"; the legend explains their initials
	Forces  []Force
	Battle  bool // one was fought here this turn
	Siege   bool
}

// A Point is a position in any unit, with Y growing downwards.
type Point struct{ X, Y float64 }

// A Force is what one side has in a place. Forces of one side add up.
type Force struct {
	Owner          string
	Armies, Fleets int
}

// A Link joins two places, by name, both ways.
type Link struct {
	From, To string
	Kind     LinkKind
}

// LinkKind is how two places are joined.
type LinkKind int

// The kinds of link. A Border that touches a sea is drawn as a coast or sea lane.
const (
	Border LinkKind = iota
	Pass
	Crossing
)

// A March is one of this turn's moves between places.
type March struct {
	From, To string
	Owner    string
	Attack   bool
}
