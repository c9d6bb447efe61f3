package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"turnpost/parser"
)

type postsCommand struct {
	threadSources
	JSON bool `help:"Print JSON."`
}

func (postsCommand) Help() string {
	return `Given an address, it reads the whole thread. Times are in UTC.

Example:

    turnpost posts "https://forum.example/index.php?topic=2.0" --forum-timezone America/Chicago`
}

type postJSON struct {
	ID     string     `json:"id"`
	Author string     `json:"author"`
	Posted time.Time  `json:"posted"`
	Edited *time.Time `json:"edited"`
	Editor *string    `json:"editor"`
	URL    string     `json:"url"`
	Text   string     `json:"text"`
	Fault  string     `json:"fault,omitempty"`
}

// mostIndented is the longest thread whose JSON is laid out for the eye. That takes
// nearly as long as reading the pages.
const mostIndented = 1000

func (cmd *postsCommand) Run(c *console) error {
	thread, err := c.readThread(cmd.threadSources)
	if err != nil {
		return err
	}
	c.warn(threadWarnings(thread))
	switch {
	case cmd.JSON && len(thread.Posts) > mostIndented:
		err = c.writeJSON(threadJSON(thread), "")
	case cmd.JSON:
		err = c.printJSON(threadJSON(thread))
	default:
		c.print(listPosts(thread))
	}
	c.next("if the authors and times are right, give this thread to a game: turnpost init DIR --rules nations --thread URL")
	return err
}

func threadJSON(t *parser.Thread) any {
	posts := make([]postJSON, len(t.Posts))
	for i, p := range t.Posts {
		posts[i] = postJSON{ID: p.ID, Author: p.Author, Posted: p.Posted.UTC().Truncate(time.Second), URL: p.URL, Text: p.Body.Plain(), Fault: p.Fault}
		if !p.Edited.IsZero() {
			posts[i].Edited = new(p.Edited.UTC().Truncate(time.Second))
		}
		if p.Editor != "" {
			posts[i].Editor = new(p.Editor)
		}
	}
	return struct {
		Engine      string     `json:"engine"`
		Title       string     `json:"title"`
		HasNextPage bool       `json:"has_next_page"`
		Posts       []postJSON `json:"posts"`
	}{t.Engine, t.Title, t.HasNextPage, posts}
}

func listPosts(t *parser.Thread) string {
	const layout = "2006-01-02 15:04 MST"
	var b strings.Builder
	fmt.Fprintf(&b, "%s (%s, %s)\n", cmp.Or(t.Title, "The thread"), t.Engine, count(len(t.Posts), "post"))
	for _, p := range t.Posts {
		fmt.Fprintf(&b, "\nPost %s by %s, %s", p.ID, p.Author, p.Posted.UTC().Format(layout))
		if !p.Edited.IsZero() {
			b.WriteString(", edited " + p.Edited.UTC().Format(layout))
		}
		if p.Editor != "" {
			b.WriteString(" by " + p.Editor)
		}
		text := p.Body.Plain()
		if p.Fault != "" {
			text = "(not read: " + p.Fault + ")"
		}
		b.WriteString(strings.TrimSuffix("\n"+p.URL, "\n") + "\n" + indented("    ", text) + "\n")
	}
	if t.HasNextPage {
		b.WriteString("\nThe thread goes on after these pages.\n")
	}
	return b.String()
}
