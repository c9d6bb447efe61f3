package grammar

// A sentence may say where its orders happen before it gives them.

import (
	"cmp"
	"slices"
)

// setScene marks the places that only say where something else is: the D3 of
// "to F4, away from the Lancers at D3". The order must have its own place first.
func (a *assembler) setScene(c *candidate) {
	placed := false
	for i, p := range c.Phrases {
		if before := c.phrase(i - 1); p.extends(before) {
			c.Phrases[i].Role, c.Phrases[i].Added = cmp.Or(before.Role, Near), false // "between D3 and D5", "for the glory and the gold"
		}
		if placed && c.phrase(i-1).Role == Near && p.Role == At && p.Class == Tile && !p.Joined {
			c.Phrases[i].Role = Near
		}
		if before := c.phrase(i - 1); before.Role == For && before.Class == Unknown && (p.Role == Of || p.Role == At) && !p.Joined &&
			slices.ContainsFunc(c.Phrases[:i], func(q Phrase) bool { return q.Class == p.Class && q.Role == At }) {
			c.Phrases[i].Role = Near // "in Kesh for the defence of Saltmere"
		}
		placed = placed || p.known() && !p.Subject && !a.countable(p) && (p.Role == To || p.Class == Tile || p.Class == Compass)
	}
}

// extends reports whether the phrase is the second half of one that only sets the scene.
func (p Phrase) extends(before Phrase) bool {
	if !p.Added || p.Role != Bare || p.Subject {
		return false
	}
	if p.Class == Unknown {
		return p.Amount == Unstated && (before.Class == Unknown && (before.Role != Bare || before.Joined && !before.Added) || before.Role == Of && before.Short || before.Role == Near)
	}
	return p.Class == before.Class && before.Role == Near
}

// survey notes the places in a piece that comes before any order.
func (a *assembler) survey(p *piece) {
	for _, phrase := range p.phrases {
		if a.last() == nil && a.isPlace(phrase) && !phrase.Short && !slices.ContainsFunc(a.scene, func(q Phrase) bool { return q.Meaning == phrase.Meaning }) {
			a.scene = append(a.scene, phrase)
		}
	}
}

// place gives "there" in the first order of a sentence the one place named
// before it: "Kesh is in danger, so we recruit Lancers there".
func (a *assembler) place(p *piece) {
	if a.last() != nil || len(a.scene) != 1 || p.opener != "" || slices.ContainsFunc(p.phrases, a.isPlace) {
		return
	}
	p.phrases = slices.Clone(p.phrases)
	for i, phrase := range p.phrases {
		if phrase.Class != Pronoun || phrase.Subject || p.verb.tag == 0 {
			continue
		}
		if phrase.Name == "there" && phrase.Role == Bare && !a.complete(Verb(p.verb.value), a.scene) {
			p.phrases[i].Role = At
		}
		if phrase.Name == "there" || phrase.Name == "it" && len(p.phrases) < 3 && a.complete(Verb(p.verb.value), []Phrase{{Meaning: a.scene[0].Meaning}}) {
			p.phrases[i].Meaning, p.phrases[i].Others = a.scene[0].Meaning, a.scene[0].Others
		}
	}
}

func (g *Grammar) isPlace(p Phrase) bool {
	return p.Class == Tile || slices.Contains(g.Places, p.Class)
}
