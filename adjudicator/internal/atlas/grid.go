package atlas

// A Grid is a rectangle of squares, or of flat-topped hexes with columns B, D,
// F… half a tile lower (N-5).
type Grid struct {
	Title         string
	Columns, Rows int
	Hex           bool
	Terrain       func(Tile) Terrain // nil means all land
	Sides         []Side
	Deposits      []Deposit
	Settlements   []Settlement
	Camps         []Camp
	Stacks        []Stack
	Moves         []Move
	Battles       []Tile
	Sieges        []Tile
}

// A Tile is counted from 1: C7 is column 3, row 7.
type Tile struct{ Column, Row int }

// Terrain is what a tile is made of.
type Terrain int

// The kinds of terrain.
const (
	Land Terrain = iota
	Water
	Impassable
)

// A Deposit is a mineral in the ground. Hidden ones belong on the GM's map only.
type Deposit struct {
	At      Tile
	Mineral string
	Hidden  bool
}

// A Settlement is a town, or the site of one.
type Settlement struct {
	At       Tile
	Owner    string
	Name     string
	Type     string // in full, such as "Port City"; the legend explains its initials
	Level    int
	Capital  bool
	Building bool // not finished yet
}

// A Camp mines the deposit on its tile.
type Camp struct {
	At       Tile
	Owner    string
	Building bool // not finished yet
}

// A Stack is a side's units on one tile. Stacks of one side and tile add up.
type Stack struct {
	At    Tile
	Owner string
	Units int
}

// A Move is one of this turn's moves.
type Move struct {
	From, To Tile
	Owner    string
}
