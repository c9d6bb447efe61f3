package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/config"
)

// Rulings are the GM's decisions for one turn: the content of rulings.yaml.
type Rulings struct {
	Answers   []Answer   `json:"answers,omitempty"   yaml:"answers"`
	Overrules []Overrule `json:"overrules,omitempty" yaml:"overrules"`
}

// An Answer is the GM's reply to a question.
type Answer struct {
	ID     string `json:"id"     yaml:"id"`
	Answer string `json:"answer" yaml:"answer" also:"choice"`
	// Facts is the question's fingerprint when it was answered. An answer typed
	// into the file without one holds whatever the facts are.
	Facts string `json:"facts,omitempty" yaml:"facts"`
}

// Verb is what an overrule does.
type Verb string

// The overrules, with the fields that each one takes besides Reason.
const (
	ReplaceOrder Verb = "replace" // Side, Target (the order's number or words), Text (the new order)
	AddOrder     Verb = "add"     // Side, Text, Secret
	StrikeOrder  Verb = "strike"  // Side, Target
	SetFluff     Verb = "fluff"   // Side, Text (full or none)
	SetRank      Verb = "rank"    // Side, Text (its place, from 1)
	AcceptPost   Verb = "accept"  // Target (a late post's id)
	CarryPost    Verb = "carry"   // Target (a late post's id)
	IgnorePost   Verb = "ignore"  // Target (any post's id)
	GrantEffect  Verb = "grant"   // Side, Text (effects in plain words)
	SetPosition  Verb = "set"     // Text (a correction in plain words)
	SetDie       Verb = "die"     // Target (the roll's name), Text (its face)
	SetBattle    Verb = "battle"  // Target (the place), Text (the outcome)
	Extend       Verb = "extend"  // Text (this turn's new deadline)
	SkipWeek     Verb = "skip"    // puts this turn's deadline off by one turn_length
	SetNext      Verb = "next"    // Text (the deadline that the report announces)
	Reroll       Verb = "reroll"  // gives the turn a fresh seed
	FreezeSide   Verb = "freeze"  // Side
	ResumeSide   Verb = "resume"  // Side
	RemoveSide   Verb = "remove"  // Side
	HandOver     Verb = "hand"    // Side, Text (the new player's forum name)
)

// An Overrule is a decision that the GM makes unasked.
type Overrule struct {
	Verb   Verb   `json:"do"               yaml:"do" enum:"replace,add,strike,fluff,rank,accept,carry,ignore,grant,set,die,battle,extend,skip,next,reroll,freeze,resume,remove,hand"`
	Side   string `json:"nation,omitempty" yaml:"nation"`
	Target string `json:"target,omitempty" yaml:"target"`
	Text   string `json:"text,omitempty"   yaml:"text"`
	Reason string `json:"reason,omitempty" yaml:"reason"`
	Secret bool   `json:"secret,omitempty" yaml:"secret"` // keeps an added order out of the report
}

// String is the overrule much as it is typed after "turnpost rule".
func (o Overrule) String() string {
	text := string(o.Verb)
	for _, part := range []string{o.Side, o.Target, o.Text} {
		if strings.ContainsAny(part, " '#") {
			part = `"` + part + `"`
		}
		text = strings.TrimSpace(text + " " + part)
	}
	return text
}

func (r Rulings) answer(id string) (Answer, bool) {
	i := slices.IndexFunc(r.Answers, func(a Answer) bool { return strings.EqualFold(a.ID, id) })
	if i < 0 {
		return Answer{}, false
	}
	return r.Answers[i], true
}

// WithAnswer is a copy of the rulings in which a has replaced any answer to the
// same question.
func (r Rulings) WithAnswer(a Answer) Rulings {
	same := func(old Answer) bool { return strings.EqualFold(old.ID, a.ID) }
	r.Answers = append(slices.DeleteFunc(slices.Clone(r.Answers), same), a)
	return r
}

// ReadRulings reads rulings.yaml. An empty file holds no rulings.
func ReadRulings(name string, src []byte) (Rulings, error) {
	var r Rulings
	var header struct {
		Format int `yaml:"format"`
	}
	f, err := parseStored(name, src)
	if err != nil {
		return r, err
	}
	f.Decode(&header, &r)
	for i := range r.Answers {
		a := &r.Answers[i]
		if a.ID == "" || a.Answer == "" {
			f.Errorf(a, "an answer needs both an id and an answer")
		} else if first, _ := r.answer(a.ID); first != *a {
			f.Errorf(a, "%s is answered twice; keep one", a.ID)
		}
	}
	for i := range r.Overrules {
		if o := &r.Overrules[i]; !f.Has(&o.Verb) {
			f.Errorf(o, `an overrule needs a line such as "do: grant"`)
		}
	}
	return r, f.Err()
}

// parseStored parses a YAML file, refusing one from a later release before its
// keys can be taken for mistakes.
func parseStored(name string, src []byte) (*config.File, error) {
	f, err := config.Parse(name, src)
	if err != nil {
		return nil, err
	}
	text, line := f.Peek("format")
	if format, _ := strconv.Atoi(text); format > Format {
		f.ErrorAt(line, "%v", newerFormat(format))
	}
	return f, f.Err()
}

// YAML is the rulings as rulings.yaml holds them.
func (r Rulings) YAML() []byte {
	text := fmt.Appendf(nil, "# The GM's rulings for one turn. `turnpost rule` writes this file, and you may edit it.\nformat: %d\n", Format)
	entry := func(pairs ...string) {
		for i := 0; i < len(pairs); i += 2 {
			if lead := []string{"  - ", "    "}[min(i, 1)]; pairs[i+1] != "" {
				text = fmt.Appendf(text, "%s%s: %s\n", lead, pairs[i], strconv.Quote(pairs[i+1]))
			}
		}
	}
	text = append(text, "answers:\n"...)
	for _, a := range r.Answers {
		entry("id", a.ID, "answer", a.Answer, "facts", a.Facts)
	}
	text = append(text, "overrules:\n"...)
	for _, o := range r.Overrules {
		entry("do", string(o.Verb), "nation", o.Side, "target", o.Target, "text", o.Text, "reason", o.Reason)
		if o.Secret {
			text = append(text, "    secret: true\n"...)
		}
	}
	return text
}
