package nations

// The sorter takes the phrases of a Move as they are written, and makes marches
// of them: a new one starts when units are named after a destination.

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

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
	case isThey(p):
		s.addThey(p)
	case p.Is(distanceClass) && p.Amount == grammar.Rest: // "and the other two tiles north"
		s.addForce(grammar.Phrase{Meaning: grammar.Meaning{Class: grammar.Number}, Amount: p.Amount, Joined: true})
		s.last().distance = p.Count
	case p.Is(distanceClass) && (!m.lacksDistance() || p.Added):
		m.distance = p.Count
	case p.Is(distanceClass), isNumber(p) && (p.Role == grammar.By && m.ways != nil || m.lacksDistance() && !p.Joined && !p.Aside):
		m.ways[len(m.ways)-1].tiles = p.Count
	case p.Is(grammar.Compass) && s.Verb == "move" && countsEither(s.Phrases):
		return "its number could count units or tiles"
	case p.Is(grammar.Compass) && m.distance == 0 && s.mayBeColumn(p):
		return fmt.Sprintf("%q may be a direction, or a tile without its row", p.Text)
	case p.Is(grammar.Compass):
		s.addWay(p)
	case isForce(p) || isNumber(p):
		s.addForce(p)
	default:
		return s.addPlace(p)
	}
	return ""
}

// mayBeColumn is true of "to E".
func (s *sorter) mayBeColumn(p grammar.Phrase) bool {
	return p.Role == grammar.To && p.Count == 0 && len(p.Text) == 1 && int(english.Fold(p.Text)[0]-'a') < s.Board.Columns
}

// countsEither is true of "the Lancers ride two to the east".
func countsEither(phrases []grammar.Phrase) bool {
	i := slices.IndexFunc(phrases, func(p grammar.Phrase) bool { return p.Is(grammar.Compass) })
	if i < 2 || phrases[i].Count > 0 || !isSubjectForce(phrases[0]) {
		return false
	}
	number := phrases[i-1]
	return isNumber(number) && number.Count > 0 && number.Role == grammar.Bare && !number.Joined && !number.Subject && !number.Aside
}

// addThey takes "they", or a share such as "two of them".
func (s *sorter) addThey(p grammar.Phrase) {
	switch m := s.last(); {
	case p.Count > 0 && m.aimed() && p.Amount == grammar.Exactly && (p.Aside || s.Verb != "split" && !p.Added):
		m.noted = p.Count
	case p.Amount == grammar.Exactly || p.Amount == grammar.Half || p.Amount == grammar.Rest:
		m.they = m.they || m.force == nil
		p.Meaning = grammar.Meaning{Class: grammar.Number}
		s.addForce(p)
	default:
		m.they = m.they || !m.aimed()
	}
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
	switch n := len(m.force); {
	case m.restates(p), isNumber(p) && p.Role == grammar.From && n > 0, p.Amount == grammar.Rest && p.Role == grammar.With && m.aimed() && s.Verb != "split": // "to D3 with the others"
		return
	case n == 1 && p.Class == troopsClass && p.Aside && m.force[0].Count == 0 && !m.aimed(): // "the Lancers (both units)"
		m.force[0].Amount, m.force[0].Count = p.Amount, p.Count
		return
	case n > 0 && m.force[n-1].Class == troopsClass && !p.Joined && p.Class == unitClass && !m.aimed(): // "two units of Lancers"
		if p.Amount == "" && !m.force[n-1].Article {
			p.Amount, p.Count = m.force[n-1].Amount, m.force[n-1].Count
		}
		m.force = m.force[:n-1]
	case s.dividesStack(p):
		s.stack, *m = *m, march{}
	case m.aimed() && n == 0 && !m.they:
		m.reversed = true
	case s.startsParty(p):
		m = s.next()
	}
	m.force = append(m.force, p)
}

// restates finds the last word of "the Lancers both" and "two Lancer units".
func (m *march) restates(p grammar.Phrase) bool {
	if isNumber(p) {
		return p.Amount == grammar.All && (p.Count == 0 || strings.EqualFold(p.Text, "both") && !p.Joined) && (m.force != nil || m.they)
	}
	return p.Class == troopsClass && len(m.force) > 0 && !p.Added && p.Amount == "" && !m.aimed() && (!p.Joined || !p.Definite)
}

// dividesStack reports whether the units so far are a whole, and the phrase its
// first part: "the Swarmlings at H6: three to H5".
func (s *sorter) dividesStack(p grammar.Phrase) bool {
	m := s.last()
	if len(m.force) == 0 || m.aimed() || len(s.marches) > 1 || s.stack.force != nil || slices.ContainsFunc(m.force, isNumber) {
		return false
	}
	apart := p.Joined && !p.Added || p.Role == grammar.With || p.Aside
	return isNumber(p) || apart && (s.Verb == "split" || m.force[0].Class == troopsClass)
}

// startsParty reports whether the units named are not part of the last march.
func (s *sorter) startsParty(p grammar.Phrase) bool {
	m := s.last()
	if m.aimed() {
		return !m.reversed && (p.Role != grammar.With || p.Joined || s.Verb == "split")
	}
	return len(m.force) > 0 && p.Added && m.placed() && s.Verb != "split"
}

func (s *sorter) addPlace(p grammar.Phrase) string {
	m := s.last()
	t, why := s.placeOf(p)
	switch {
	case isThere(p):
		return s.addThere(p)
	case p.Is(homeClass) && p.Role != grammar.From, p.Role == grammar.For:
		p.Role = grammar.To
	case p.Is(mineralClass, typeClass) && !isPlace(p):
		if t = s.landmark(p); s.needless(p, t) {
			return ""
		}
	}
	switch {
	case why != "" && !(p.Is(homeClass) && s.has(func(q grammar.Phrase) bool {
		return q.Role == grammar.To && q.Is(townClass, capitalClass, grammar.Tile)
	})):
		return why
	case p.Role == grammar.Via && t != tile{}:
		m.via = append(m.via, t)
	case t == tile{} && p.Is(homeClass), p.Role == grammar.Via, t == m.to && t != tile{}:
	case t == tile{}:
		return fmt.Sprintf("it is not clear which tile %q is", p.Text)
	case p.Role == grammar.To:
		return s.addDestination(p, t)
	default:
		s.addOrigin(p, t)
	}
	return ""
}

// addThere takes "there", which is where the order before led or started.
func (s *sorter) addThere(p grammar.Phrase) string {
	m, t := s.last(), s.recall.place
	if uses(s.Clause, "left", "vacated", "came from") {
		t = s.recall.left
	}
	switch {
	case p.Subject && p.Role == grammar.Bare && m.force != nil && !m.placed() && len(*s.given) > 0: // "the Lancers there"
		m.from = t
	case p.Subject || m.aimed():
	case t == tile{} || s.has(func(q grammar.Phrase) bool {
		return q.Role == grammar.Near && q.Is(townClass, capitalClass, grammar.Tile)
	}): // "the tile west of Kesh"
		return fmt.Sprintf("it is not clear which tile %q is", p.Text)
	default:
		m.to = t
	}
	return ""
}

// needless reports whether a landmark only describes a tile: "the iron at C2".
func (s *sorter) needless(landmark grammar.Phrase, t tile) bool {
	m := s.last()
	return m.to != tile{} || landmark.Role != grammar.To && (m.placed() || t == tile{}) ||
		s.has(func(q grammar.Phrase) bool { return isTile(q) && q.Role == grammar.At && !q.Subject })
}

func (s *sorter) addDestination(p grammar.Phrase, t tile) string {
	switch m := s.last(); {
	case m.to == tile{}:
		m.to = t
	case m.reversed:
		s.next().to = t
	case p.Joined && len(m.force) == 1 && m.force[0].Count == 1 && uses(s.Clause, "another"):
		*s.next() = march{force: slices.Clone(m.force), from: m.from, loose: m.loose, to: t}
	case s.Verb != "split" && (!p.Joined || uses(s.Clause, "on to", "onward", "onwards", "then")):
		m.stops, m.to = append(m.stops, m.to), t
	default:
		return fmt.Sprintf("it sends them both to %s and to %s, which may be one Move or two", m.to, t)
	}
	return ""
}

// addOrigin takes a place that has no "to". Without a "from" it is left loose.
func (s *sorter) addOrigin(p grammar.Phrase, t tile) {
	m := s.last()
	switch mustered := m.force != nil && m.placed(); {
	case m.force != nil && p.Joined && m.to != tile{} && uses(s.Clause, "each"): // "one each to C3, C4 and D4"
		*s.next() = march{force: slices.Clone(m.force), from: m.from, loose: m.loose, to: t}
	case mustered && p.Joined && m.to != tile{} && !p.Aside && !p.Added:
		s.next().loose = []tile{t}
	case mustered && p.Added && !m.aimed():
		*s.next() = march{force: slices.Clone(m.force), from: t} // "the Lancers at B2 and C2"
	case p.Role == grammar.From && m.from == tile{} && m.loose != nil && m.force == nil && strings.ContainsAny(s.Source, "<←"):
		m.from, m.to, m.loose = t, m.loose[0], m.loose[1:]
	case p.Role == grammar.From && m.from == tile{}:
		m.from, m.loose = t, slices.DeleteFunc(m.loose, func(named tile) bool { return named == t })
	case t != m.from && !slices.Contains(m.loose, t):
		m.loose = append(m.loose, t)
	}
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
		s.marches = s.marches[:len(s.marches)-1]
		s.last().noted = m.force[0].Count
	}
	if n := len(s.marches); n > 1 && s.marches[n-2].reversed && s.last().force == nil && !s.last().they {
		return nil, "it is not clear which units are to go where"
	}
	s.inherit(inherited)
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

// inherit takes from a heading the units and the place that the line leaves unsaid.
func (s *sorter) inherit(inherited []grammar.Phrase) {
	for _, p := range inherited {
		if t, _ := s.placeOf(p); isForce(p) && s.marches[0].force == nil {
			s.stack.force = append(s.stack.force, p)
		} else if t != (tile{}) && s.stack.loose == nil {
			s.stack.loose = []tile{t}
		}
	}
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
		named := m.force != nil || m.they || s.Follows || s.stack.force != nil
		if n > 1 || m.from != (tile{}) || named && !holds(m.loose[0]) && (s.Said != "" || s.Verb == "move" && m.ways == nil) || m.ways == nil && said(s.Clause, "enter") {
			m.to, m.loose = m.loose[n-1], m.loose[:n-1]
		}
	}
	if len(m.loose) == 1 && m.from == (tile{}) && m.force != nil && !holds(m.loose[0]) && uses(s.Clause, "then") {
		m.stops, m.loose = m.loose, nil // "Lancers: D4 then D5"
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
