package adjudicator

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
	"turnpost/adjudicator/internal/tally"
	"turnpost/parser/post"
)

// A Poll is a thread whose votes are to be counted. It needs no game.
type Poll struct {
	Title string
	Posts []post.Post // in thread order
	// GM is the member who offers the choices, and casts no vote. It may be empty.
	GM string
	// From is the id of the first post that counts, or a time such as
	// "2026-03-02 09:00". If it is empty, the vote opens at the GM's last post.
	From string
	Zone *time.Location // of such a time; UTC if nil
}

// A Tally is the count of a Poll. It can be written as JSON.
type Tally struct {
	// Warnings are for whoever asked for the count, and are no part of it.
	Warnings []string

	title   string
	counted []post.Post
	result  *tally.Result
}

// Tally counts the votes. Its error is a From that is neither a post nor a time.
func (p Poll) Tally() (*Tally, error) {
	t := &Tally{title: p.Title}
	start, err := p.start(t)
	if err != nil {
		return nil, err
	}
	t.counted, t.result = p.Posts[start:], p.count(start)
	if p.From == "" {
		p.pointBack(t, start)
	}
	return t, nil
}

func (p Poll) byGM(message post.Post) bool { return strings.EqualFold(message.Author, p.GM) }

// lastByGM is the place of the GM's last post before end, or -1.
func (p Poll) lastByGM(end int) int {
	for i, message := range slices.Backward(p.Posts[:end]) {
		if p.byGM(message) {
			return i
		}
	}
	return -1
}

func (p Poll) start(t *Tally) (int, error) {
	if p.GM == "" {
		t.Warnings = append(t.Warnings, "These pages do not say who started the thread, so the GM's own posts may be counted as votes. Pass --gm NAME, or add the first page.")
	}
	if p.From == "" {
		last := p.lastByGM(len(p.Posts))
		if last < 0 && p.GM != "" {
			t.Warnings = append(t.Warnings, p.GM+" has no post in these pages, so all of them are counted. The vote may have opened earlier.")
		}
		return max(last, 0), nil
	}
	id := strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(p.From), "post-"), "#")
	if i := slices.IndexFunc(p.Posts, func(message post.Post) bool { return message.ID == id || message.URL == p.From }); i >= 0 {
		return i, nil
	}
	zone := p.Zone
	if zone == nil {
		zone = time.UTC
	}
	moment, err := config.ReadTime(id, zone)
	if day, notDay := time.ParseInLocation(time.DateOnly, id, zone); notDay == nil {
		moment, err = day, nil
	}
	if err != nil {
		return 0, fmt.Errorf("%q is neither the id of a post in these pages nor a time such as \"2026-03-02 09:00\"; turnpost posts lists the ids", p.From)
	}
	i := slices.IndexFunc(p.Posts, func(message post.Post) bool { return !message.Posted.Before(moment) })
	if i < 0 {
		t.Warnings = append(t.Warnings, "No post in these pages is as late as "+moment.Format("2006-01-02 15:04 MST")+".")
		i = len(p.Posts)
	}
	return i, nil
}

func (p Poll) count(start int) *tally.Result {
	// Votes seldom point further back than this, and a quest may have a hundred thousand posts.
	const lookBack = 500
	var posts []tally.Post
	for i := max(0, start-lookBack); i < len(p.Posts); i++ {
		message := tally.Post{Post: p.Posts[i], GM: p.byGM(p.Posts[i]), Old: i < start}
		if message.Editor == "" || message.Editor == message.Author {
			message.Time = message.Edited
		}
		posts = append(posts, message)
	}
	return tally.Count(posts, tally.Options{})
}

// pointBack helps where the GM's last post was only a remark, made after votes had been cast.
func (p Poll) pointBack(t *Tally, start int) {
	remark := func(i int) bool { return tally.Remark(p.Posts[i]) }
	if start == 0 || len(t.result.Plans) > 0 && !remark(start) {
		return
	}
	for tries := 0; tries < 5 && start > 0; tries++ {
		start = max(0, p.lastByGM(start))
		if remark(start) && start > 0 && tries < 4 {
			continue
		}
		if more := p.count(start).Voters - t.result.Voters; more > 0 {
			t.Warnings = append(t.Warnings, fmt.Sprintf("The count starts at %s's last post, but %s voted only before it. If that was the same vote, pass --from %s.", p.GM, english.Count(more, "member"), p.Posts[start].ID))
			return
		}
		if len(t.result.Plans) > 0 {
			return
		}
	}
}

// Document is the tally, ready to post.
func (t *Tally) Document() Document {
	doc := report.Document{Title: strings.TrimSuffix("Vote tally: "+t.title, ": "), Sections: t.result.Sections()}
	if n := len(t.counted); n > 0 {
		first, last := t.counted[0], t.counted[n-1]
		doc.Footer = []report.Block{report.Paragraph{
			{Text: fmt.Sprintf("Counted by turnpost: %s in %s, from ", english.Count(t.result.Voters, "voter"), english.Count(n, "post"))},
			{Text: "post " + first.ID, Link: first.URL}, {Text: " to "}, {Text: "post " + last.ID, Link: last.URL}, {Text: "."},
		}}
	}
	return Document{doc}
}

type voterJSON struct {
	Name string `json:"name"`
	Post string `json:"post"`
	URL  string `json:"url"`
}

type planJSON struct {
	Name     string      `json:"name"`
	Category string      `json:"category"`
	Text     string      `json:"text"`
	Steps    []string    `json:"steps"`
	Votes    int         `json:"votes"`
	Voters   []voterJSON `json:"voters"`
	Against  []voterJSON `json:"against"`
	Proposer voterJSON   `json:"proposer"`
}

type lineJSON struct {
	Category string      `json:"category"`
	Text     string      `json:"text"`
	Votes    int         `json:"votes"`
	Voters   []voterJSON `json:"voters"`
}

type uncountedJSON struct {
	voterJSON
	Line string `json:"line"`
	Why  string `json:"why"`
}

func votersJSON(voters []tally.Voter) []voterJSON {
	list := []voterJSON{}
	for _, v := range voters {
		list = append(list, voterJSON{v.Name, v.Post, v.Link})
	}
	return list
}

// MarshalJSON writes the plans, best supported first, and all that was not counted.
func (t *Tally) MarshalJSON() ([]byte, error) {
	out := struct {
		Title     string          `json:"title"`
		From      string          `json:"from"`
		To        string          `json:"to"`
		Voters    int             `json:"voters"`
		Plans     []planJSON      `json:"plans"`
		Lines     []lineJSON      `json:"lines"`
		Uncounted []uncountedJSON `json:"not_counted"`
		Onlookers []voterJSON     `json:"without_a_vote"`
		Notes     []string        `json:"notes"`
		Warnings  []string        `json:"warnings"`
	}{Title: t.title, Voters: t.result.Voters, Plans: []planJSON{}, Lines: []lineJSON{}, Uncounted: []uncountedJSON{}, Onlookers: []voterJSON{},
		Notes: append([]string{}, t.result.Remarks...), Warnings: append([]string{}, t.Warnings...)}
	if n := len(t.counted); n > 0 {
		out.From, out.To = t.counted[0].ID, t.counted[n-1].ID
	}
	for _, p := range t.result.Plans {
		out.Plans = append(out.Plans, planJSON{p.Name, p.Category, p.Wording(), p.Outline(), p.Votes(), votersJSON(p.For), votersJSON(p.Against), voterJSON{p.Post.Author, p.Post.ID, p.Post.URL}})
	}
	for _, l := range t.result.Lines {
		out.Lines = append(out.Lines, lineJSON{l.Category, l.Text, len(l.For), votersJSON(l.For)})
	}
	for _, u := range t.result.Uncounted {
		out.Uncounted = append(out.Uncounted, uncountedJSON{voterJSON{u.Name, u.Post, u.Link}, u.Line, u.Why})
	}
	for _, o := range t.result.Onlookers {
		out.Onlookers = append(out.Onlookers, voterJSON{o.Name, o.Post, o.Link})
	}
	for _, d := range t.result.Doubts {
		out.Notes = append(out.Notes, d.Text+" "+d.Assumed)
	}
	return json.Marshal(out)
}
