package grammar

// An order that waits on something is asked about. "If" always makes it wait;
// "when", "once" and "after" may only put the player's own steps in order.

import (
	"slices"
	"strings"
)

// conditional is true of "if they attack" and "once Banking is done".
func (p *piece) conditional() bool {
	timed := p.opener == "when" || p.opener == "after" && p.verb.form != ingForm || p.lead.key == "on" && p.verb.tag == 0 || p.lead.key == "upon"
	return p.opener == "if" || timed && p.conditions()
}

// conditions tells "when Banking is done" from "when they get there".
func (p *piece) conditions() bool {
	if p.helpers.has("can") || p.marked("ongoing") || p.helpers.has("be") && p.verb.form == pastForm && slices.ContainsFunc(p.phrases, Phrase.known) {
		return true
	}
	if first := p.phrases; p.lead.key == "once" && p.helpers.has("be") && len(first) > 1 && first[0].known() && first[1].Class == Unknown && first[1].Role == Bare && strings.HasSuffix(fold(first[1].Text), "ing") {
		return true // "once the gold is flowing"
	}
	return p.awaits() || p.opener != "" && slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		rival := phrase.Foreign && (!phrase.Short || p.helpers.has("have")) && phrase.Role == Bare && p.opener == "when"
		return phrase.Class == Money || rival || phrase.Class == Number && p.lead.key == "until"
	})
}

// awaits reports whether the piece has a word such as "afford" or "done".
func (p *piece) awaits() bool { return p.cued(awaits) }

// cued reports whether the words of the piece that the game does not know have the cue.
func (p *piece) cued(wanted cue) bool {
	return slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		return phrase.Class == Unknown && slices.Contains(english().talk.cues(scanAll(phrase.Text)), wanted)
	})
}

// waitsOn is true of "after Banking" and "once Banking is in", which name another order.
func (a *assembler) waitsOn(p *piece) bool {
	return (p.opener == "when" || p.opener == "after") && p.verb.tag == 0 && len(p.phrases) > 0 && p.phrases[0].known() && !p.phrases[0].Short && a.implied(p.phrases[:1]) != ""
}

// governs reports whether a condition is on the order before it, not the one after.
func (a *assembler) governs(p *piece, last *candidate) bool {
	return last.scope == a.scope && !p.joints.has("and") || p.joints.has("but") && slices.Contains([]string{"only", "not", "so", "as", "provided", "providing", "on"}, p.lead.key)
}

func (a *assembler) condition(p *piece) {
	if last := a.last(); last != nil && a.governs(p, last) && (last.Verb != "" || a.whole(last)) {
		for _, c := range a.all {
			if c.scope == last.scope {
				c.Why = conditional
			}
		}
		last.span.End, last.closed = max(last.span.End, p.span.End), true
		if !p.aside && p.joints.has("comma") {
			a.why = conditional
		}
		return
	}
	if a.why = conditional; p.verb.tag != 0 {
		a.hidden = p
	}
}
