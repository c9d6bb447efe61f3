package grammar

// A label is a heading on the same row as its matter: "Orders: …", "EDIT - …".

import (
	"slices"
	"strings"
)

// label reads a heading at the front of a sentence ("Orders: …", "EDIT - …"),
// and gives its length.
func (f *finder) label(atoms []atom) (title, int) {
	depth := 0
	for i, a := range atoms[:min(len(atoms), 16)] {
		depth += map[string]int{"(": 1, ")": -1}[a.key]
		tagged := a.key == ")" && atoms[0].key == "("
		if depth > 0 || i == 0 || !tagged && !slices.Contains([]string{":", "-", "|", "…", ">"}, a.key) {
			continue
		}
		if tagged && f.forecasts(atoms[1:i]) {
			return title{kind: categoryHead}, i + 1
		}
		if comma := slices.IndexFunc(atoms[:i], func(a atom) bool { return a.key == "," }); comma > 0 && slices.ContainsFunc(f.lex(atoms[comma+1:i], ""), f.orderNoun) {
			break // "Despite the cost, trade route: Birch"
		}
		if t, found := f.titleOf(atoms[:i], a.key == ":"); found && (t.verb == "" || t.kind == ordersHead) && (t.kind != rosterHead || !f.isSubject(atoms[:i+1])) {
			return t, i + 1
		}
		break
	}
	if cues, _ := f.headCues(atoms[:min(len(atoms), 1)]); len(cues) == 1 && (cues[0] == editHead || cues[0] == remarkHead) {
		return title{kind: cues[0]}, 1
	}
	return title{}, 0
}

// forecasts is true of the tag in "[ETA turn 5] Upgrade Kesh".
func (f *finder) forecasts(tag []atom) bool {
	if len(tag) < 2 || !slices.Contains(forecastWords, tag[0].key) {
		return false
	}
	when := f.lex(tag, "").last()
	return when.is(markTag, "now", "later", "turn") && !f.pastTurn(when)
}

// isSubject reports whether a label such as "Army in Kesh:" or "Army >" says who acts.
func (f *finder) isSubject(label []atom) bool {
	return f.section.kind != rosterHead && f.Counted != nil &&
		(label[len(label)-1].key == ">" || slices.ContainsFunc(f.lex(label, ""), func(t token) bool { return t.names(f.Places...) && !t.weak }))
}

// unlabel takes "Orders:", "EDIT:" or "OOC:" off a sentence, and acts on it.
func (f *finder) unlabel(t *trial, label cue, at place) cue {
	for range 3 {
		found, n := title{}, 0
		if !t.spoken {
			found, n = f.label(t.atoms)
		}
		if atoms, colon := trimColon(t.atoms); n == 0 && colon && !t.spoken {
			if whole, ok := f.titleOf(atoms, true); ok && whole.kind == ordersHead {
				found, n = whole, len(t.atoms)
			}
		}
		if n == 0 || found.kind == rosterHead && f.section.kind != rosterHead && f.stirs(t.atoms[n:]) || found.kind == ledgerHead && f.abbreviates(t.atoms) {
			break
		}
		f.talk.hear(english().talk.cues(t.atoms[:n]), t.atoms[:n])
		t.spends = found.spends
		if label, t.leading = found.kind, true; label == ordersHead || label == storyHead {
			f.enter(found)
			f.section.rows = min(len(t.atoms)-n, 1)
			f.paint(Span{t.span.Start, t.atoms[n-1].span.End}, listed)
		}
		var m marker
		if m, t.atoms = (&splitter{Grammar: f.Grammar}).unmark(t.atoms[n:]); m.slot {
			t.marker = m
		}
	}
	if t.label = label; label == editHead || label == remarkHead || f.section.kind == remarkHead {
		f.paint(t.span, remark)
	}
	if t.aside && label == remarkHead && t.span.End < at.span.End && strings.HasSuffix(f.live[:t.span.End], ")") {
		return ""
	}
	return label
}

// stirs reports whether the words after a label such as "Army:" open with a
// direction or a gain, or name an order in brackets, as no roster does.
func (f *finder) stirs(atoms []atom) bool {
	ts := f.lex(atoms, "")
	return ts.at(0).names(Compass) || ts.at(0).key == "+" && ts.at(1).tag == numberTag && f.counted(ts.at(2)) || ts.has(openTag) && slices.ContainsFunc(ts, f.firmVerb)
}

// abbreviates tells "res: Banking", whose label is short for an order, from "res: 24".
func (f *finder) abbreviates(atoms []atom) bool {
	ts := f.lex(atoms, "")
	return f.orderNoun(ts.at(0)) && f.project(ts.at(1))
}

// dropKindLabel takes the label off "Research: our scholars take up Banking", where
// the rest is that kind of order by itself.
func (f *finder) dropKindLabel(t *trial) {
	label, colon := f.traits(Verb(t.tokens.at(0).value)), t.tokens.at(1)
	if t.tokens.at(0).tag != verbTag || !colon.is(jointTag, "colon") || label.Topic || label.Light || label.Undoes || label.Sheet {
		return
	}
	rest := *t
	rest.atoms = slices.DeleteFunc(slices.Clone(t.atoms), func(a atom) bool { return a.span.Start < colon.span.End })
	if len(rest.atoms) == 0 {
		return
	}
	f.tagTrial(&rest)
	f.parseTrial(&rest, nil)
	if slices.ContainsFunc(rest.candidates, func(c *candidate) bool {
		return c.shaped && c.acts && (c.Has(label.Verb) || f.traits(c.Verb).Light && f.implied(c.Phrases) == label.Verb)
	}) {
		*t = rest
		if t.label == "" && f.section.kind != ledgerHead {
			t.label = categoryHead
		}
	}
}
