package atlas

// A Line is units at whole-number positions along one line (C-10).
type Line struct {
	Title string
	Sides []Side
	Units []Unit
}

// A Unit stands on a Line.
type Unit struct {
	Name      string
	Side      string
	Position  int
	Moved     int    // this turn's net move; it started at Position - Moved
	Note      string // smaller print beside the name, such as "St 26/30"
	Destroyed bool
}
