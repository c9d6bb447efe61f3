package grammar

// An order may be put as a question: "Could you move my Lancers to D4, please?"

import "slices"

// settleRequest tells a request to the GM from a question about the rules, or one
// put to another player. One that is exact but not polite is asked about.
func (f *finder) settleRequest(t *trial) {
	if t.tokens.has(detTag, "theirs") {
		return
	}
	if ts := t.tokens; ts.begs() && slices.ContainsFunc(t.atoms, func(a atom) bool { return a.key == "please" }) {
		t.tokens = slices.Concat(tokens{ts[0].through(ts[2], entry{tag: markTag, value: "asking"})}, ts[3:])
	}
	for i, word := range t.tokens {
		if word.is(markTag, "wish") && t.cued(polite) {
			t.tokens[i].value = "asking"
		}
	}
	t.earnest = t.tokens.has(markTag, "wish") && slices.ContainsFunc(t.tokens, func(word token) bool {
		return word.names(Tile) || word.names(f.Places...) && !word.weak && !word.meanings[0].Foreign || !t.question && word.thing()
	})
}

// begs is true of "Can I have" and "May we get".
func (ts tokens) begs() bool {
	return (ts.at(0).is(auxTag, "can") || ts.at(0).key == "may") && ts.at(1).names(Pronoun) && (ts.at(2).key == "get" || ts.at(2).key == "have")
}
