package provinces

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// A correction is one phrase in which the GM says how the position should stand.
// A mistake stops the turn, so a World half corrected is never kept.
type correction struct {
	*play
	words   *phrase.Phrase
	nations []*Nation // those named, in order
	denied  bool      // "no", "remove" and the like
}

var (
	numberPair    = regexp.MustCompile(`(\d)\s*[-–]\s*(\d)`)
	errCorrection = errors.New(`say how things should stand, as in "14 belongs to Vell", "Vell has 3 armies in 14", "no Academy in 7", "Vell is researching Radar at 40", "Vell and Orm are at war" or "pass between 4 and 5"`)
)

// Correct mends the position.
func (w *World) Correct(t *core.Turn, text string) ([]core.Event, error) {
	var events []core.Event
	for _, part := range phrase.Split(text) {
		c := &correction{play: w.begin(t), words: phrase.New(strings.NewReplacer("'s ", " ", "’s ", " ").Replace(numberPair.ReplaceAllString(part, "$1 and $2")))}
		said, err := c.apply()
		if err != nil {
			return nil, err
		}
		for c.words.Take("and", "has", "have", "are", "between", "with", "from", "add", "set", "should", "be", "there", "province") {
			continue
		}
		if err := c.words.Done(); err != nil {
			return nil, err
		}
		c.sendGuestsHome("")
		events = append(events, core.Event{Text: english.Sentence(said), Rule: "P-1"})
	}
	if len(events) == 0 {
		return nil, errCorrection
	}
	return events, nil
}

func (c *correction) apply() (string, error) {
	p := c.words
	technology, studied := takeName(p, c.Rules.Technologies)
	for len(c.nations) < 2 {
		name, ok := takeName(p, c.living())
		if !ok {
			break
		}
		c.nations = append(c.nations, c.nation(name))
	}
	c.denied = p.Take("no longer", "no", "not", "remove", "lose", "end", "cancel", "unlink", "does not have")
	if len(c.nations) == 2 && !studied {
		return c.relation()
	}
	if len(c.nations) == 1 {
		return c.ofNation(c.nations[0], technology)
	}
	if studied {
		return "", errors.New("name one nation that is still in the game")
	}
	return c.ofMap()
}

func (c *correction) ofNation(n *Nation, technology string) (string, error) {
	p := c.words
	switch {
	case p.Take("researching", "research", "project", "progress", "working on"):
		return c.project(n, technology)
	case technology != "":
		p.Take("knows", "know", "completed", "technology")
		return c.changeKnowledge(n, technology, p.Take("blueprint"), !c.denied)
	case p.Take("domination count", "domination"):
		turns, ok := p.Number()
		if p.Take("turn"); !ok || turns < 0 {
			return "", errors.New(`give the count, as in "Vell has 3 turns of domination"`)
		}
		n.Dominant = turns
		return fmt.Sprintf("%s's count towards domination is %d", n.Name, turns), nil
	case c.denied && p.Take("effect", "grant"):
		n.Effects = nil
		return n.Name + "'s granted effects all end", nil
	case p.Take("army"):
		return c.forces(n, army)
	case p.Take("fleet", "navy"):
		return c.forces(n, fleet)
	}
	if name, ok := takeName(p, c.Rules.Improvements); ok {
		return c.improvement(name, n.Capital)
	}
	temporary := p.Take("replacement", "temporary")
	capital := p.Take("capital")
	p.Take("belongs", "belong", "owned", "owns", "owner", "give", "holds")
	place, err := c.ashore("")
	switch {
	case err != nil || c.denied:
		return "", cmp.Or(err, errCorrection)
	case !capital:
		return c.changeOwner(place, n)
	case !c.owns(n, place):
		return "", fmt.Errorf("%s is not %s's; give it the province first", place.long(), n.Name)
	case temporary:
		n.Capital = place
		return fmt.Sprintf("%s's replacement capital is %s", n.Name, place.long()), nil
	}
	n.Capital, n.Original = place, place
	return fmt.Sprintf("%s's capital is %s", n.Name, place.long()), nil
}

// place takes the next place, which here may be a bare number.
func (c *correction) place(capital Place) (Place, error) {
	place, err := c.readPlace(c.words, capital)
	if place != "" || err != nil {
		return place, err
	}
	if n, ok := c.words.Number(); ok {
		return c.Chart.numberedPlace(n)
	}
	return "", errCorrection
}

func (c *correction) ashore(capital Place) (Place, error) {
	place, err := c.place(capital)
	if place.isSea() {
		err = fmt.Errorf("%s is not a province", place)
	}
	return place, err
}

func (c *correction) forces(n *Nation, arm Arm) (string, error) {
	place, err := c.place(n.Capital)
	if err != nil {
		return "", err
	}
	added := c.words.Take("add", "more", "gain")
	signed := false
	c.words.Word(func(typed string) bool { signed = signed || strings.ContainsAny(typed[:1], "+-"); return false })
	number, counted := c.words.Number()
	there := len(n.unitsAt(arm, place))
	switch {
	case !counted && !c.denied, max(number, -number) > mostUnits:
		return "", fmt.Errorf(`give a number up to %d, as in "%s has 3 %s in %s"`, mostUnits, n.Name, arm.plural(), place)
	case !counted:
		number = 0
	case c.denied:
		number = there - max(number, -number)
	case added || signed:
		number += there
	}
	if number != there {
		_, err = c.changeForces(n, arm, place, number-there)
	}
	return fmt.Sprintf("%s has %s in %s, where it had %d", n.Name, arm.count(number), place.long(), there), err
}

func (c *correction) project(n *Nation, technology string) (string, error) {
	if c.words.Take("nothing") || c.denied {
		n.Project = Project{}
		return n.Name + " has no research project", nil
	}
	project := n.Project
	if technology != "" && technology != project.Technology {
		project = Project{Technology: technology}
	}
	project.Blueprint = c.words.Take("blueprint") || project.Blueprint
	if progress, ok := c.words.Number(); ok {
		project.Progress = progress
	}
	for c.words.Take("rp", "turn", "progress", "project") {
		continue
	}
	switch {
	case project.Technology == "":
		return "", fmt.Errorf(`name the technology, as in "%s is researching Radar at 40"`, n.Name)
	case n.knows(project.Technology):
		return "", fmt.Errorf("%s has %s already", n.Name, project.Technology)
	case project.Progress < 0:
		return "", errors.New("progress cannot be negative")
	}
	n.Project = project
	return fmt.Sprintf("%s is researching %s", n.Name, c.describeProject(project)), nil
}

func (c *correction) relation() (string, error) {
	p, a, b := c.words, c.nations[0].Name, c.nations[1].Name
	var bond Bond
	switch {
	case a == b:
	case p.Take("peace"):
		bond, c.denied = war, !c.denied
	case p.Take("war"):
		bond = war
	case p.Take("non aggression pact", "non aggression", "nonaggression", "nap"):
		bond = nonAggression
	case p.Take("exchange"):
		bond = exchange
	case p.Take("military pact", "pact", "alliance"):
		bond = pact
	}
	if p.Take("treaty"); bond == "" {
		return "", errors.New("say what is between the two nations: war, peace, Non-Aggression, Exchange or a Military Pact")
	}
	state := map[bool]string{false: "have " + english.A(string(bond)), true: "have no " + string(bond)}
	if bond == war {
		state = map[bool]string{false: "are at war", true: "are at peace"}
	}
	switch {
	case c.denied && bond == nonAggression:
		c.sever(a, b, bond, exchange)
	case c.denied:
		c.sever(a, b, bond)
	case bond == exchange && !c.related(a, b, nonAggression):
		return "", errors.New("an Exchange Treaty needs a Non-Aggression Treaty; set that first")
	default:
		c.bind(a, b, bond)
	}
	return fmt.Sprintf("%s and %s %s", a, b, state[c.denied]), nil
}

func (c *correction) improvement(name string, capital Place) (string, error) {
	place, err := c.ashore(capital)
	if err != nil {
		return "", err
	}
	return c.changeImprovement(place, name, !c.denied)
}

func (c *correction) ofMap() (string, error) {
	p := c.words
	if name, ok := takeName(p, c.Rules.Improvements); ok {
		return c.improvement(name, "")
	}
	if populous := p.Take("populous"); populous || p.Take("unowned", "nobody", "neutral") || c.denied && p.Take("owner") {
		p.Take("belongs", "owned", "owns")
		place, err := c.ashore("")
		switch {
		case err != nil:
			return "", err
		case !populous:
			return c.changeOwner(place, nil)
		}
		if c.province(place).Populous = !c.denied; c.denied {
			return place.long() + " is not Populous", nil
		}
		return place.long() + " is Populous", nil
	}
	return c.link()
}

func (c *correction) link() (string, error) {
	p, way := c.words, byLand
	linked := p.Take("link", "linked", "join", "joined", "border", "adjacent", "coast")
	switch {
	case p.Take("mountain pass", "pass"):
		way = byPass
	case p.Take("water crossing", "crossing"):
		way = byCrossing
	case !p.Take("land") && !linked && !c.denied:
		return "", errCorrection
	}
	a, errA := c.place("")
	b, errB := c.place("")
	if err := cmp.Or(errA, errB); err != nil {
		return "", err
	}
	ends := sorted([]Place{a, b})
	both := english.And(lists.Map(ends, Place.long))
	switch atSea := slices.ContainsFunc(ends, Place.isSea); {
	case a == b || atSea && way != byLand:
		return "", fmt.Errorf("there can be no such link for %s", both)
	case c.denied && c.Chart.way(a, b) == "":
		return "", fmt.Errorf("%s are not linked", both)
	case c.denied:
		c.Chart.join(a, b, "")
		return both + " are no longer linked", nil
	case atSea:
		way = byWater
	}
	c.Chart.join(a, b, way)
	return fmt.Sprintf("%s are linked by %s", both, way), nil
}
