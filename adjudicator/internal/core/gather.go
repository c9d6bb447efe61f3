package core

import (
	"slices"
	"time"

	"turnpost/grammar"
	"turnpost/parser/post"
)

// A gathering turns the thread into each side's Submission. It picks the posts
// that count (select.go), measures their fluff (fluff.go), and binds their
// orders (submission.go, bind.go).
type gathering struct {
	game   *Game
	turn   *Turn
	world  World
	manner Manner
	window Window
	first  bool   // this is the first turn that the program plays
	before string // the fingerprint of the state before

	veterans *books // as they were before this turn's newcomers

	shown     *State    // as the last report gave it
	published published // made when first needed

	entries  []*entry // in thread order
	markers  []marker
	grammars map[string]*grammar.Grammar
	readers  map[string]Reader // for dividing posts; nothing is admitted to them

	submissions []*Submission
	prints      []grammar.Print
	handled     []string
	carried     []carried
	latest      time.Time // of the posts that count
}

// An entry is one post on its way through the gathering.
type entry struct {
	history  History
	position int
	side     string
	gm       bool
	report   bool   // it is a report or a reminder, or part of one
	partOf   string // the turn in its title, if it is one part of a report
	printed  bool   // this program wrote it, as its marker or title shows
	ignored  bool

	post    post.Post // the copy that is used
	time    time.Time // for ranking (N-9)
	reading *grammar.Reading
	counts  bool
	late    bool
	present bool // it shows that its side is still playing
	fresh   bool // its paragraphs are new to this turn
	fate    string
}

func (g *Game) gather(t *Turn, w World, in Input) *gathering {
	d := &gathering{game: g, turn: t, world: w, manner: w.Manner(t.Number), first: t.books.Opening, veterans: in.State.books, grammars: map[string]*grammar.Grammar{}, readers: map[string]Reader{}}
	d.shown = in.State.Public()
	t.desk, d.window, d.before = d, g.window(t, d.manner), in.State.Fingerprint()
	g.noticeNewHour(t, d.window)
	posts := slices.DeleteFunc(slices.Clone(in.Posts), func(h History) bool { return len(h.Copies) == 0 })
	slices.SortStableFunc(posts, func(a, b History) int { return a.latest().Posted.Compare(b.latest().Posted) })
	who := newRoster(g, t.books, posts)
	for i, h := range posts {
		e := &entry{history: h, position: i, post: h.latest(), time: h.latest().Posted}
		e.side, e.gm = who.identify(e.post)
		d.entries = append(d.entries, e)
	}
	d.selectPosts()
	if d.manner.Ballot == nil {
		d.markRecycled(in.Earlier)
		for _, s := range t.books.Seats {
			if s.Standing == Active {
				d.submissions = append(d.submissions, d.submit(s.Name, d.postsOf(s.Name)))
			}
		}
	}
	d.recordPosts()
	return d
}

func (d *gathering) postsOf(side string) []*entry {
	var own []*entry
	for _, e := range d.entries {
		if e.side == side && (e.counts || e.present) {
			own = append(own, e)
		}
	}
	return own
}

func (d *gathering) reader(side string) Reader {
	return d.world.Reader(side, d.turn.Number, d.turn.books.Words)
}

// read runs the grammar over a post. One that is no side's is read with the
// first side's names, which is enough to tell prose from orders.
func (d *gathering) read(side string, p post.Post) *grammar.Reading {
	poster := side
	for _, s := range d.turn.books.Seats {
		if side == "" && s.Standing != Removed {
			side = s.Name
		}
	}
	if side == "" || d.manner.Ballot != nil {
		return &grammar.Reading{Text: p.Body.Plain()}
	}
	if d.grammars[side] == nil {
		d.readers[side] = d.reader(side)
		d.grammars[side] = d.readers[side].Grammar()
	}
	p, _ = d.unpasted(p)
	reading := readPost(d.grammars[side], p)
	if sifter, ok := d.readers[side].(Sifter); ok && poster != "" {
		sifter.Sift(&reading, p.Private)
	}
	d.spareSheet(poster, p, &reading)
	return &reading
}

// readPost reads a post. A private message is sent to give orders, so one
// without an orders heading is read as if it had one.
func readPost(g *grammar.Grammar, p post.Post) grammar.Reading {
	reading := g.Read(p.Body)
	if p.Private && !reading.Listed && !reading.Passes && reading.Amends == grammar.SaysNothing && measure(reading).Paragraphs == 0 {
		return g.ReadOrders(p.Body)
	}
	return reading
}

func (d *gathering) readingOf(e *entry) *grammar.Reading {
	if e.reading == nil {
		e.reading = d.read(e.side, e.post)
	}
	return e.reading
}

// gives reports whether a post gives orders, changes earlier ones, or votes.
func (d *gathering) gives(e *entry) bool {
	if e.post.Fault != "" {
		return true
	}
	if d.manner.Ballot != nil {
		return d.manner.Ballot(e.post.Body)
	}
	r := d.readingOf(e)
	return len(r.Lines) > 0 || r.Amends == grammar.Replaces || r.Amends == grammar.Unclear
}

func (d *gathering) recordPosts() {
	for _, e := range d.entries {
		if e.fate == "" {
			continue
		}
		r := d.readingOf(e)
		d.noticePasted(e)
		read := PostRead{ID: e.post.ID, Author: e.post.Author, Link: e.post.URL, Side: e.side, Time: e.time, Private: e.post.Private, Fate: e.fate, Text: r.Text, Passages: r.Passages}
		for _, line := range r.Lines {
			read.Lines = append(read.Lines, line.Span)
		}
		d.turn.record.Posts = append(d.turn.record.Posts, read)
	}
}

// A Counted is a post that counts this turn, in the version that counts.
type Counted struct {
	post.Post
	Side string
	GM   bool      // under a Ballot the GM's posts are listed too, though they cast no vote
	Time time.Time // of its author's last edit, or else of posting
	// Earlier holds the versions before this one, oldest first.
	Earlier []post.Post
}

// Posts lists the posts that count, in thread order.
func (t *Turn) Posts() []Counted {
	var posts []Counted
	if t.desk == nil {
		return nil
	}
	for _, e := range t.desk.entries {
		if !e.counts {
			continue
		}
		c := Counted{Post: e.post, Side: e.side, GM: e.gm, Time: e.time}
		for _, old := range e.history.Copies {
			if Digest(old.Post) == Digest(e.post) {
				break
			}
			c.Earlier = append(c.Earlier, old.Post)
		}
		posts = append(posts, c)
	}
	return posts
}

// Dictate reads text as a side's orders, with the usual questions and
// overrules: a winning plan, say, with the post that proposed it. With no text
// it gives only the orders that the GM has added. Call it once for a side.
func (t *Turn) Dictate(side, text string, from post.Post) *Submission {
	d := t.desk
	from.Body = textBody(text)
	reading := d.reader(side).Grammar().ReadOrders(from.Body)
	sub := &Submission{Side: side}
	d.bindAll(sub, []*entry{{side: side, post: from, reading: &reading}})
	return sub
}

// Understand checks that text is a list of orders for a side, and says it back.
func (t *Turn) Understand(side, text string) (string, error) {
	return (&binding{desk: t.desk, sub: &Submission{Side: side}}).understand(text)
}
