package provinces

import (
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// check finds the mistakes in the GM's changes to the tables, and writes into
// them the two settings that are about a technology.
func (r *Rules) check(f *config.File) {
	taken := map[string]string{}
	technology := func(name *string) { *name = officialName(r.Technologies, *name, "technology", at(f, name)) }
	choices := append(lists.Map(r.Governments, Government.title), lists.Map(r.Traits, Trait.title)...)
	choice := func(c *Choice) {
		checkTitle(f, &c.Title, taken)
		technology(&c.CounteredBy)
		c.Excludes = officialList(choices, c.Excludes, "trait", at(f, &c.Excludes))
	}
	for i := range r.Governments {
		choice(&r.Governments[i].Choice)
	}
	for i := range r.Traits {
		t := &r.Traits[i]
		if choice(&t.Choice); t.Group == sizeGroup && t.Provinces == 0 {
			f.Errorf(&t.Provinces, `a size needs a line such as "provinces: 7"`)
		}
	}
	for i := range r.Improvements {
		checkTitle(f, &r.Improvements[i].Title, taken)
		technology(&r.Improvements[i].Needs)
	}
	for i := range r.Technologies {
		t := &r.Technologies[i]
		checkTitle(f, &t.Title, taken)
		technology(&t.Replaces)
		technology(&t.CounteredBy)
		if t.Needs = officialList(r.Technologies, t.Needs, "technology", at(f, &t.Needs)); t.Cost == 0 || t.Rank == 0 {
			f.Errorf(&t.Name, `%s is not a standard technology%s. A new one needs lines such as "rp_cost: 200" and "rank: 2"`, t.Name, english.Hint(t.Name, lists.Without(names(r.Technologies), t.Name)))
		}
	}
	r.checkTree(f)
	if science := entry(r.Technologies, "Experimental Sciences"); !f.Has(&science.RP) {
		science.RP = r.Settings.ExperimentalSciencesRP
	}
	if r.Settings.TankBonusesStack {
		entry(r.Technologies, "Advanced Tanks").Replaces = ""
	}
}

// checkTitle keeps every name to one meaning, so that no order is ambiguous.
func checkTitle(f *config.File, t *Title, taken map[string]string) {
	if english.Fold(t.Name) == "" {
		f.Errorf(&t.Name, "this entry needs a name")
	}
	for _, name := range t.spellings() {
		if other, clash := taken[english.Fold(name)]; clash && (other != t.Name || name == t.Name) {
			f.Errorf(&t.Name, "%q already names %s; to change that entry, use its own name", name, other)
		}
		taken[english.Fold(name)] = t.Name
	}
}

// checkTree finds technologies that could never be started.
func (r *Rules) checkTree(f *config.File) {
	reached := map[string]bool{}
	for grew := true; grew; {
		grew = false
		for _, t := range r.Technologies {
			if !reached[t.Name] && !slices.ContainsFunc(t.Needs, func(need string) bool { return !reached[need] }) {
				reached[t.Name], grew = true, true
			}
		}
	}
	for i := range r.Technologies {
		if t := &r.Technologies[i]; !reached[t.Name] && f.Has(&t.Needs) {
			f.Errorf(&t.Needs, "%s can never be researched, since its needs lead round in a circle", t.Name)
		}
	}
}
