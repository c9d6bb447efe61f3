package nations

import (
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
)

// Ruleset is Birth of Nations, for the table of rulesets.
var Ruleset = core.Ruleset{
	Name:      "nations",
	Title:     "Birth of Nations",
	FirstTurn: 1,
	NewSetup:  func() core.Setup { return &setup{rules: defaultRules()} },
	NewWorld:  func() core.World { return &world{} },
}

// Manner is the same in every turn.
func (w *world) Manner(int) core.Manner {
	s := w.Rules.Settings
	return core.Manner{Late: s.LatePosts, Fluff: &core.FluffRule{Words: s.FluffMinWords, Paragraphs: s.FluffMinParagraphs}}
}

// Public leaves out hidden deposits, secret notes, pending explorations and,
// before turn 1, the ethics' bonuses (N-51).
func (w *world) Public() core.World {
	c := *w
	c.Board.Hidden = nil
	c.Rules.Catalogue, c.Rulings = publicItems(w.Rules.Catalogue), publicItems(w.Rulings)
	c.Rules.Minerals = slices.Clone(w.Rules.Minerals)
	for i, m := range c.Rules.Minerals {
		c.Rules.Minerals[i].Effects = public(m.Effects)
	}
	c.Nations = make([]*nation, len(w.Nations))
	for i, n := range w.Nations {
		shown := *n
		shown.Effects, shown.Explorations, shown.Features = public(n.Effects), nil, slices.Clone(n.Features)
		for j, f := range shown.Features {
			if shown.Features[j].Effects = public(f.Effects); w.Veiled && f.Kind == ethicFeature {
				shown.Features[j] = feature{Kind: f.Kind, Name: f.Name, Unset: true}
			}
		}
		c.Nations[i] = &shown
	}
	c.reindex()
	return &c
}

// Trimmed leaves out the minerals of which no deposit is known (N-51).
func (w *world) Trimmed() core.World {
	c := *w
	c.Rules.Minerals = w.mineralsOnMap()
	return &c
}

func (w *world) mineralsOnMap() []mineral {
	laid := slices.AppendSeq(slices.Collect(maps.Values(w.Board.Deposits)), maps.Values(w.Board.Hidden))
	return slices.DeleteFunc(append([]mineral{}, w.Rules.Minerals...), func(m mineral) bool { return !slices.Contains(laid, m.Name) })
}

func publicItems(items []item) []item {
	items = slices.Clone(items)
	for i, it := range items {
		items[i].Effects = public(it.Effects)
	}
	return items
}
