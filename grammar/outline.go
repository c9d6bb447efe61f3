package grammar

// The same words are an order under one heading and a roster under another, so
// the finder keeps track of the section that each row stands in.

// The kinds of heading; talk.yaml lists their wordings.
const (
	ordersHead   cue = "orders"
	categoryHead cue = "category" // "Military": orders of one sort
	rosterHead   cue = "roster"   // only an order with a verb of its own counts
	ledgerHead   cue = "ledger"   // it echoes the orders, unless there are no others
	plansHead    cue = "plans"    // nothing in it is an order
	storyHead    cue = "story"
	remarkHead   cue = "remark"
	editHead     cue = "edit"
	noteHead     cue = "note"
	padding      cue = "padding" // a word that any heading may have
)

// A section is the part of a post that a row stands in.
type section struct {
	heading
	kind      cue    // empty outside any section
	under     string // the marker style of the heading that gave the phrases
	rows      int    // of text, so far
	orders    int    // rows that held some
	spaced    bool   // blank lines divide its rows
	marked    bool   // its orders have bullets or numbers
	sheet     bool   // the rows since the last blank line describe a player, as "Capital: Kesh" does
	adrift    bool   // the last row was no item
	slotted   bool   // each row so far opens with "Action 1" or the like, with no gap
	spends    bool
	soft      bool
	elsewhere bool // it may list the orders of another turn or player
	bounded   bool // it is a spoiler
	within    cue  // the kind of that spoiler
	foreign   bool // its title says nothing that is known
}

func (s *section) lists() bool { return s.kind == ordersHead || s.kind == categoryHead }

func unbracket(atoms []atom) (outside, inside []atom) {
	depth := 0
	for _, a := range atoms {
		switch {
		case a.key == "(":
			depth++
		case a.key == ")":
			depth = max(depth-1, 0)
		case depth > 0:
			inside = append(inside, a)
		default:
			outside = append(outside, a)
		}
	}
	return outside, inside
}

// trimColon takes the signs off the end of a heading, and reports whether one
// of them announced something to come.
func trimColon(atoms []atom) ([]atom, bool) {
	colon := false
	for n := len(atoms); n > 0 && atoms[n-1].kind == sign && atoms[n-1].key != ")" && atoms[n-1].key != `"`; n-- {
		colon, atoms = colon || atoms[n-1].key == ":" || atoms[n-1].key == "-", atoms[:n-1]
	}
	return atoms, colon
}

// enter begins a section.
func (f *finder) enter(t title) {
	inherited := f.section
	f.section = section{kind: t.kind, heading: heading{verb: t.verb}, spends: t.spends, soft: t.soft, bounded: inherited.bounded, within: inherited.within}
	nested := inherited.bounded && inherited.within != ordersHead || inherited.rows == 0
	switch {
	case t.kind == categoryHead && inherited.kind == plansHead && (inherited.bounded || nested):
		f.section.kind = plansHead
	case t.kind == categoryHead && (inherited.kind == rosterHead || inherited.kind == ledgerHead) && nested:
		f.section = inherited
	case t.kind == categoryHead && inherited.kind == ordersHead:
		f.section.kind = ordersHead
	case t.kind == editHead || t.kind == noteHead:
		f.section.kind = ""
	}
	f.categorised = f.categorised || t.kind == categoryHead
	f.headed = f.headed || t.kind == ordersHead
}

// advance notes a row of text, and ends a section that a blank line closes.
func (f *finder) advance(r block) {
	s := &f.section
	s.sheet = s.sheet && !r.gap
	s.elsewhere = s.elsewhere && (!r.gap || s.rows == 0)
	switch {
	case !r.gap:
	case s.rows == 0:
		s.spaced = true
	case s.kind == ordersHead && s.rows > 1 && !s.spaced:
		s.heading = heading{}
	case !s.spaced && s.kind != ordersHead && s.kind != storyHead && (!s.bounded || s.kind == categoryHead):
		*s = section{bounded: s.bounded, kind: map[bool]cue{true: ordersHead}[f.headed && s.kind == categoryHead], orders: s.orders, rows: 2, marked: s.marked}
	}
	s.rows++
	s.slotted = !r.gap && r.sentences[0].action && (s.rows == 1 || s.slotted)
}
