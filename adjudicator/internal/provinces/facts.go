package provinces

import (
	"cmp"
	"encoding/json"
	"strings"

	"turnpost/adjudicator/internal/core"
)

// Facts flattens the position for diff. Armies have no identity, so they are
// counted by place and not listed as pieces.
func (w *World) Facts() core.Facts {
	f := core.NewFacts()
	for _, n := range w.living() {
		w.nationFacts(f, n)
	}
	for _, p := range w.Provinces {
		f.Set("Map", "owner of "+p.Place.long(), "%s", cmp.Or(p.Owner, "nobody"))
		for _, name := range p.Improvements {
			f.Set("Map", name+" in "+p.Place.long(), "improvement")
		}
		if p.Populous {
			f.Set("Map", "Populous "+p.Place.long(), "raises its owner's army limit")
		}
	}
	for _, l := range w.Chart.Links {
		f.Set("Map", "link between "+listed([]Place{l.A, l.B}), "%s", l.Way)
	}
	for _, r := range w.Relations {
		f.Set("Diplomacy", string(r.Bond)+" between "+r.parties(), "%s", r.timing())
	}
	for _, o := range w.Offers {
		f.Set(o.From, "“"+o.act().Reading()+"”", "unmatched announcement of turn %d", o.Turn)
	}
	for _, c := range w.Cessions {
		f.Set(c.From, c.Province.long()+" owed to "+c.To, "traded")
	}
	for _, name := range w.Winners {
		f.Set(name, "victory", "the game is won")
	}
	ruleFacts(f, "", w.Rules.Settings)
	tableFacts(f, w.Rules.Governments)
	tableFacts(f, w.Rules.Traits)
	tableFacts(f, w.Rules.Improvements)
	tableFacts(f, w.Rules.Technologies)
	return f
}

func (w *World) nationFacts(f core.Facts, n *Nation) {
	f.Set(n.Name, "capital", "%s", n.describeCapital())
	f.Set(n.Name, "provinces", "%d", len(w.land(n)))
	f.Set(n.Name, "army limit", "%d", w.armyLimit(n).value())
	f.Set(n.Name, "RP a turn", "%d", w.researchPoints(n).value())
	f.Set(n.Name, "builds a turn", "%d", w.buildLimit(n).value())
	f.Set(n.Name, "turns of domination", "%d", n.Dominant)
	f.Set(n.Name, "research", "nothing")
	if n.Project.Technology != "" {
		f.Set(n.Name, "research", "%s", w.describeProject(n.Project))
	}
	for _, arm := range []Arm{army, fleet} {
		for _, place := range n.stations(arm) {
			f.Set(n.Name, arm.plural()+" in "+place.long(), "%s", arm.count(len(n.unitsAt(arm, place))))
		}
	}
	for _, name := range n.Technologies {
		f.Set(n.Name, name, "technology")
	}
	for _, name := range n.Blueprints {
		f.Set(n.Name, name+" blueprint", "held")
	}
	if len(n.Effects) > 0 {
		f.Set(n.Name, "events", "%s", strings.Join(each(n.Effects, Effect.String), "; "))
	}
}

func tableFacts[T titled](f core.Facts, table []T) {
	for _, row := range table {
		ruleFacts(f, row.title().Name+" ", row)
	}
}

// ruleFacts sets a fact for each key of some rules, as game.yaml spells it.
func ruleFacts[T any](f core.Facts, prefix string, rules T) {
	var values map[string]json.RawMessage
	data, _ := json.Marshal(rules) // plain structs go there and back
	_ = json.Unmarshal(data, &values)
	for key, value := range values {
		if key != "name" && key != "aliases" {
			f.Set("House rules", prefix+key, "%s", strings.NewReplacer(`"`, "", ",", ", ").Replace(string(value)))
		}
	}
}
