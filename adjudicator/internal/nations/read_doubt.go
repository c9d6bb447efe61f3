package nations

// The name of a known thing does not make a line an order for it. These are the
// signs that something else is meant.

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// altersItem finds words that make a line more than a list of what the nation
// has: "demolish the Armory", "research advanced Banking", "give Birch Banking".
func (b *binding) altersItem() bool {
	first, i := phraseAt(b.Clause, 0), slices.IndexFunc(b.Phrases, isItem)
	return b.Why != "" && (first.Extra != nil || first.Class == grammar.Unknown && b.Said == "") || i >= 0 && (b.qualified(i) || b.has(isRecipient))
}

// qualified reports whether the words around a name make it the name of something
// else: "steel weapons", "a fish market", "Banking II", "a Lancer stable".
func (b *binding) qualified(i int) bool {
	p, before, after := b.Phrases[i], phraseAt(b.Clause, i-1), phraseAt(b.Clause, i+1)
	compound := after.Class == grammar.Unknown && after.Role == grammar.Bare && !after.Joined && !after.Aside && after.Amount == "" && !after.Definite && !p.Subject &&
		strings.Contains(b.Source, p.Text+" "+after.Text) && isTelling(after.Text)
	grade := func(word string) bool {
		return slices.Contains([]string{"ii", "iii", "iv", "advanced", "improved", "greater", "heavy", "elite", "veteran", "mounted", "armoured", "armored"}, english.Fold(word))
	}
	switch {
	case slices.ContainsFunc(p.Extra, grade), before.Class == grammar.Unknown && grade(before.Text) && !p.Joined, compound && grade(after.Text):
		return true
	case p.Is(unitClass):
		return compound && (p.Short || b.Verb == "build" && p.Text != p.Name)
	}
	return p.Short && (compound || slices.ContainsFunc(p.Extra, isTelling) && b.Said != "")
}

// flourishes leave a name meaning what it did: "strong walls", "a Lancer regiment".
var flourishes = strings.Fields(`strong sturdy stout solid thick tall high big large nice fine good proper grand mighty modest small little bustling
	regiment regiments company companies squad squads squadron squadrons battalion battalions brood band batch contingent`)

func isTelling(word string) bool { return !slices.Contains(flourishes, english.Fold(word)) }

// isProgress tells a project's "2/3" from the count of the second action of three.
func (b *binding) isProgress(p grammar.Phrase) bool {
	return p.Class == grammar.Progress && (p.Upto != b.limit || p.Count != b.used+1 || uses(b.Clause, "turn", "turns"))
}

// isRecipient finds a nation that a thing is to go to or come from.
func isRecipient(p grammar.Phrase) bool {
	return p.Class == nationClass && !p.Short && !p.Subject && !p.Aside && !p.Joined && slices.Contains([]grammar.Role{grammar.Bare, grammar.To, grammar.From, grammar.With}, p.Role)
}

// doubtOfProject says why an order to make something must be asked about, if it must.
func (b *binding) doubtOfProject() string {
	i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return isItem(p) || p.Is(unitClass) && b.kind == "recruit" })
	switch {
	case !slices.Contains([]string{"build", "research", "recruit", "upgrade"}, b.kind):
	case i >= 0 && b.qualified(i):
		return fmt.Sprintf("it may mean %s, or something new", b.Phrases[i].Name)
	case i >= 0 && b.Phrases[i].Short && b.Phrases[i].Subject && isItem(b.Phrases[i]) && b.Verb == "make" && !uses(b.Clause, "be", "being", "are built", "go", "goes"):
		return fmt.Sprintf("it may mean %s, or be only story", b.Phrases[i].Name)
	case b.kind == "research" && b.has(isRecipient):
		return "research cannot pass between nations by an order"
	case b.Relisted && b.has(b.isProgress) && b.kind != "research" && b.kind != "build":
		return "it seems to list a project as under way, but there is none such"
	}
	return ""
}
