package army

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
)

// Check records the mistakes in a GM's changes, and completes new entries.
func (r *Rules) Check(f *config.File) {
	taken := map[string]bool{}
	claim := func(name *string) {
		if folded := english.Fold(*name); folded == "" {
			f.Errorf(name, "this entry needs a name")
		} else if taken[folded] {
			f.Errorf(name, "there is already a unit type, upgrade or tactic called %q", *name)
		}
		taken[english.Fold(*name)] = true
	}
	item := func(it *Item) {
		if claim(&it.Name); it.Ducats < 0 || it.Upkeep < 0 {
			f.Errorf(&it.Name, "the price and upkeep of %s cannot be negative", it.Name)
		}
	}
	for i := range r.Types {
		t := &r.Types[i]
		item(&t.Item)
		t.Arm, t.Title, t.Months = cmp.Or(t.Arm, Land), cmp.Or(t.Title, t.Name), max(t.Months, 1)
	}
	for i := range r.Upgrades {
		item(&r.Upgrades[i].Item)
		r.checkUpgrade(f, &r.Upgrades[i])
	}
	for i := range r.Tactics {
		claim(&r.Tactics[i].Name)
		r.Tactics[i].check(f)
	}
}

func (r *Rules) checkUpgrade(f *config.File, u *Upgrade) {
	if len(u.Arms) == 0 {
		u.Arms = []Arm{Land}
	}
	if english.Same(u.Needs, "nothing") || english.Same(u.Needs, "none") {
		u.Needs = ""
	} else if name, ok := r.Resources().Find(u.Needs); ok {
		u.Needs = name
	}
	if u.After == "" {
		return
	}
	name, ok := r.UpgradeNames().Find(u.After)
	if !ok {
		f.Errorf(&u.After, "there is no upgrade %q%s", u.After, r.UpgradeNames().Hint(u.After))
	} else if u.After = name; slices.Contains(r.Lineage(name), u) {
		f.Errorf(&u.After, "%s cannot come after itself", u.Name)
	}
}

func (t *Tactic) check(f *config.File) {
	switch mark := t.Success.Mark; {
	case t.Class == "":
		f.Errorf(&t.Name, `%s needs a class; add "class: advanced", or basic or risky`, t.Name)
	case min(t.Cost, t.IfHeld, t.IfPushed) < 0:
		f.Errorf(&t.Name, "the cost of %s cannot be negative", t.Name)
	case t.Failure.EnemyScore != 0 || t.Success.EnemyScore != 0 && t.Class != Basic:
		f.Errorf(&t.Name, "only a Basic tactic can have enemy_tactics, since scores are needed before the others are rolled for")
	case t.Failure.Mark != "" || mark != "" && mark.Own() != (t.Class == Basic):
		f.Errorf(&t.Name, "a Basic tactic can mark a unit as pushed or held, and any other as targeted or wanted, on success only")
	case t.Class == Basic && (t.Success.Counter || t.Success.Analyse || t.Success.UsedUp):
		f.Errorf(&t.Name, "a Basic tactic cannot have counter, analyse or used_up")
	}
}
