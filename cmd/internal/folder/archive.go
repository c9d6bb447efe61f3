package folder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"turnpost/adjudicator"
	"turnpost/parser"
)

// An Archive is posts/: every version of every post seen.
//
// Posts lie in numbered volumes, in the order in which they were first seen, and
// an index says which posts and times each volume holds. A turn so reads only the
// volumes of its own window, however long the game has run. Each Save that adds a
// version is a new batch, which is how a turn learns of news about older posts.
//
// Volumes are saved before the index, and whatever a volume holds beyond its
// index entry is ignored, so a Save that is cut short has not happened.
type Archive struct {
	folder  *Folder
	index   index
	saved   int              // the batch that is on disk
	places  map[string]place // by post id
	volumes map[int][]*entry // those loaded, by place in the index
	dirty   map[int]bool
}

const (
	indexFile  = PostsDir + "/index.json"
	volumeSize = 25
)

type index struct {
	Format  int            `json:"format"`
	Batch   int            `json:"batch"`
	Threads []*thread      `json:"threads"`
	Volumes []summary      `json:"volumes"`
	Inbox   map[string]int `json:"inbox,omitempty"` // the batch in which each message was first seen
}

// A thread is what is known of one of the game's threads.
type thread struct {
	ID       string          `json:"id"`
	Engine   string          `json:"engine"`
	Title    string          `json:"title"`
	Clock    string          `json:"clock,omitempty"` // the settings under which its times were read
	Since    int             `json:"since"`           // the batch of its first reading
	Latest   bool            `json:"latest"`          // it was among those last read
	Aside    bool            `json:"aside,omitempty"` // it was read by mistake, and does not count
	Bookmark parser.Bookmark `json:"bookmark,omitempty"`
	Read     []stretch       `json:"read"`
}

type summary struct {
	Batch int       `json:"batch"` // of its newest version
	First time.Time `json:"first"`
	Last  time.Time `json:"last"`
	Posts []string  `json:"posts"`
}

type place struct{ volume, at int }

type volume struct {
	Format int      `json:"format"`
	Posts  []*entry `json:"posts"` // null for one that was lost with its file
}

// An entry is one post.
type entry struct {
	Thread   string    `json:"thread"`
	LastSeen time.Time `json:"last_seen"`
	adjudicator.History
}

func (e *entry) latest() *adjudicator.Copy { return &e.Copies[len(e.Copies)-1] }

func volumeFile(i int) string { return fmt.Sprintf("%s/%04d.json", PostsDir, i+1) }

// Archive opens posts/. Played is the batch from which the last turn was played.
func (f *Folder) Archive(played int) (*Archive, error) {
	a := &Archive{folder: f, index: index{Format: Format}, places: map[string]place{}, volumes: map[int][]*entry{}, dirty: map[int]bool{}}
	data, err := f.readOptional(indexFile)
	if err != nil {
		return nil, err
	}
	if data == nil {
		err = a.rebuild()
	} else if json.Unmarshal(data, &a.index) != nil || a.index.Format != Format || slices.Contains(a.index.Threads, nil) {
		err = &Damage{f.Path(indexFile), "it is not an index of posts", "Delete it: turnpost will make it again, and read the whole thread once more"}
	}
	// An archive that was lost starts again in the last turn's batch, so that the
	// posts of old turns are not taken for news.
	a.saved = max(a.index.Batch, played-1)
	for v, s := range a.index.Volumes {
		for at, id := range s.Posts {
			a.places[id] = place{v, at}
		}
	}
	return a, err
}

// rebuild makes an index from the volumes. It cannot know which pages were read.
func (a *Archive) rebuild() error {
	for v := 0; a.folder.has(volumeFile(v)); v++ {
		entries, err := a.readVolume(v)
		if err != nil {
			return err
		}
		s := summary{Posts: make([]string, len(entries))}
		for at, e := range entries {
			if e != nil {
				s.Posts[at] = e.latest().Post.ID
			}
		}
		s.update(entries)
		a.index.Volumes, a.index.Batch = append(a.index.Volumes, s), max(a.index.Batch, s.Batch)
	}
	return nil
}

func (s *summary) update(entries []*entry) {
	for _, e := range entries {
		if e == nil {
			continue
		}
		posted := e.latest().Post.Posted
		if s.First.IsZero() || posted.Before(s.First) {
			s.First = posted
		}
		s.Last = later(s.Last, posted)
		for _, c := range e.Copies {
			s.Batch = max(s.Batch, c.Batch)
		}
	}
}

func (a *Archive) readVolume(v int) ([]*entry, error) {
	name := volumeFile(v)
	data, err := a.folder.readOptional(name)
	if data == nil {
		return nil, err
	}
	if err := a.folder.checkFormat(name, data); err != nil {
		return nil, err
	}
	var stored volume
	empty := func(e *entry) bool { return e != nil && len(e.Copies) == 0 }
	if json.Unmarshal(data, &stored) != nil || stored.Format != Format || slices.ContainsFunc(stored.Posts, empty) {
		return nil, &Damage{a.folder.Path(name), "it is not a file of posts", "Copy it back from a backup or from git. Or delete it, and its posts will be read from the thread again, without their earlier versions"}
	}
	return stored.Posts, nil
}

// load gives a volume's entries, one for each post that the index lists.
func (a *Archive) load(v int) ([]*entry, error) {
	if entries, ok := a.volumes[v]; ok {
		return entries, nil
	}
	stored, err := a.readVolume(v)
	if err != nil {
		return nil, err
	}
	s := a.index.Volumes[v]
	entries := make([]*entry, len(s.Posts))
	for at, e := range stored[:min(len(stored), len(entries))] {
		if e == nil {
			continue
		}
		e.Copies = slices.DeleteFunc(e.Copies, func(c adjudicator.Copy) bool { return c.Batch > s.Batch })
		if len(e.Copies) > 0 && e.latest().Post.ID == s.Posts[at] {
			entries[at] = e
		}
	}
	a.volumes[v] = entries
	return entries, nil
}

// batch opens a new batch, if this run has not yet, and gives its number.
func (a *Archive) batch() int {
	a.index.Batch = a.saved + 1
	return a.index.Batch
}

// Batch is the number of the latest batch.
func (a *Archive) Batch() int { return a.index.Batch }

func (a *Archive) touch(p place) {
	a.dirty[p.volume] = true
	a.index.Volumes[p.volume].update(a.volumes[p.volume][p.at : p.at+1])
}

func (a *Archive) add(e *entry) error {
	v := len(a.index.Volumes) - 1
	if v < 0 || len(a.index.Volumes[v].Posts) >= volumeSize {
		v, a.index.Volumes = v+1, append(a.index.Volumes, summary{})
		a.volumes[v] = nil
	}
	entries, err := a.load(v)
	if err != nil {
		return err
	}
	id, s := e.latest().Post.ID, &a.index.Volumes[v]
	a.places[id] = place{v, len(entries)}
	a.volumes[v], s.Posts = append(entries, e), append(s.Posts, id)
	a.touch(a.places[id])
	return nil
}

// each visits the posts of every volume that wanted picks out.
func (a *Archive) each(wanted func(summary) bool, visit func(place, *entry)) error {
	for v, s := range a.index.Volumes {
		if !wanted(s) {
			continue
		}
		entries, err := a.load(v)
		if err != nil {
			return err
		}
		for at, e := range entries {
			if e != nil {
				visit(place{v, at}, e)
			}
		}
	}
	return nil
}

// needed is the test for Input.Posts: made within the window, or older with news.
func needed(w adjudicator.Window, first, last time.Time, batch int) bool {
	return (w.Until.IsZero() || !first.After(w.Until)) && (!last.Before(w.Since) || batch > w.Batch)
}

// Posts gives the posts and messages that a turn needs, in thread order.
func (a *Archive) Posts(w adjudicator.Window, inbox []Message) ([]adjudicator.History, error) {
	var posts []adjudicator.History
	err := a.each(func(s summary) bool { return needed(w, s.First, s.Last, s.Batch) }, func(_ place, e *entry) {
		posted := e.latest().Post.Posted
		if t := a.thread(e.Thread); (t == nil || !t.Aside) && needed(w, posted, posted, e.latest().Batch) {
			posts = append(posts, e.History)
		}
	})
	// A forum numbers its posts in order, which settles those of the same minute.
	slices.SortStableFunc(posts, func(x, y adjudicator.History) int {
		p, q := x.Copies[0].Post, y.Copies[0].Post
		return cmp.Or(p.Posted.Compare(q.Posted), cmp.Compare(len(p.ID), len(q.ID)), cmp.Compare(p.ID, q.ID))
	})
	a.Notice(inbox)
	for _, m := range inbox {
		if batch := a.index.Inbox[m.key()]; needed(w, m.Time, m.Time, batch) {
			posts = append(posts, adjudicator.History{Copies: []adjudicator.Copy{{Post: m.Post(), Seen: m.Time, Batch: batch}}})
		}
	}
	slices.SortStableFunc(posts, func(x, y adjudicator.History) int { return x.Copies[0].Post.Posted.Compare(y.Copies[0].Post.Posted) })
	return posts, err
}

// Notice puts the inbox's new messages in a batch. Their text stays in the
// inbox, where the GM may mend a slip without its counting as a player's edit.
func (a *Archive) Notice(inbox []Message) {
	for _, m := range inbox {
		if a.index.Inbox == nil {
			a.index.Inbox = map[string]int{}
		}
		if a.index.Inbox[m.key()] == 0 {
			a.index.Inbox[m.key()] = a.batch()
		}
	}
}

// SaveArchive writes what has changed in an archive.
func (w *Writer) SaveArchive(a *Archive) error {
	for _, v := range slices.Sorted(maps.Keys(a.dirty)) {
		data, err := json.Marshal(volume{Format, a.volumes[v]})
		if err == nil {
			err = w.write(volumeFile(v), append(data, '\n'))
		}
		if err != nil {
			return err
		}
	}
	data, err := Encode(a.index)
	if err == nil {
		err = w.write(indexFile, data)
	}
	if err == nil {
		a.saved = max(a.saved, a.index.Batch)
		clear(a.dirty)
	}
	return err
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
