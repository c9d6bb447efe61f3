package core

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
)

// A Side is a nation, kingdom or other party that gives orders. Rulesets embed
// it inline in their entries in game.yaml.
type Side struct {
	Name    string   `json:"name"              yaml:"name" help:"The official name, as reports print it."`
	Aliases []string `json:"aliases,omitempty" yaml:"aliases" also:"alias" help:"Other names that players use for it."`
	Players []string `json:"players,omitempty" yaml:"players" also:"player" help:"Forum names of its players. With none, the GM plays it."`
	Colour  string   `json:"colour,omitempty"  yaml:"colour" also:"color" help:"Its colour on the map and in reports, as \"#2f6fb5\"."`
}

var hexColour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

// CheckSides finds missing or clashing names and players, and gives every side
// a colour of the form #rrggbb. A Setup calls it from Check.
func CheckSides(f *config.File, sides []*Side) {
	names, players := map[string]*Side{}, map[string]*Side{}
	for _, s := range sides {
		if english.Fold(s.Name) == "" {
			f.Errorf(&s.Name, "this entry needs a name with a letter or digit in it")
			continue
		}
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			if other, taken := names[english.Fold(name)]; taken && other != s {
				f.Errorf(&s.Name, "%q already names %s on line %d; give each its own name", name, other.Name, f.Line(&other.Name))
			}
			names[english.Fold(name)] = s
		}
		for _, player := range s.Players {
			if other, taken := players[memberKey(player)]; taken && other != s {
				f.Errorf(&s.Players, "%s already plays %s; a player's posts can give orders to only one side", player, other.Name)
			}
			players[memberKey(player)] = s
		}
		switch m := hexColour.FindStringSubmatch(strings.ToLower(s.Colour)); {
		case s.Colour == "":
		case m == nil:
			f.Errorf(&s.Colour, `%q is not a colour; write six hex digits in quotes, such as "#2f6fb5"`, s.Colour)
		case len(m[1]) == 3:
			s.Colour = string([]byte{'#', m[1][0], m[1][0], m[1][1], m[1][1], m[1][2], m[1][2]})
		default:
			s.Colour = "#" + m[1]
		}
	}
	colourSides(sides)
}

// Standing is whether a side is in play.
type Standing string

// The standings. A frozen side keeps what it has, but gives no orders and should
// neither earn nor build. A removed side is gone for good.
const (
	Active  Standing = ""
	Frozen  Standing = "frozen"
	Removed Standing = "removed"
)

// A seat is a side as the game has come to know it.
type seat struct {
	Side
	Standing Standing `json:"standing,omitempty"`
	Absences int      `json:"absences,omitempty"` // turns running without a post
	// HandedTo plays in place of Players, until game.yaml's list next changes.
	HandedTo string `json:"handed_to,omitempty"`
}

func (s *seat) players() []string {
	if s.HandedTo != "" {
		return []string{s.HandedTo}
	}
	return s.Players
}

func (b *books) seat(name string) *seat {
	for _, s := range b.Seats {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// sideNamed finds a side by its name, an alias or a player.
func (b *books) sideNamed(name string) (string, error) {
	var names []string
	for _, s := range b.Seats {
		if _, ok := english.Find(name, append([]string{s.Name}, s.Aliases...)); ok {
			return s.Name, nil
		}
		names = append(names, s.Name)
	}
	for _, s := range b.Seats {
		if _, ok := english.Find(name, s.players()); ok {
			return s.Name, nil
		}
	}
	return "", fmt.Errorf("nobody in the game is called %q%s", name, english.Hint(name, names))
}

// sideMeant is sideNamed, but also takes words that only one side's name has.
func (b *books) sideMeant(words string) (string, error) {
	name, err := b.sideNamed(words)
	if q := newQuery(words); err != nil && len(q) > 0 {
		fitting := slices.DeleteFunc(slices.Clone(b.Seats), func(s *seat) bool { return !q.matches(append([]string{s.Name}, s.Aliases...)...) })
		if len(fitting) == 1 {
			return fitting[0].Name, nil
		}
	}
	return name, err
}

// Standing says whether a side is in play.
func (t *Turn) Standing(side string) Standing {
	if s := t.books.seat(side); s != nil {
		return s.Standing
	}
	return Active
}

// Eliminate takes a side out of the game, once the ruleset has cleared it away.
func (t *Turn) Eliminate(side string) {
	if s := t.books.seat(side); s != nil {
		s.Standing = Removed
	}
}

// seatSides brings the seats in line with game.yaml, and returns the new ones.
// A side cannot vanish from the file, since that is usually a change of name,
// which would otherwise start the nation afresh.
func (t *Turn) seatSides(listed []Side) (newcomers []string, err error) {
	for _, s := range t.books.Seats {
		if s.Standing != Removed && !slices.ContainsFunc(listed, func(l Side) bool { return l.Name == s.Name }) {
			if !slices.ContainsFunc(t.rulings.Overrules, func(o Overrule) bool { return o.Verb == RemoveSide && o.Side == s.Name }) {
				return nil, fmt.Errorf("game.yaml no longer lists %s, which is still in play. Put it back (a new name can go under aliases); to take it out of the game, then run: turnpost rule remove %q", s.Name, s.Name)
			}
		}
	}
	for _, side := range listed {
		s := t.books.seat(side.Name)
		if s == nil {
			newcomers = append(newcomers, side.Name)
			t.books.Seats = append(t.books.Seats, &seat{Side: side})
			continue
		}
		if !slices.Equal(s.Players, side.Players) {
			s.HandedTo, s.Absences = "", 0
		}
		s.Side = side
	}
	return newcomers, nil
}

// changeSide freezes, resumes, removes or hands over a side.
func (t *Turn) changeSide(w World, side string, verb Verb, player string) ([]Event, error) {
	s := t.books.seat(side)
	var text string
	switch {
	case s.Standing == Removed:
		return nil, fmt.Errorf("%s has already left the game", side)
	case verb == FreezeSide:
		s.Standing, text = Frozen, side+" is frozen until its player returns."
	case verb == RemoveSide:
		s.Standing, text = Removed, side+" has left the game."
	case verb == ResumeSide && s.Standing == Active:
		return nil, fmt.Errorf("%s is not frozen", side)
	case verb == ResumeSide:
		s.Standing, text = Active, side+" is back in play."
	case player == "":
		return nil, errors.New("name the new player, as the forum spells it")
	default:
		s.Standing, s.HandedTo, text = Active, player, fmt.Sprintf("%s is now played by %s.", side, player)
	}
	if s.Absences = 0; s.Standing != Active {
		w.Withdraw(t, side, s.Standing)
	}
	return []Event{{Text: text}}, nil
}

var handOver = regexp.MustCompile(`(?i)^hand\s+(?:it\s+)?(?:over\s+)?to\s+(\S.*)$`)

// countAbsence asks what to do with a side after every second silent turn running.
func (t *Turn) countAbsence(w World, sub *Submission) {
	s := t.books.seat(sub.Side)
	if sub.Posted || len(sub.Orders) > 0 || len(s.players()) == 0 {
		s.Absences = 0
		return
	}
	if s.Absences++; s.Absences%2 != 0 {
		return
	}
	reply := t.Ask(Question{
		ID:      QuestionID("absent", s.Name),
		Side:    s.Name,
		Text:    fmt.Sprintf("%s (%s) has not posted for %d turns running. Should it play on, be frozen until its player returns, be removed, or be handed over?", s.Name, english.And(s.players()), s.Absences),
		Choices: []string{"play on", string(FreezeSide), string(RemoveSide)},
		Default: "play on",
		Free:    `"hand to NAME", with the new player's forum name`,
	}, func(text string) (string, error) {
		if m := handOver.FindStringSubmatch(text); m != nil {
			return fmt.Sprintf("%s takes over %s", m[1], s.Name), nil
		}
		return "", errors.New(`answer play on, freeze, remove, or "hand to NAME"`)
	})
	verb, player := Verb(reply.Text), ""
	if reply.Typed {
		verb, player = HandOver, handOver.FindStringSubmatch(reply.Text)[1]
	} else if reply.Text == "play on" {
		return
	}
	events, _ := t.changeSide(w, s.Name, verb, player) // an active side can take any of these
	t.apply(&Applied{}, events...)
}
