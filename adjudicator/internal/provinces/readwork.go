package provinces

import (
	"fmt"
	"regexp"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A batch is some things, each wanted in each of some provinces.
type batch struct {
	things []grammar.Phrase
	sites  []Place
}

// batches pairs things with provinces, whichever the player puts first:
// "forts in 4 and 5, rail 7" or "12: Academy and Factory".
func (b *binding) batches() []batch {
	var heading batch
	all := []batch{{}}
	phrases := b.workPhrases()
	add := func(p grammar.Phrase) {
		last := &all[len(all)-1]
		if p.Inherited {
			last = &heading
		} else if isPlace(p) == isPlace(phrases[0]) && len(last.things) > 0 && len(last.sites) > 0 {
			all = append(all, batch{})
			last = &all[len(all)-1]
		}
		b.addToBatch(last, p)
	}
	for i, p := range phrases {
		if p.Is(improvementClass) && p.Amount == grammar.Exactly && !p.Article && !p.Joined && i > 0 && phrases[i-1].Is(improvementClass) {
			// In "Academy 12 Rail 13", the 12 counts nothing.
			add(grammar.Phrase{Meaning: grammar.Meaning{Class: grammar.Number}, Amount: p.Amount, Count: p.Count})
			p.Amount, p.Count = grammar.Unstated, 0
		}
		add(p)
	}
	_, there := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Class == grammar.Pronoun && p.Name == "there" })
	for i := range all {
		if len(all[i].things) == 0 {
			all[i].things = heading.things
		}
		if len(all[i].sites) == 0 {
			all[i].sites = heading.sites
		}
		if len(all[i].sites) == 0 && there && b.line.site != "" {
			all[i].sites = []Place{b.line.site}
		}
	}
	return all
}

func (b *binding) workPhrases() []grammar.Phrase {
	phrases := b.take(improvementClass, forceClass, grammar.Number, provinceClass, placeClass, seaClass)
	if n := len(phrases); n > 2 && b.Said != "" && phrases[0].Class == grammar.Number && phrases[0].Role == grammar.Bare && phrases[1].Joined && !isPlace(phrases[1]) && isPlace(phrases[n-1]) {
		phrases = phrases[1:] // "Build 1: Academy in 12"
	}
	return withoutLandmarks(phrases)
}

func (b *binding) addToBatch(group *batch, p grammar.Phrase) {
	switch {
	case !isPlace(p):
		group.things = append(group.things, p)
	case p.Role == grammar.Near || p.Role == grammar.Via || p.Role == grammar.From && !b.Has(dismantleVerb, convertVerb) || p.Role == grammar.Instead,
		p.Role == grammar.To && !p.Joined && len(group.sites) > 0:
		b.ask("it does not say exactly where; name each province")
	case p.Aside && len(group.sites) > 0 && !b.namesAgain(p) && (b.plays(grammar.At) || len(group.things) == 0 || group.things[0].Count < 2):
		b.askf("it is not clear how %q fits in", p.Text)
	case !slices.Contains(group.sites, b.place(p)):
		group.sites = append(group.sites, b.place(p))
	}
}

// withoutLandmarks drops what is neither a thing to build nor its site: the Port
// of "a fleet at the Port in 20", and each "one" of "one in 13 and one in 14".
func withoutLandmarks(phrases []grammar.Phrase) []grammar.Phrase {
	var kept []grammar.Phrase
	named := false
	for i, p := range phrases {
		landmark := named && p.Is(improvementClass) && slices.Contains([]grammar.Role{grammar.At, grammar.To, grammar.For, grammar.Near}, p.Role) && !p.Joined
		single := named && p.Class == grammar.Number && p.Role == grammar.Bare && p.Count == 1 && i+1 < len(phrases) && phrases[i+1].Role == grammar.At && !phrases[i+1].Joined
		if named = named || !isPlace(p) && p.Name != string(army); !landmark && !single {
			kept = append(kept, p)
		}
	}
	return kept
}

// launches reports whether a clause with no verb asks for a fleet, as "new fleet
// at 20" and "army in 20 > fleet" do.
func (b *binding) launches() bool {
	return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Name == string(fleet) && (p.Fresh || p.Role == grammar.To) })
}

// laysTrack tells "rail from 7 to 12" from "rail 2 armies from 7 to 12".
func (b *binding) laysTrack() bool {
	track := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Name == railroad && p.Role == grammar.Bare })
	spans := b.plays(grammar.To) && len(lists.Filter(b.Phrases, isPlace)) == 2
	others := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return p.Is(improvementClass, forceClass, everyoneClass, grammar.Times) && p.Name != railroad || isPlace(p) && p.Joined && p.Role != grammar.Bare
	})
	return b.Has(connectVerb) || track && spans && !others && (b.Said == "" || b.Has(buildVerb, makeVerb))
}

// bindTrack builds a Railroad in each province of a line that lacks one.
func (b *binding) bindTrack() {
	named := b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Name == railroad })
	sites := lists.Map(b.take(grammar.Number, provinceClass, placeClass), b.place)
	if named == nil {
		b.ask("it does not say that Railroads are meant")
	}
	for i, site := range sites {
		if i > 0 && b.Chart.way(sites[i-1], site) == "" {
			b.askf("%s and %s are not adjacent; name each province that is to have a Railroad", sites[i-1], site)
		}
	}
	lacking := lists.Filter(sites, func(site Place) bool { return !b.province(site).has(railroad) })
	if len(lacking) == 0 {
		lacking = sites // to be refused with the reason
	}
	b.bindWork(grammar.Phrase{Meaning: grammar.Meaning{Class: improvementClass, Name: railroad}}, lacking)
}

// bindWorks reads builds and dismantling, of improvements and of fleets.
func (b *binding) bindWorks() {
	// In "turn 2 armies in 12 into an HQ", the armies are only what it is made of.
	if hasName(b.Clause, string(army)) && (hasName(b.Clause, headquarters) || hasName(b.Clause, string(fleet)) && b.Has(buildVerb, makeVerb)) {
		b.Verb, b.Also = buildVerb, nil
		b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Name == string(army) })
	}
	for _, group := range b.batches() {
		if b.Has(fortifyVerb) && len(group.things) == 0 {
			group.things = []grammar.Phrase{{Meaning: grammar.Meaning{Class: improvementClass, Name: fortifications}}}
		}
		things := lists.Filter(group.things, func(p grammar.Phrase) bool { return p.Name != string(army) })
		if len(things) == 0 && len(group.things) > 0 && !b.Has(convertVerb) {
			b.ask("armies spawn by themselves, and are disbanded only by building a Military HQ", lists.Map(group.sites, func(site Place) act { return work{headquarters, site, false} })...)
		}
		if b.Has(convertVerb) {
			b.bindConversion(group)
			continue
		}
		if len(things) == 0 {
			b.unknownOr("improvement", names(b.Rules.Improvements))
		}
		for _, thing := range things {
			b.bindWork(thing, group.sites)
		}
	}
}

// bindConversion reads "turn 2 armies at 20 into fleets", whose place falls
// between its two things.
func (b *binding) bindConversion(group batch) {
	if b.mentions(improvementClass) {
		b.ask("only an army can be turned into something, and only into a fleet")
	}
	if len(group.things) == 0 || len(group.sites) == 0 && len(b.acts) > 0 {
		return
	}
	thing := group.things[0]
	thing.Meaning = grammar.Meaning{Class: forceClass, Name: string(fleet)}
	if b.bindWork(thing, group.sites); group.things[0].Name == string(fleet) {
		b.ask("a fleet cannot be turned back into an army")
	}
}

// mostRepeats bounds how many orders one count can make.
const mostRepeats = 20

func (b *binding) bindWork(thing grammar.Phrase, sites []Place) {
	dismantle := b.Has(dismantleVerb)
	order := func(site Place) act {
		switch {
		case thing.Is(improvementClass):
			return work{b.name(thing, improvementClass), site, dismantle}
		case dismantle:
			return scrap{site}
		}
		return launch{site}
	}
	if ports := b.sites(b.Nation, port); len(sites) == 0 && thing.Is(forceClass) && len(ports) == 1 {
		sites, b.notes = ports, append(b.notes, "No province was given, and there is only one Port.")
	}
	repeats := 1
	switch {
	case len(sites) == 0:
		b.unknownOr("province", nil)
	case thing.Role == grammar.Instead || thing.Role == grammar.By || thing.Role == grammar.With && thing.Is(forceClass):
		b.askf("it is not clear how %q fits in", thing.Text)
	case thing.Is(forceClass) && dismantle && thing.Amount == grammar.All && len(sites) == 1:
		repeats = max(len(b.unitsAt(fleet, sites[0])), 1)
	case thing.Is(forceClass) && len(sites) == 1 && thing.Count > 1 && thing.Count <= mostRepeats:
		repeats = thing.Count
	case thing.Amount == grammar.Exactly && thing.Count != 1 && thing.Count != len(sites):
		b.askf("it asks for %d, but names %s", thing.Count, english.Count(len(sites), "province"))
	}
	for _, site := range sites {
		b.acts, b.line.site = append(b.acts, slices.Repeat([]act{order(site)}, repeats)...), site
	}
}

// technologies takes those that the clause chooses, and not one that it leaves.
func (b *binding) technologies() []string {
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(technologyClass) && (p.Role == grammar.Instead || p.Role == grammar.From && b.plays(grammar.To))
	})
	return slices.Compact(lists.Map(b.take(technologyClass), func(p grammar.Phrase) string {
		if len(p.Extra) > 0 && !slices.Contains(entry(b.Rules.Technologies, p.Name).spellings(), p.Text[max(len(p.Text)-len(p.Name), 0):]) {
			b.askf("%q is no technology in this game%s", p.Text, english.Hint(p.Text, names(b.Rules.Technologies)))
		}
		if named := p.Names(technologyClass); len(named) > 1 {
			if open := lists.Filter(named, b.mayResearch); len(open) == 1 {
				b.notes = append(b.notes, fmt.Sprintf("%q is read as %s, the only one that can be researched now.", p.Text, open[0]))
				return open[0]
			}
		}
		return b.name(p, technologyClass)
	}))
}

func (b *binding) mayResearch(technology string) bool {
	needs := entry(b.Rules.Technologies, technology).Needs
	return !b.knows(technology) && len(lists.Filter(needs, b.knows)) == len(needs)
}

// queued marks a choice of research that may be meant to wait for the present
// project, which a switch would lose.
var queued = regexp.MustCompile(`(?i)\b(after|once|when|finish\w*)\b`)

func (b *binding) bindResearch() {
	chosen := b.technologies()
	blueprint, points := len(b.take(blueprintClass)) > 0, len(b.take(pointsClass)) > 0
	switch {
	case b.Has(mentionVerb) && len(lists.Filter(chosen, b.knows)) == len(chosen):
		return // a list of what the nation has
	case len(chosen) == 0 && (b.Relisted || b.Has(resumeVerb) || len(b.take(projectClass)) > 0) && b.Project.Technology != "" && !b.mentions(grammar.Unknown, grammar.Coined):
		chosen = []string{b.Project.Technology}
	case len(chosen) == 0:
		b.unknownOr("technology", names(b.Rules.Technologies))
		return
	case len(chosen) > 1:
		b.ask("only one project runs at a time", lists.Map(chosen, func(name string) act { return research{technology: name} })...)
	}
	r := research{technology: chosen[0], blueprint: blueprint && !points}
	if slices.Contains(b.Blueprints, r.technology) && !r.blueprint {
		if !points && b.Project.Technology != r.technology {
			b.ask("the nation holds that blueprint, and does not say whether to use it", research{r.technology, true, false}, research{r.technology, false, true})
		}
		r.blueprint = !points && b.Project.Blueprint
		r.spurned = !r.blueprint
	}
	if b.Has(mentionVerb) && blueprint {
		b.ask("it does not say what is to be done with the blueprint", r)
	}
	if b.line.research || b.Project.Progress > 0 && b.Project.Technology != r.technology && queued.MatchString(b.line.source) {
		b.ask("only one project runs at a time, and the next is chosen once it is complete", r)
	}
	b.acts, b.line.research = append(b.acts, r), true
}

// aimsAtEnemy reports whether the first province named is an enemy's, so that
// to "destroy the fort" there is to bomb it.
func (b *binding) aimsAtEnemy() bool {
	places := lists.Filter(b.Phrases, isPlace)
	trial := &binding{command: b.command, Clause: b.Clause}
	return len(places) > 0 && b.related(b.Name, b.province(trial.place(places[0])).Owner, war)
}

// namesBase reports whether a phrase is about where a raid is flown from, given
// whether the one before was and whether the base is known.
func (b *binding) namesBase(p grammar.Phrase, basing, based bool) bool {
	if p.Role != grammar.At && (p.Role != grammar.Bare || !isPlace(p)) || basing && !p.Subject && b.Said != "" && based {
		basing = p.Role == grammar.From || p.Role == grammar.With
	}
	return basing || p.Subject || isPlace(p) && p.Role == grammar.Bare && !based && b.plays(grammar.To)
}

func (b *binding) bindRaid() {
	var r raid
	basing := false // the phrases are about where the aircraft come from
	for _, p := range b.take(improvementClass, forceClass, aircraftClass, technologyClass, grammar.Number, provinceClass, placeClass, seaClass) {
		basing = b.namesBase(p, basing, r.base != "")
		switch {
		case !isPlace(p) && basing, p.Is(aircraftClass):
		case p.Is(improvementClass) && r.improvement == "":
			r.improvement = b.name(p, improvementClass)
		case isPlace(p) && basing && r.base == "":
			r.base, basing = b.place(p), false
		case isPlace(p) && !basing && r.target == "":
			r.target = b.place(p)
		default:
			b.askf("a raid has one base, one province and at most one improvement, so it is not clear how %q fits in", p.Text)
		}
	}
	if r.target == "" {
		b.unknownOr("province", nil)
		return
	}
	if r.base == "" {
		bases := b.airBases(b.Nation, r.target)
		if len(bases) != 1 {
			b.ask(fmt.Sprintf("it does not say where the raid is flown from, and %s in range", english.Agree(min(len(bases)+1, 2), "no Airfield is", "several bases are")),
				lists.Map(bases, func(base Place) act { return raid{base, r.target, r.improvement} })...)
			return
		}
		r.base = bases[0]
	}
	b.acts, b.line.site = append(b.acts, r), r.target
}
