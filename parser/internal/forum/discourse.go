package forum

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/limit"
	"turnpost/parser/internal/markup"
	"turnpost/parser/post"
)

// Discourse has no pages. A topic is JSON, alone or inside the HTML that starts
// its app, with the ids of all its posts and the text of some twenty.
var discourse = engine{
	name:  Discourse,
	marks: []string{"data-preloaded", `content="Discourse`},
	data:  readDiscourse,
}

// Discourse is the name of the engine whose threads are fetched by post id.
const Discourse = "discourse"

var discourseBodies = engine{roles: map[string]role{
	"title": quoteHead, "onebox": furniture, "meta": furniture, "spoiler": wrapper, "spoiled": wrapper,
	"bbcode-b": bold, "bbcode-i": italic, "bbcode-u": underline, "bbcode-s": struck, "poll-info": furniture,
}}

type discourseTopic struct {
	ID     json.Number
	Title  string
	Stream struct {
		Posts []discoursePost
		IDs   []json.Number `json:"stream"`
	} `json:"post_stream"`
}

type discoursePost struct {
	ID       json.Number
	Username string
	Cooked   string
	Version  int
	UserID   json.Number `json:"user_id"`
	TopicID  json.Number `json:"topic_id"`
	Number   int         `json:"post_number"`
	Type     int         `json:"post_type"`
	Created  string      `json:"created_at"`
	Updated  string      `json:"updated_at"`
}

// whisper is the type of a post that only staff can see.
const whisper = 4

var discourseAddress = regexp.MustCompile(`^(https?://[^?#]*?)/t/(?:(\d+)(?:/\d+|/posts|/last)?|[^/?#]+/(\d+)(?:/[^?#]*)?)(?:\.json)?/?(?:[?#]|$)`)

// DiscourseTopic is the address of the topic that a Discourse link is in, as
// https://host/t/ID; empty if it is no such link.
func DiscourseTopic(address string) string {
	if m := discourseAddress.FindStringSubmatch(address); m != nil {
		return m[1] + "/t/" + m[2] + m[3]
	}
	return ""
}

func readDiscourse(src string, p *Page) error {
	if !strings.HasPrefix(strings.TrimSpace(src), "{") {
		if src = preloadedTopic(src); src == "" {
			return ErrNoPosts
		}
	}
	var topic discourseTopic
	if err := json.Unmarshal([]byte(src), &topic); err != nil && strings.Contains(src, `"post_stream"`) {
		return fmt.Errorf("is cut short or damaged (%w)", err)
	}
	if topic.Stream.Posts == nil {
		return ErrUnknown
	}
	if len(topic.Stream.Posts) == 0 {
		return ErrNoPosts
	}
	p.Title, p.ThreadID = topic.Title, orElse(topic.Stream.Posts[0].TopicID.String(), topic.ID.String())
	for _, id := range topic.Stream.IDs {
		p.Stream = append(p.Stream, id.String())
	}
	for _, source := range topic.Stream.Posts {
		if source.ID == "" {
			return errors.New("has a post with no id")
		}
		p.Entries = append(p.Entries, source.entry(DiscourseTopic(p.URL)))
	}
	p.HasNext = len(p.Stream) > 0 && p.Stream[len(p.Stream)-1] != p.Entries[len(p.Entries)-1].ID
	return nil
}

func (d discoursePost) entry(topic string) (e Entry) {
	e.ID, e.Author, e.AuthorID = d.ID.String(), orElse(d.Username, "Guest"), d.UserID.String()
	e.Ordinal, e.Private, e.PostedAt = d.Number, d.Type == whisper, date.Machine(d.Created)
	if d.Version > 1 {
		e.markEdit(date.Machine(d.Updated), "")
	}
	if topic != "" {
		e.URL = fmt.Sprintf("%s/%d", topic, d.Number)
	}
	tree, err := markup.Parse(d.Cooked + "</html>")
	if err != nil {
		e.Body, e.Fault = post.Node{Kind: post.Paragraph}, limit.ErrDepth.Error()
		return e
	}
	defer tree.Release()
	convert := converter{engine: &discourseBodies}
	e.Body, e.Fault = convert.body(tree.Root)
	for len(e.Body.Children) == 1 && e.Body.Children[0].Kind == post.Paragraph {
		e.Body = e.Body.Children[0]
	}
	return e
}

// preloadedTopic digs the topic out of the app's starting data, which is an
// attribute in older versions and a script in newer ones.
func preloadedTopic(src string) string {
	var data string
	if _, rest, ok := strings.Cut(src, ` data-preloaded="`); ok {
		data, _, _ = strings.Cut(rest, `"`)
		data = html.UnescapeString(data)
	} else if _, rest, ok := strings.Cut(src, `id="data-preloaded"`); ok {
		_, rest, _ = strings.Cut(rest, ">")
		data, _, _ = strings.Cut(rest, "</script")
	}
	var parts map[string]json.RawMessage
	if json.Unmarshal([]byte(data), &parts) != nil {
		return ""
	}
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		var topic string
		if key == "topic_"+digits(key) && json.Unmarshal(parts[key], &topic) == nil {
			return topic
		}
	}
	return ""
}
