package core

import (
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// A History is every version of one post that the archive holds, oldest first.
type History struct {
	Copies  []Copy `json:"copies"`
	Deleted bool   `json:"deleted,omitempty"` // it has since vanished from the thread
}

// A Copy is one version of a post.
type Copy struct {
	Post  post.Post `json:"post"`
	Seen  time.Time `json:"seen"`  // when this version was first taken from the forum
	Batch int       `json:"batch"` // which update of the archive added it, from 1
}

func (h History) latest() post.Post { return h.Copies[len(h.Copies)-1].Post }

// A version is a copy with what is known of when its author wrote it.
type version struct {
	post.Post
	// The author last touched it no earlier than from and no later than by.
	// They differ only after an edit that the forum did not mark.
	from, by time.Time
	unmarked bool
	editor   string // someone other than the author made the last edit (N-9)
}

func (h History) versions() []version {
	posted := h.latest().Posted
	v := version{from: posted, by: posted}
	all := make([]version, len(h.Copies))
	for i, c := range h.Copies {
		changed := i > 0 && !reflect.DeepEqual(c.Post.Body, v.Body)
		marked := !c.Post.Edited.IsZero() && !c.Post.Edited.Equal(v.Edited)
		switch {
		case marked && c.Post.Editor != "" && !h.isAuthor(c.Post.Editor):
			v.editor = c.Post.Editor
		case marked && i > 0 && !changed && !c.Post.Posted.Equal(v.Posted):
			// The same copy, read in another zone: its earlier times were wrong.
			all[i-1].from, all[i-1].by = c.Post.Edited, c.Post.Edited
			fallthrough
		case marked:
			v = version{from: c.Post.Edited, by: c.Post.Edited}
		case changed:
			v = version{from: later(v.from, h.Copies[i-1].Seen), by: later(v.by, c.Seen), unmarked: true}
		}
		v.Post = c.Post
		all[i] = v
	}
	return all
}

// isAuthor allows for an author who has been renamed since the edit.
func (h History) isAuthor(name string) bool {
	for _, c := range h.Copies {
		if memberKey(c.Post.Author) == memberKey(name) {
			return true
		}
	}
	return false
}

// memberKey is the form in which forum names are compared. Unlike the names of
// things in the game, two members may differ only in punctuation.
func memberKey(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(name)), " "))
}

// memberID identifies a post's author across renames, or is empty.
func memberID(p post.Post) string {
	if p.AuthorID == "" || p.AuthorID == "0" {
		return ""
	}
	host := ""
	if address, err := url.Parse(p.URL); err == nil {
		host = address.Hostname()
	}
	return host + "/" + p.AuthorID
}

// A roster says who is who in the thread.
type roster struct {
	sides   map[string]string // by memberKey
	gms     map[string]bool
	members map[string]string // memberID to memberKey; the books' own map
	books   *books
}

func newRoster(g *Game, b *books, posts []History) roster {
	if b.Members == nil {
		b.Members = map[string]string{}
	}
	r := roster{sides: map[string]string{}, gms: map[string]bool{}, members: b.Members, books: b}
	for _, name := range g.GMs {
		r.gms[memberKey(name)] = true
	}
	for _, s := range b.Seats {
		for _, name := range s.players() {
			if s.Standing != Removed {
				r.sides[memberKey(name)] = s.Name
			}
		}
	}
	for _, h := range posts {
		for _, c := range h.Copies {
			if id, name := memberID(c.Post), memberKey(c.Post.Author); id != "" && r.lists(name) {
				r.members[id] = name
			}
		}
	}
	return r
}

func (r roster) lists(key string) bool { return r.gms[key] || r.sides[key] != "" }

// identify says whose post this is. A post added by hand may name the nation.
func (r roster) identify(p post.Post) (side string, gm bool) {
	key := memberKey(p.Author)
	if known, ok := r.members[memberID(p)]; ok && !r.lists(key) {
		key = known
	}
	if !r.lists(key) && p.URL == "" {
		if name, err := r.books.sideNamed(p.Author); err == nil && r.books.seat(name).Standing != Removed {
			return name, false
		}
	}
	return r.sides[key], r.gms[key]
}

// Knows is an error unless a post added by hand under this name is somebody's.
func (g *Game) Knows(s *State, name string) error {
	side, gm := newRoster(g, s.books, nil).identify(post.Post{Author: name})
	if side != "" || gm || s.World.Manner(s.Turn+1).Ballot != nil {
		return nil
	}
	var names []string
	for _, seat := range s.books.Seats {
		names = slices.Concat(names, []string{seat.Name}, seat.players())
	}
	return fmt.Errorf("nobody in the game is called %q%s", name, english.Hint(name, names))
}
