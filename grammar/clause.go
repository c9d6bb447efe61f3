package grammar

import "slices"

// A Verb is what a clause tells someone to do, by its name in the vocabulary.
type Verb string

// A Class is a kind of thing that a phrase can name. A vocabulary adds its own.
type Class string

// The classes of every game.
const (
	Unknown  Class = "unknown"  // words that are in no vocabulary
	Coined   Class = "coined"   // a new name, kept as typed
	Number   Class = "number"   // a number or amount with no noun: "12", "both"
	Tile     Class = "tile"     // Name is "C7", however it was written
	Compass  Class = "compass"  // Name is "north", "northeast"…; Count is any distance before it
	Money    Class = "money"    // a stated cost or payment
	Times    Class = "times"    // "twice", or "x3" where it counts no noun
	Turns    Class = "turns"    // a duration: "2 turns", "a turn"
	Progress Class = "progress" // "2/3", "turn 2 of 3": Count of Upto
	Pronoun  Class = "pronoun"  // Name is we, you, they, it, there or another
)

// A Role is the part that a phrase plays, as its preposition shows.
type Role string

// The roles. An arrow is To, and a possessive ("Birch's") is Of.
const (
	Bare    Role = ""
	From    Role = "from"
	To      Role = "to"
	At      Role = "at" // also in, on
	With    Role = "with"
	Via     Role = "via"
	For     Role = "for"
	By      Role = "by"
	Of      Role = "of"
	As      Role = "as"
	Against Role = "against"
	Near    Role = "near" // also towards, beside, behind: a place not exactly given
	Named   Role = "named"
	Instead Role = "instead" // instead of, replacing
	Except  Role = "except"  // "all but two Lancers" is all Lancers, and two in this role
)

// An Amount says how a phrase is counted.
type Amount string

// The amounts.
const (
	Unstated Amount = ""
	Exactly  Amount = "exactly" // Count; "a" is exactly 1
	All      Amount = "all"     // with a Count for "both" and "all six"
	Half     Amount = "half"
	Rest     Amount = "rest"  // "the other", "the remaining four"
	Range    Amount = "range" // Count to Upto
	Open     Amount = "open"  // "some", "as many"
)

// A Meaning is one known thing that some words can stand for.
type Meaning struct {
	Class   Class
	Name    string // the official name
	Foreign bool   // it is another player's
}

// A Phrase is a counted thing and its role: "with three of the Lancers".
type Phrase struct {
	Role Role
	Meaning
	// Others are the further things that the words could stand for. On a Coined
	// phrase they are the known things that the new name mentions.
	Others []Meaning

	Amount Amount
	Count  int // at most 1,000,000
	Upto   int // the end of a Range or a Progress; or the 6 of "two of the six"

	Bearing string // the direction of "north of Kesh", whose Role is Near

	Text  string   // the naming words as typed, unknown ones included
	Extra []string // unknown words before a known name: "Heavy" in "Heavy Lancers"

	Subject   bool // it stands before the verb
	Joined    bool // it follows a comma, a colon, "and" or the like
	Added     bool // it follows "and" or "plus"
	Aside     bool // it is in brackets
	Inherited bool // it comes from a heading above the line
	Ours      bool // "our", "my"
	Theirs    bool // "their", "enemy"
	Definite  bool // "the", "our": it is spoken of as if it exists
	Fresh     bool // "new", "more", "another", "+1"
	Each      bool // "each", "every"
	Article   bool // its Count of 1 is only "a" or "another"
	Short     bool // Text is only a short form of Name: "riders"
	Corrected bool // Text is a typo for Name
}

// Is reports whether the phrase can be of one of the classes.
func (p Phrase) Is(classes ...Class) bool {
	return slices.Contains(classes, p.Class) || len(p.Names(classes...)) > 0
}

// Names lists what the phrase can stand for among the classes. More than one
// name means that the player must be asked.
func (p Phrase) Names(classes ...Class) []string {
	var names []string
	if slices.Contains(classes, p.Class) {
		names = append(names, p.Name)
	}
	if p.Class == Coined {
		return names
	}
	for _, other := range p.Others {
		if slices.Contains(classes, other.Class) && !slices.Contains(names, other.Name) {
			names = append(names, other.Name)
		}
	}
	return names
}

// Mentions reports whether the phrase is of the class, or is a new name with a
// word of that class in it.
func (p Phrase) Mentions(class Class) bool {
	return p.Class == class || slices.ContainsFunc(p.Others, func(m Meaning) bool { return m.Class == class })
}

// A Clause is one verb and the phrases that go with it. Negated clauses,
// comments and plans for other turns never become a Clause.
type Clause struct {
	Source  string // the player's words for this clause
	Verb    Verb   // empty if neither the line nor a heading gives one
	Said    string // the verb as typed; empty if it is implied or from a heading
	Also    []Verb // verbs that Verb absorbed: "trade" in "accept the trade"
	Phrases []Phrase

	// Why says in the player's terms why the clause must go to the GM however
	// it binds: a condition, a choice, an open amount, a remark that alters it.
	Why string

	Follows  bool // it goes on from the clause before, with no subject of its own
	Slot     bool // it is in a numbered line
	Story    bool // it is a statement in running prose
	Relisted bool // "continue", "ongoing", or a Progress above 1: it may re-list a project

	Purposes    []Clause // "to attack Birch", where that has the shape of an order
	Sheet       []string // the entries of the stat sheet that comes with it
	Corrections []Correction
}

// Has reports whether the clause's verb, or one that it absorbed, is among verbs.
func (c Clause) Has(verbs ...Verb) bool {
	return slices.Contains(verbs, c.Verb) || slices.ContainsFunc(c.Also, func(v Verb) bool { return slices.Contains(verbs, v) })
}

// A Correction is a typo and what it was read as.
type Correction struct{ Typed, Read string }

// String words the correction for the player.
func (c Correction) String() string { return `read "` + c.Typed + `" as ` + c.Read }
