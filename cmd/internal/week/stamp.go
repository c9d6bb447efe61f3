package week

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
)

// A Stamp fingerprints all that a Draft was made from. Whoever shows a draft to
// the GM keeps its stamp (it is plain JSON, and holds no secret text), so that a
// commit can be refused if the turn is no longer the one that was shown.
type Stamp struct {
	Format  int         `json:"format"`
	Turn    int         `json:"turn"`
	Before  string      `json:"before"` // the state that the turn starts from
	Game    string      `json:"game"`
	Rulings string      `json:"rulings"`
	Story   string      `json:"story"`
	Posts   []PostStamp `json:"posts"`
}

// A PostStamp fingerprints one post.
type PostStamp struct {
	ID      string `json:"id"`
	Label   string `json:"label"` // who wrote it and when, with its link
	Digest  string `json:"digest"`
	Deleted bool   `json:"deleted,omitempty"`
	Read    bool   `json:"read,omitempty"` // the turn looked at it for orders or votes
}

func fingerprint[T any](value T) string {
	data, _ := json.Marshal(value) // only values that are stored as JSON come here
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

func (g *Game) stamp(d *Draft) Stamp {
	s := Stamp{folder.Format, d.Window.Turn, fingerprint(d.input.State), fingerprint(d.yaml), fingerprint(d.input.Rulings), fingerprint(d.Story), []PostStamp{}}
	read := map[string]bool{}
	for _, p := range d.Turn.Posts() {
		read[p.ID] = true
	}
	for _, h := range d.input.Posts {
		p := h.Copies[len(h.Copies)-1].Post
		label := fmt.Sprintf("%s's post of %s", p.Author, p.Posted.In(g.Zone).Format("Mon 2 Jan 15:04"))
		if p.URL != "" {
			label += " (" + p.URL + ")"
		}
		s.Posts = append(s.Posts, PostStamp{p.ID, label, fingerprint(p), h.Deleted, read[p.ID]})
	}
	return s
}

// EditedSince says which posts that bear on the turn have been edited or deleted
// since an earlier stamp was made.
func (s Stamp) EditedSince(old Stamp) []string {
	var lines []string
	for _, was := range old.Posts {
		now, found := s.post(was.ID)
		switch {
		case !was.Read && !now.Read:
		case !found || now.Deleted && !was.Deleted:
			lines = append(lines, was.Label+" has been deleted.")
		case now.Digest != was.Digest || now.Deleted != was.Deleted:
			lines = append(lines, now.Label+" has changed.")
		}
	}
	return lines
}

// PostedSince says which posts that bear on the turn are new since an earlier stamp.
func (s Stamp) PostedSince(old Stamp) []string {
	var lines []string
	for _, now := range s.Posts {
		if _, found := old.post(now.ID); now.Read && !found {
			lines = append(lines, now.Label+" is new.")
		}
	}
	return lines
}

func (s Stamp) post(id string) (PostStamp, bool) {
	if i := slices.IndexFunc(s.Posts, func(p PostStamp) bool { return p.ID == id }); i >= 0 {
		return s.Posts[i], true
	}
	return PostStamp{}, false
}

// Since lists every way in which the turn differs from what an earlier stamp saw.
func (s Stamp) Since(old Stamp) []string {
	if s.Turn != old.Turn {
		return []string{fmt.Sprintf("The open turn is now turn %d, not turn %d.", s.Turn, old.Turn)}
	}
	lines := append(s.EditedSince(old), s.PostedSince(old)...)
	for _, part := range []struct{ now, was, text string }{
		{s.Before, old.Before, "The position before the turn has changed."},
		{s.Game, old.Game, "game.yaml has changed."},
		{s.Rulings, old.Rulings, "The rulings have changed."},
		{s.Story, old.Story, "The story has changed."},
	} {
		if part.now != part.was {
			lines = append(lines, part.text)
		}
	}
	return lines
}

// A StaleError refuses a commit from a preview that is out of date.
type StaleError struct{ Changes []string }

func (e *StaleError) Error() string {
	return "the turn was not committed, since it is no longer the one that was shown. " + strings.Join(e.Changes, " ")
}

// Previewed is the stamp of the last dry run, if that was of this turn.
func (g *Game) Previewed(turn int) (Stamp, bool) {
	var s Stamp
	data, _ := g.Folder.Preview(stampFile) // a preview is only a convenience, and may be missing
	return s, json.Unmarshal(data, &s) == nil && s.Turn == turn
}

// Open lists the draft's questions that have no answer.
func (d *Draft) Open() []adjudicator.Question { return d.Turn.Open() }
