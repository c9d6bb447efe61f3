package nations

// A Move is read in two steps. Its phrases are sorted into marches, each some
// units with where they start and end. Then each march is given a stack: the
// one named, or the only one that could go (N-14, N-15).

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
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
	stops    []tile // the destinations before its last: "to D4 and on to D5"
	via      []tile
	spare    []grammar.Phrase // the units that stay behind
	ways     []way
	distance int  // given before its direction
	noted    int  // a number after the destination, which may count the units
	reversed bool // the destination came before the units
}

type way struct {
	direction
	tiles int // 0 if not given
}

func (m *march) aimed() bool { return m.to != tile{} || m.ways != nil }

func (b *binding) move() {
	times := b.statedActions()
	marches, why := b.marches()
	if why == "" {
		why = b.parts.Leftover(selfClass, faithClass, nationClass, rivalUnitClass, mineralClass, depositClass, typeClass)
	}
	if why == "" && len(marches) > 1 && slices.ContainsFunc(marches, func(m *march) bool { return m.stops != nil || m.spare != nil }) {
		why = "it is not clear which units are to go where"
	}
	if why != "" {
		b.ask(why)
		return
	}
	marches = b.apart(marches)
	alone := len(marches) == 1
	for len(marches) > 0 && !b.stopped {
		m := marches[0]
		options, why := b.movesFor(m, marches[1:])
		if options == nil {
			b.offer(why, b.fromElsewhere(m)...)
			return
		}
		if times > 1 && len(m.ways) == 1 && m.ways[0].tiles == 0 && b.has(isMultiplier) {
			b.ask("its number could count tiles or Moves")
			return
		}
		if alone && (m.stops != nil || times > 1) {
			b.journey(options, m, times)
			break
		}
		chosen, ok := b.one(options, why)
		if !ok {
			return
		}
		order := chosen.(moveOrder)
		marches = marches[len(order.Legs):]
		if len(order.Legs) > 1 || order.Legs[0].To != order.From || !b.Story { // else the story tells of a Move already ordered
			b.sendMove(order)
		}
	}
	b.askPurposes()
}

// apart makes a march for each design if those named share no tile.
func (b *binding) apart(marches []*march) (parts []*march) {
	m := marches[0]
	designs, _ := designsIn(m.force)
	if len(marches) > 1 || len(designs) < 2 || len(designs) != len(m.force) || m.from != (tile{}) || m.stops != nil || len(b.stacksWith(designs)) > 0 {
		return marches
	}
	for _, p := range m.force {
		part := *m
		part.force = []grammar.Phrase{p}
		parts = append(parts, &part)
	}
	return parts
}

func (b *binding) sendMove(order moveOrder) {
	b.recall = recall{units: slices.Sorted(slices.Values(b.unitsUsed(order))), place: order.Legs[len(order.Legs)-1].To, left: order.From, moved: len(order.Legs) == 1}
	*b.given = append(*b.given, order.Reading())
	b.send(core.Bound{Act: order})
}

// sequels are the kinds of order that can hide in the purpose of another.
var sequels = map[string][]string{
	"move": {"attack", "siege", "explore", "found", "mine"},
	"stay": {"defend", "explore", "found", "mine"},
}

// askPurposes raises "…to attack Birch", which may or may not be a second order.
// A capture choice is one, since it takes no action and can mean nothing else.
func (b *binding) askPurposes() {
	for _, purpose := range b.Purposes {
		purpose.Follows = true
		kind := kindOf(purpose)
		if purpose.Verb == "capture" || purpose.Verb == "guard" || kind != "capture" && !slices.Contains(sequels[b.kind], kind) || b.kind == "stay" && b.Story {
			continue
		}
		if o := b.try(purpose); kind == "capture" && len(o.acts) == 1 && !o.asked {
			b.send(core.Bound{Act: o.acts[0]})
		} else {
			asker, before := *b, b.recall
			asker.kind = kind
			asker.ask(fmt.Sprintf("%q may be a second order, or only the reason for the first", purpose.Source), o.readings...)
			b.recall, b.stopped = before, asker.stopped
		}
	}
}

// marches sorts the clause's phrases into parties.
func (b *binding) marches() ([]*march, string) {
	if b.Verb == "join" {
		return b.joining()
	}
	if first := phraseAt(b.Clause, 0); first.Class == capitalClass && first.Role == grammar.Bare && !b.has(isCounted) {
		return nil, "it does not say which units are to go"
	}
	s := sorter{binding: b, marches: []*march{{}}}
	spare := b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.Except })
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool { return !p.Inherited && marching(p) }) {
		if why := s.add(p); why != "" {
			return nil, why
		}
	}
	inherited := b.parts.TakeEach(marching)
	if why := b.strangeMarcher(s.marches); why != "" {
		return nil, why
	}
	marches, why := s.finish(inherited)
	if why == "" {
		why = b.leaveBehind(marches[0], spare)
	}
	return marches, why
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
	if first := phraseAt(b.Clause, 0); !named && isTile(first) && first.Extra != nil { // "tanks D3 > D4"
		return fmt.Sprintf("%s has no unit called %q", b.me.Name, strings.Join(first.Extra, " "))
	}
	return ""
}

// joining reads "the Lancers join the army at D3".
func (b *binding) joining() ([]*march, string) {
	s := sorter{binding: b, marches: []*march{{}}}
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Subject && marching(p) || p.Role == grammar.With && isForce(p) && said(b.Clause, "reinforc", "garrison")
	}) {
		if why := s.add(p); why != "" {
			return nil, why
		}
	}
	designs, _ := designsIn(b.parts.TakeEach(func(p grammar.Phrase) bool { return isForce(p) || isNumber(p) && p.Amount == grammar.Rest }))
	if from, found := b.parts.TakeFirst(func(p grammar.Phrase) bool { return isPlace(p) && p.Role == grammar.From }); found {
		s.marches[0].from, _ = b.placeOf(from)
	}
	places, why := b.takePlaces(func(grammar.Phrase) bool { return true })
	if places == nil && designs != nil {
		places = b.stacksWith(designs)
	}
	if _, them := b.parts.TakeFirst(isThey); them && places == nil && b.recall.units != nil {
		at, _ := b.recalled()
		places = []tile{at}
	}
	if m := s.marches[0]; len(places) != 1 || m.force == nil && !m.they && !b.Follows {
		return nil, cmp.Or(why, "it does not say who is to go where")
	}
	s.marches[0].to = places[0]
	return s.finish(nil)
}

// placed reports whether the march has a tile that may be its origin.
func (m *march) placed() bool { return m.from != tile{} || m.loose != nil }

// lacksDistance reports whether its last direction has no number of tiles yet.
func (m *march) lacksDistance() bool { return m.ways != nil && m.ways[len(m.ways)-1].tiles == 0 }
