package provinces

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
)

// Facts flattens the position for diff. Armies have no identity, so they are
// counted by place and not listed as pieces.
func (w *World) Facts() core.Facts {
	f := core.NewFacts()
	f.Drawn, f.Absent = map[core.Key]bool{}, map[core.Key]string{}
	living := w.living()
	for i, n := range living {
		w.nationFacts(f, n)
		for _, other := range living[i+1:] {
			w.relationFact(f, n, other)
		}
	}
	for _, p := range w.Provinces {
		drawnFact(f, "Map", "owner of "+p.Place.long(), cmp.Or(p.Owner, "nobody"))
		drawnFact(f, "Map", "improvements in "+p.Place.long(), cmp.Or(strings.Join(p.Improvements, ", "), "none"))
		if p.Populous {
			drawnFact(f, "Map", "Populous "+p.Place.long(), "raises its owner's army limit")
		}
	}
	for _, l := range w.Chart.Links {
		drawnFact(f, "Map", "link between "+listed([]Place{l.A, l.B}), string(l.Way))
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

// drawnFact sets a fact that the map shows.
func drawnFact(f core.Facts, subject, name, value string) core.Key {
	key := core.Key{Subject: subject, Name: name}
	f.Values[key], f.Drawn[key] = value, true
	return key
}

func (w *World) relationFact(f core.Facts, a, b *Nation) {
	bonds := lists.Map(lists.Filter(w.Relations, func(r Relation) bool { return r.binds(a.Name, b.Name) }), func(r Relation) string {
		if r.Starts || r.Ends {
			return string(r.Bond) + " (" + r.timing() + ")"
		}
		return string(r.Bond)
	})
	if len(bonds) > 0 {
		key := core.Key{Subject: "Diplomacy", Name: a.Name + " and " + b.Name}
		f.Values[key], f.Absent[key] = strings.Join(bonds, ", "), "no war or treaty"
	}
}

func (w *World) nationFacts(f core.Facts, n *Nation) {
	drawnFact(f, n.Name, "capital", n.describeCapital())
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
			f.Absent[drawnFact(f, n.Name, arm.plural()+" in "+place.long(), strconv.Itoa(len(n.unitsAt(arm, place))))] = "0"
		}
	}
	for _, name := range n.Technologies {
		f.Set(n.Name, name, "technology")
	}
	for _, name := range n.Blueprints {
		f.Set(n.Name, name+" blueprint", "held")
	}
	if len(n.Effects) > 0 {
		f.Set(n.Name, "events", "%s", strings.Join(lists.Map(n.Effects, Effect.String), "; "))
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
