package core

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A Question is something that only the GM can decide.
type Question struct {
	// ID comes from QuestionID: the kind and the subject, never a position.
	ID      string   `json:"id"`
	Text    string   `json:"text"`
	Choices []string `json:"choices"`
	Default string   `json:"default"` // one of Choices
	// Free describes what may be typed instead of a choice, such as
	// `an effect, like "+2 population per settlement for 3 turns"`.
	Free  string `json:"free,omitempty"`
	Side  string `json:"nation,omitempty"`
	Quote string `json:"quote,omitempty"` // the player's words
	Link  string `json:"link,omitempty"`
	// Assumed, on a question with no harmless default, is the sentence by which
	// the report marks that the default was taken.
	Assumed string `json:"-"`

	// The core fills in the rest.
	Facts  string `json:"facts"`            // a fingerprint of what the GM is shown
	Answer string `json:"answer,omitempty"` // empty while the question is open
	Echo   string `json:"echo,omitempty"`   // the answer as understood
	Fault  string `json:"fault,omitempty"`  // why a stored answer was not taken
}

// A Reply is what became of a question.
type Reply struct {
	Text  string // one of the choices, or what the GM typed
	Given bool   // false if Text is only the default
	Typed bool   // Text is no choice, but has passed understand
}

// An Understand checks a typed answer without acting on it, and says it back.
type Understand func(text string) (echo string, err error)

// QuestionID makes an id that is short enough to type.
func QuestionID(kind string, subject ...string) string {
	id := kind
	for _, part := range subject {
		id += "-" + Slug(part)
	}
	if letters := []rune(id); len(letters) > 48 {
		id = strings.TrimRight(string(letters[:42]), "-") + "-" + Digest(id)[:5]
	}
	return id
}

// Digest is a fingerprint of values that can be written as JSON.
func Digest[T any](values ...T) string {
	data, err := json.Marshal(values)
	if err != nil {
		data = fmt.Append(nil, values)
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// Ask puts a question to the GM and returns the stored answer or the default.
// With a nil understand, only the choices are allowed.
func (t *Turn) Ask(q Question, understand Understand) Reply {
	q.Facts = Digest(append([]string{q.Text, q.Quote}, q.Choices...)...)
	for n, id := 2, q.ID; ; n++ {
		at, taken := t.asked[q.ID]
		if !taken {
			break
		}
		if earlier := t.record.Questions[at]; earlier.Facts == q.Facts {
			return earlier.reply()
		}
		q.ID = id + "-" + strconv.Itoa(n)
	}
	if stored, ok := t.rulings.answer(q.ID); ok && stored.Facts != "" && stored.Facts != q.Facts {
		q.Fault = fmt.Sprintf("You answered %q, but the facts have changed since.", stored.Answer)
	} else if ok {
		q.take(strings.TrimSpace(stored.Answer), understand)
	}
	if q.Answer == "" && q.Assumed != "" {
		t.Log(Event{Kind: KindRuling, Text: "By default: " + q.Assumed})
	}
	t.asked[q.ID] = len(t.record.Questions)
	t.record.Questions = append(t.record.Questions, q)
	return q.reply()
}

// take reads an answer: a choice, something typed, or a choice's number.
func (q *Question) take(answer string, understand Understand) {
	spells := func(choice string) bool { return strings.EqualFold(plainWords(choice), plainWords(answer)) }
	if i := slices.IndexFunc(q.Choices, spells); i >= 0 {
		q.Answer, q.Echo = q.Choices[i], q.Choices[i]
		return
	}
	err := fmt.Errorf("%q is not one of the choices%s", answer, english.Hint(answer, q.Choices))
	if understand != nil && answer != "" {
		var echo string
		if echo, err = understand(answer); err == nil {
			q.Answer, q.Echo = answer, echo
			return
		}
	}
	if n, notNumber := strconv.Atoi(answer); notNumber == nil && n >= 1 && n <= len(q.Choices) {
		q.Answer, q.Echo = q.Choices[n-1], q.Choices[n-1]
		return
	}
	q.Fault = english.Sentence(err.Error())
}

func plainWords(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("_", " ", "’", "'").Replace(strings.TrimSuffix(text, "."))), " ")
}

func (q Question) reply() Reply {
	if q.Answer == "" {
		return Reply{Text: q.Default}
	}
	return Reply{Text: q.Answer, Given: true, Typed: !slices.Contains(q.Choices, q.Answer)}
}

// Answered reports whether the GM has stored an answer under this id, for a
// question that is needless unless it has been answered already.
func (t *Turn) Answered(id string) bool {
	_, ok := t.rulings.answer(id)
	return ok
}
