package folder

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/parser/post"
)

// A Message is a post or private message that the GM adds by hand: one file in
// inbox/, with a few "Key: value" lines, an empty line, and BBCode or plain text.
type Message struct {
	File    string // its name within inbox/
	From    string // a forum name, or a nation
	Time    time.Time
	Private bool
	Text    string
}

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

// ID is the message's id as a post.
func (m Message) ID() string { return "inbox-" + slug(strings.TrimSuffix(m.File, ".txt")) }

// key changes with the time, so that a message moved to another turn is news.
func (m Message) key() string { return m.File + " " + m.Time.Format(time.RFC3339) }

// Post is the message as the adjudicator takes it.
func (m Message) Post() post.Post {
	p := post.Post{ID: m.ID(), Author: m.From, Posted: m.Time, Private: m.Private}
	body, err := post.FromBBCode(m.Text)
	if p.Body = body; err != nil {
		p.Body, p.Fault = post.Node{Kind: post.Paragraph}, err.Error()
	}
	return p
}

// litter matches what editors and file browsers leave in a folder.
var litter = regexp.MustCompile(`(?i)^[.~#]|~$|\.bak$|^thumbs\.db$|^desktop\.ini$|` + regexp.QuoteMeta(partSuffix) + `$`)

// Inbox reads every message. Their times are in zone.
func (f *Folder) Inbox(zone *time.Location) ([]Message, error) {
	entries, err := f.list(InboxDir)
	if err != nil {
		return nil, err
	}
	var messages []Message
	files := map[string]string{}
	for _, entry := range entries {
		if entry.IsDir() || litter.MatchString(entry.Name()) {
			continue
		}
		name := InboxDir + "/" + entry.Name()
		data, err := f.Read(name)
		if err != nil {
			return nil, err
		}
		m := Message{File: entry.Name()}
		if line, err := m.read(post.Decode(data), zone); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", f.Path(name), line, err)
		}
		if twin := files[m.ID()]; twin != "" {
			return nil, fmt.Errorf("%s and %s have nearly the same name, which gives their messages the same id. Rename one", f.Path(name), twin)
		}
		files[m.ID()], messages = m.File, append(messages, m)
	}
	return messages, nil
}

const messageForm = `A message starts with the lines "From: NAME" and "Time: 2026-03-04 18:00", and then an empty line; turnpost inbox add writes them for you`

// read fills in a message from its file, or says which line is wrong.
func (m *Message) read(text string, zone *time.Location) (line int, err error) {
	for line = 1; text != ""; line++ {
		first, rest, _ := strings.Cut(text, "\n")
		if strings.TrimSpace(first) == "" {
			if text = rest; m.From == "" && m.Time.IsZero() {
				continue
			}
			break
		}
		key, value, _ := strings.Cut(first, ":")
		known, err := m.set(slug(key), strings.TrimSpace(value), zone)
		if err != nil {
			return line, err
		}
		if !known {
			// A misspelt "Private" must not make a secret public.
			return line, fmt.Errorf("%q is not From, Time or Private. %s", strings.TrimSpace(first[:min(len(first), 40)]), messageForm)
		}
		text = rest
	}
	switch m.Text = text; {
	case m.From == "":
		return 1, errors.New("the sender is not given. " + messageForm)
	case m.Time.IsZero():
		return 1, errors.New("the time is not given. " + messageForm)
	}
	return 0, nil
}

func (m *Message) set(key, value string, zone *time.Location) (known bool, err error) {
	switch key {
	case "from", "author", "sender":
		m.From = value
	case "time", "date", "sent":
		m.Time, err = adjudicator.Time(value, zone)
		m.Time = m.Time.UTC()
	case "private":
		m.Private = slices.Contains([]string{"yes", "y", "true"}, slug(value))
		if !m.Private && !slices.Contains([]string{"no", "n", "false"}, slug(value)) {
			err = fmt.Errorf("write yes or no after Private, not %q", value)
		}
	case "format":
		if format, _ := strconv.Atoi(value); format > Format {
			err = fmt.Errorf("it has format %d, and this turnpost knows only up to format %d; install a newer turnpost", format, Format)
		}
	case "to", "subject":
	default:
		return false, nil
	}
	return true, err
}

// AddMessage files a message under the next number, and gives it back with its File.
func (w *Writer) AddMessage(m Message, zone *time.Location) (Message, error) {
	entries, err := w.list(InboxDir)
	if err != nil {
		return m, err
	}
	number := 1
	for _, entry := range entries {
		digits, _, _ := strings.Cut(entry.Name(), "-")
		if n, err := strconv.Atoi(digits); err == nil {
			number = max(number, n+1)
		}
	}
	m.From = strings.Join(strings.Fields(m.From), " ")
	sender := []rune(slug(m.From))
	m.File = fmt.Sprintf("%03d-%s.txt", number, string(sender[:min(len(sender), 24)]))
	m.Time = m.Time.UTC().Truncate(time.Second)
	when := strings.TrimSuffix(m.Time.In(zone).Format(time.DateTime), ":00")
	if back, err := adjudicator.Time(when, zone); err != nil || !back.Equal(m.Time) {
		when = m.Time.In(zone).Format(time.RFC3339) // the hour that comes twice when the clocks go back
	}
	private := map[bool]string{true: "yes", false: "no"}[m.Private]
	text := fmt.Appendf(nil, "From: %s\nTime: %s\nPrivate: %s\nFormat: %d\n\n%s\n", m.From, when, private, Format, strings.TrimRight(m.Text, "\n"))
	return m, w.write(path.Join(InboxDir, m.File), text)
}

// SetAside takes a message out of the inbox. Its file stays there, with .bak added to its name.
func (w *Writer) SetAside(m Message) error {
	name := path.Join(InboxDir, m.File)
	return w.rename(name, name+".bak")
}
