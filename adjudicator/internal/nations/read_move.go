package nations

// A Move is read in two steps. Its phrases are sorted into marches, each some
// units with where they start and end. Then each march is given a stack: the
// one named, or the only one that could go (N-14, N-15).

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

var directions = map[string]direction{
	"north": {0, -1}, "northeast": {1, -1}, "east": {1, 0}, "southeast": {1, 1},
	"south": {0, 1}, "southwest": {-1, 1}, "west": {-1, 0}, "northwest": {-1, -1},
}

// A march is one party of a Move, as the player described it.
type march struct {
	force    []grammar.Phrase // designs, "the army", or a bare number
	they     bool
	from, to tile
	loose    []tile // places with no "from" or "to"
	ways     []way
	distance int  // given before its direction
	reversed bool // the destination came before the units
}

type way struct {
	direction
	tiles int // 0 if not given
}

func (m *march) aimed() bool { return m.to != tile{} || m.ways != nil }

// scatters joins the clauses of a line that send parts of one stack different
// ways, and doubts a Move from which a later clause holds some units back.
func scatters(clauses []grammar.Clause) []grammar.Clause {
	var joined []grammar.Clause
	for _, c := range clauses {
		n := len(joined)
		if n == 0 || kindOf(joined[n-1]) != "move" || c.Why != "" || joined[n-1].Why != "" {
			joined = append(joined, c)
			continue
		}
		last := &joined[n-1]
		i := slices.IndexFunc(c.Phrases, func(p grammar.Phrase) bool { return isForce(p) || p.Class == grammar.Number && !p.Aside })
		switch {
		case i >= 0 && c.Verb == "stay" && holdsBack(*last, c.Phrases[i]):
			last.Why, last.Source = "it is not clear how many are to go and how many to stay", last.Source+", "+c.Source
		case i >= 0 && kindOf(c) == "move" && c.Verb != "join" && last.Verb != "join" && (c.Slot || c.Phrases[i].Class == grammar.Number || c.Phrases[i].Amount == grammar.Rest):
			c.Phrases = slices.Clone(c.Phrases)
			c.Phrases[0].Joined = true
			last.Phrases, last.Source, last.Purposes = slices.Concat(last.Phrases, c.Phrases), last.Source+", "+c.Source, slices.Concat(last.Purposes, c.Purposes)
		default:
			joined = append(joined, c)
		}
	}
	return joined
}

func holdsBack(move grammar.Clause, staying grammar.Phrase) bool {
	return staying.Amount != grammar.Rest && slices.ContainsFunc(move.Phrases, func(p grammar.Phrase) bool {
		return isForce(p) && p.Count == 0 && p.Amount != grammar.Half && (p.Class == troopsClass || staying.Class != unitClass || p.Name == staying.Name)
	})
}

func (b *binding) move() {
	marches, why := b.marches()
	if why == "" {
		why = b.parts.Leftover(selfClass, nationClass, rivalUnitClass, mineralClass, depositClass, typeClass)
	}
	if why != "" {
		b.ask(why)
		return
	}
	for len(marches) > 0 && !b.stopped {
		options, why := b.movesFor(marches[0], marches[1:])
		if options == nil {
			b.ask(why)
			return
		}
		chosen, ok := b.one(options, why)
		if !ok {
			return
		}
		order := chosen.(moveOrder)
		marches = marches[len(order.Legs):]
		if len(order.Legs) == 1 && order.Legs[0].To == order.From && b.Story {
			continue // the story tells of a Move already ordered
		}
		b.recall = recall{units: slices.Sorted(slices.Values(b.unitsUsed(order))), place: order.Legs[len(order.Legs)-1].To}
		b.send(core.Bound{Act: order})
	}
	b.askPurposes()
}

// askPurposes raises "…to attack Birch", which may or may not be a second order.
func (b *binding) askPurposes() {
	for _, purpose := range b.Purposes {
		purpose.Follows = true
		if kind := kindOf(purpose); slices.Contains([]string{"attack", "siege", "capture", "explore", "found", "mine"}, kind) && purpose.Verb != "capture" {
			before := b.recall
			b.kind = kind
			b.ask(fmt.Sprintf("%q may be a second order, or only the reason for the move", purpose.Source), b.trial(purpose)...)
			b.recall = before
		}
	}
}

// marches sorts the clause's phrases into parties.
func (b *binding) marches() ([]*march, string) {
	if b.Verb == "join" {
		return b.joining()
	}
	s := sorter{binding: b, marches: []*march{{}}}
	var inherited []grammar.Phrase
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool { return !p.Inherited && marching(p) }) {
		if why := s.add(p); why != "" {
			return nil, why
		}
	}
	inherited = b.parts.TakeEach(marching)
	if why := b.strangeMarcher(s.marches); why != "" {
		return nil, why
	}
	return s.finish(inherited)
}

func marching(p grammar.Phrase) bool {
	if p.Class == grammar.Number {
		return p.Role != grammar.Near
	}
	return p.Role == grammar.Near && p.Class != grammar.Unknown || isForce(p) || isPlace(p) || p.Is(grammar.Compass, distanceClass) || isThey(p) || isThere(p) ||
		p.Role == grammar.To && p.Is(mineralClass, typeClass) || p.Is(mineralClass) && (p.Subject || p.Role == grammar.From)
}

// strangeMarcher finds units or a destination that the game does not have.
func (b *binding) strangeMarcher(marches []*march) string {
	named := slices.ContainsFunc(marches, func(m *march) bool { return m.they || slices.ContainsFunc(m.force, isForce) })
	aimed := slices.ContainsFunc(marches, (*march).aimed)
	for _, p := range b.parts.Left() {
		unknown := p.Class == grammar.Unknown || p.Is(rivalUnitClass, grammar.Coined)
		switch {
		case unknown && p.Role == grammar.Bare && !p.Aside && (!named && (!p.Joined || p.Amount != "") || p.Added && p.Subject):
			return fmt.Sprintf("%s has no unit called %q", b.me.Name, p.Text)
		case unknown && p.Role == grammar.To && (!aimed || isNewName(p) && !slices.ContainsFunc(marches, func(m *march) bool { return m.to != tile{} })):
			return fmt.Sprintf("there is no place called %q", p.Text)
		case isNewName(p) && p.Role == grammar.From:
			return fmt.Sprintf("there is no place called %q", p.Text)
		}
	}
	return ""
}

// joining reads "the Lancers join the army at D3".
func (b *binding) joining() ([]*march, string) {
	s := sorter{binding: b, marches: []*march{{}}}
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Subject && marching(p) || p.Role == grammar.With && isForce(p) && said(b.Clause, "reinforc")
	}) {
		if why := s.add(p); why != "" {
			return nil, why
		}
	}
	designs, _ := designsIn(b.parts.TakeEach(isForce))
	places, why := b.takePlaces(func(grammar.Phrase) bool { return true })
	if places == nil && designs != nil {
		places = b.stacksWith(designs)
	}
	if m := s.marches[0]; len(places) != 1 || m.force == nil && !m.they && !b.Follows {
		return nil, english.Or([]string{why + "it does not say who is to go where"}[:1])
	}
	s.marches[0].to = places[0]
	return s.finish(nil)
}

type sorter struct {
	*binding
	marches []*march
	stack   march // "the Swarmlings at H6", of which the parties are parts
}

func (s *sorter) last() *march { return s.marches[len(s.marches)-1] }

func (s *sorter) next() *march {
	s.marches = append(s.marches, &march{})
	return s.last()
}

func (s *sorter) add(p grammar.Phrase) string {
	m := s.last()
	switch {
	case p.Role == grammar.Near:
	case isThey(p) && p.Count > 0 && m.aimed() && p.Amount == grammar.Exactly && (p.Aside || s.Verb != "split" && !p.Added):
		return "it gives the number of units twice, or after their destination"
	case isThey(p) && (p.Amount == grammar.Exactly || p.Amount == grammar.Half || p.Amount == grammar.Rest):
		m.they = m.they || m.force == nil
		p.Meaning = grammar.Meaning{Class: grammar.Number}
		s.addForce(p)
	case isThey(p):
		m.they = m.they || !m.aimed()
	case p.Is(distanceClass):
		if n := len(m.ways); n > 0 && m.ways[n-1].tiles == 0 && !p.Added {
			m.ways[n-1].tiles = p.Count
		} else {
			m.distance = p.Count
		}
	case p.Is(grammar.Compass):
		s.addWay(p)
	case p.Class == grammar.Number && p.Role == grammar.By && m.ways != nil:
		m.ways[len(m.ways)-1].tiles = p.Count
	case p.Class == grammar.Number && m.ways != nil && m.ways[len(m.ways)-1].tiles == 0 && !p.Joined && !p.Aside:
		m.ways[len(m.ways)-1].tiles = p.Count
	case isForce(p) || p.Class == grammar.Number:
		s.addForce(p)
	default:
		return s.addPlace(p)
	}
	return ""
}

func (s *sorter) addWay(p grammar.Phrase) {
	m, w := s.last(), way{directions[p.Name], p.Count}
	counted := slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Count > 0 })
	switch {
	case p.Role == grammar.From || p.Role == grammar.At && !m.aimed() && p.Subject:
		return
	case p.Count > 0 && p.Joined && (s.Verb == "split" && (m.aimed() || !counted) || m.ways != nil && m.ways[0].tiles == 0 && counted):
		// In "split: 3 north, 3 east" the numbers count units.
		s.addForce(grammar.Phrase{Meaning: grammar.Meaning{Class: grammar.Number}, Amount: grammar.Exactly, Count: p.Count, Joined: true})
		m, w.tiles = s.last(), 0
	case p.Amount == grammar.Half || p.Amount == grammar.Rest:
		s.addForce(grammar.Phrase{Meaning: grammar.Meaning{Class: grammar.Number}, Amount: p.Amount, Joined: true})
		m, w.tiles = s.last(), 0
	case w.tiles == 0:
		w.tiles, m.distance = m.distance, 0
	}
	m.ways = append(m.ways, w)
}

func (s *sorter) addForce(p grammar.Phrase) {
	m := s.last()
	number := p.Class == grammar.Number
	whole := !m.aimed() && len(s.marches) == 1 && s.stack.force == nil && !slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Class == grammar.Number })
	switch n := len(m.force); {
	case number && p.Amount == grammar.All && (p.Count == 0 || strings.EqualFold(p.Text, "both") && !p.Joined) && (n > 0 || m.they):
		return
	case p.Class == troopsClass && n > 0 && !p.Joined && p.Amount == "" && !m.aimed():
		return // "two Lancer units"
	case n > 0 && m.force[n-1].Class == troopsClass && !p.Joined && p.Class == unitClass && !m.aimed():
		if p.Amount == "" && !m.force[n-1].Article {
			p.Amount, p.Count = m.force[n-1].Amount, m.force[n-1].Count
		}
		m.force = m.force[:n-1]
	case whole && n > 0 && (number || (p.Joined && !p.Added || p.Role == grammar.With || p.Aside) && (s.Verb == "split" || m.force[0].Class == troopsClass)):
		s.stack, *m = *m, march{}
	case m.aimed() && n == 0 && !m.they:
		m.reversed = true
	case m.aimed() && !m.reversed && (p.Role != grammar.With || p.Joined || s.Verb == "split"):
		m = s.next()
	case n > 0 && p.Added && (m.from != tile{} || m.loose != nil) && !m.aimed() && s.Verb != "split":
		m = s.next()
	}
	m.force = append(m.force, p)
}

func (s *sorter) addPlace(p grammar.Phrase) string {
	m := s.last()
	t, why := s.placeOf(p)
	switch {
	case isThere(p) && (p.Subject || m.aimed()):
		return ""
	case isThere(p):
		t, p.Role = s.recall.place, grammar.To
	case p.Is(homeClass) && p.Role != grammar.From, p.Role == grammar.For:
		p.Role = grammar.To
	case p.Is(mineralClass, typeClass) && !isPlace(p):
		if t = s.landmark(p); m.to != (tile{}) || p.Role != grammar.To && (m.loose != nil || m.from != tile{} || t == tile{}) || slices.ContainsFunc(s.Phrases, func(q grammar.Phrase) bool { return q.Is(grammar.Tile) && q.Role == grammar.At && !q.Subject }) {
			return ""
		}
	}
	switch {
	case why != "" && !(p.Is(homeClass) && slices.ContainsFunc(s.Phrases, func(q grammar.Phrase) bool { return q.Role == grammar.To && q.Is(townClass, grammar.Tile) })):
		return why
	case t == tile{} && p.Is(homeClass), p.Role == grammar.Via, t == m.to && t != tile{}:
	case t == tile{}:
		return fmt.Sprintf("it is not clear which tile %q is", p.Text)
	case p.Role == grammar.To && m.to != tile{} && m.reversed:
		s.next().to = t
	case p.Role == grammar.To && m.to != tile{}:
		return fmt.Sprintf("it sends them both to %s and to %s, which may be one Move or two", m.to, t)
	case p.Role == grammar.To:
		m.to = t
	case p.Joined && m.to != tile{} && m.force != nil && !p.Aside && (m.from != tile{} || m.loose != nil) && !p.Added:
		s.next().loose = []tile{t}
	case p.Added && !m.aimed() && m.force != nil && (m.from != tile{} || m.loose != nil):
		*s.next() = march{force: slices.Clone(m.force), from: t} // "the Lancers at B2 and C2"
	case p.Role == grammar.From && m.from == tile{} && m.loose != nil && m.force == nil && strings.ContainsAny(s.Source, "<←"):
		m.from, m.to, m.loose = t, m.loose[0], m.loose[1:]
	case p.Role == grammar.From && m.from == tile{}:
		m.from = t
	case t != m.from && !slices.Contains(m.loose, t):
		m.loose = append(m.loose, t)
	}
	return ""
}

// landmark is the only tile that "the iron" or "the port" can be, if any.
func (b *binding) landmark(p grammar.Phrase) tile {
	tiles := b.depositsOf(p.Name)
	for _, s := range b.townsOfType(p) {
		tiles = append(tiles, s.Tile)
	}
	if len(tiles) != 1 {
		return tile{}
	}
	return tiles[0]
}

// finish gives each march what it shares with the others or its heading, and
// settles which loose place is the origin and which the destination.
func (s *sorter) finish(inherited []grammar.Phrase) ([]*march, string) {
	if m := s.last(); len(s.marches) > 1 && !m.aimed() && len(m.force) == 1 && m.force[0].Class == grammar.Number && m.loose == nil {
		s.marches = s.marches[:len(s.marches)-1] // a cost
	}
	for _, p := range inherited {
		if t, _ := s.placeOf(p); isForce(p) && s.marches[0].force == nil {
			s.stack.force = append(s.stack.force, p)
		} else if t != (tile{}) && s.stack.loose == nil {
			s.stack.loose = []tile{t}
		}
	}
	origin := s.stack.from
	if len(s.stack.loose) > 1 {
		return nil, fmt.Sprintf("it is not clear how %s fits in", s.stack.loose[1])
	}
	if len(s.stack.loose) > 0 {
		origin = s.stack.loose[0]
	}
	for i, m := range slices.Backward(s.marches) {
		if !m.aimed() && i+1 < len(s.marches) && len(m.loose) < 2 {
			m.to = s.marches[i+1].to
		}
		if why := s.settle(m); why != "" {
			return nil, why
		}
		if m.from == (tile{}) {
			m.from = origin
		}
	}
	whole := s.stack.force
	for _, m := range s.marches {
		m.they = m.they || s.stack.they
		m.force = counting(m.force, whole)
		if s.stack.force == nil {
			whole = m.force
		}
	}
	return s.marches, ""
}

// counting makes "four" mean four of the design just named.
func counting(force, whole []grammar.Phrase) []grammar.Phrase {
	if force == nil && whole != nil && !slices.ContainsFunc(whole, func(p grammar.Phrase) bool { return !p.Inherited }) {
		return whole
	}
	for i, p := range force {
		if p.Class == grammar.Number && len(whole) == 1 && whole[0].Is(unitClass) {
			force[i].Meaning, force[i].Others = whole[0].Meaning, whole[0].Others
		}
	}
	return force
}

func (s *sorter) settle(m *march) string {
	designs, why := designsIn(m.force)
	holds := func(t tile) bool { return slices.Contains(s.stacksWith(designs), t) }
	if n := len(m.loose); n > 0 && m.to == (tile{}) {
		named := m.force != nil || m.they || s.Follows
		if n > 1 || m.from != (tile{}) || named && !holds(m.loose[0]) && s.Said != "" || m.ways == nil && said(s.Clause, "enter") {
			m.to, m.loose = m.loose[n-1], m.loose[:n-1]
		}
	}
	if len(m.loose) > 0 && m.from == (tile{}) {
		m.from, m.loose = m.loose[0], m.loose[1:]
	}
	switch {
	case why != "":
		return why
	case len(m.loose) > 0:
		return fmt.Sprintf("it is not clear how %s fits in", m.loose[0])
	case !m.aimed():
		return "it does not say which tile they are to go to"
	}
	return ""
}
