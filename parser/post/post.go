// Package post is the neutral form of a forum post. Every forum engine, BBCode
// and plain text come out as the same tree, so that no later stage needs to
// know where a post came from.
package post

import "time"

// A Post is one copy of one message.
type Post struct {
	ID       string    `json:"id"`
	Author   string    `json:"author"`
	AuthorID string    `json:"author_id,omitempty"` // the forum's member id; empty for a guest
	Posted   time.Time `json:"posted"`              // UTC, never zero
	Edited   time.Time `json:"edited,omitzero"`     // UTC; zero if the forum marks no edit
	// Editor is who made the last edit, where the forum says. A forum that says
	// only that staff did gives "a moderator".
	Editor  string `json:"editor,omitempty"`
	URL     string `json:"url,omitempty"`
	Private bool   `json:"private,omitempty"` // sent to the GM alone
	// Fault names the limit that the message broke. Its Body is then empty.
	Fault string `json:"fault,omitempty"`
	Body  Node   `json:"body"`
}
