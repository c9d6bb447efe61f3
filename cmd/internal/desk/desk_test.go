package desk

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"turnpost/cmd/internal/forumtest"
	"turnpost/cmd/internal/week"
)

// The games of these tests opened on a Monday, and it is now an hour past their Sunday deadline.
var (
	monday  = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	program = week.Program{Version: "test", Now: func() time.Time { return monday.Add(6*24*time.Hour + 12*time.Hour) }}
)

// A bench is a desk that is being served, as a browser at some address of it would use it.
type bench struct {
	*testing.T
	desk   *Desk
	origin string
	at     string // what names are relative to
	dir    string
	forum  *forumtest.Forum
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T) *bench {
	t.Helper()
	home := t.TempDir()
	d := must(Listen(Options{Program: program, Games: filepath.Join(home, "games"), Recent: filepath.Join(home, "recent.json")}))
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- d.Serve(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return &bench{T: t, desk: d, origin: "http://" + d.listener.Addr().String(), at: d.Address(home)}
}

// serveGame opens the starter game of nations, on a forum where one player has posted.
func serveGame(t *testing.T) *bench {
	t.Helper()
	b := serve(t)
	b.dir, b.forum = t.TempDir(), forumtest.New(1, 2)
	t.Cleanup(b.forum.Close)
	b.forum.Post("Keeper", monday.Add(time.Hour), "The game is on.")
	b.forum.Post("First player", monday.Add(2*time.Hour), "Orders:\n1. Build a Granary in Highhall\n2. Move the Riders to C3")
	must(week.Init(b.dir, week.Start{Rules: "nations", Name: "The Test", GM: "Keeper", Thread: b.forum.URL(), Opens: "2026-03-02 09:00", Deadline: "2026-03-08 20:00"}, program))
	b.at = b.desk.Address(b.dir)
	b.succeed("do/fetch")
	return b
}

func (b *bench) game() *week.Game { return must(week.Open(b.dir, program)) }

func (b *bench) address(name string) string {
	return must(must(url.Parse(b.at)).Parse(name)).String()
}

func (b *bench) send(r *http.Request) (*http.Response, []byte) {
	r.Close = true
	response := must(http.DefaultClient.Do(r))
	defer response.Body.Close()
	return response, must(io.ReadAll(response.Body))
}

func (b *bench) page(name string) *goquery.Document {
	b.Helper()
	response, body := b.send(must(http.NewRequest(http.MethodGet, b.address(name), nil)))
	if response.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s\n%s", name, response.Status, body)
	}
	return must(goquery.NewDocumentFromReader(bytes.NewReader(body)))
}

// form is a post of names and values. A name such as "pages=a.html" sends a file.
func (b *bench) form(name string, pairs ...string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		if field, file, ok := strings.Cut(pairs[i], "="); ok {
			must(io.WriteString(must(form.CreateFormFile(field, file)), pairs[i+1]))
		} else {
			must(io.WriteString(must(form.CreateFormField(field)), pairs[i+1]))
		}
	}
	must(0, form.Close())
	r := must(http.NewRequest(http.MethodPost, b.address(name), &body))
	r.Header.Set("Content-Type", form.FormDataContentType())
	r.Header.Set("Origin", b.origin)
	return r
}

func (b *bench) replies(name string, pairs ...string) (all []reply) {
	_, body := b.send(b.form(name, pairs...))
	for line := range bytes.Lines(body) {
		var r reply
		if err := json.Unmarshal(line, &r); err != nil {
			r.Fault = string(line)
		}
		all = append(all, r)
	}
	return all
}

func (b *bench) post(name string, pairs ...string) reply {
	all := b.replies(name, pairs...)
	return all[len(all)-1]
}

func (b *bench) succeed(name string, pairs ...string) reply {
	b.Helper()
	r := b.post(name, pairs...)
	if r.Fault != "" {
		b.Fatalf("%s: %s %v", name, r.Fault, r.Details)
	}
	return r
}

// refuse wants an action to fail, in these words.
func (b *bench) refuse(words, name string, pairs ...string) {
	b.Helper()
	if r := b.post(name, pairs...); r.Fault == "" || !strings.Contains(r.Fault+strings.Join(r.Details, " "), words) {
		b.Errorf("%s gave %+v, and should have failed with %q", name, r, words)
	}
}

// follow does something that leads to another page, and goes there.
func (b *bench) follow(name string, pairs ...string) {
	b.Helper()
	b.at = b.address(b.succeed(name, pairs...).Go)
}

func (b *bench) value(page, selector string) string {
	b.Helper()
	return b.page(page).Find(selector).AttrOr("value", "")
}

func (b *bench) stamp() string   { return b.value("review", "#stamp") }
func (b *bench) version() string { return b.value("text", "[name=version]") }
func (b *bench) turns() int      { return len(must(b.game().Folder.Turns())) }

func (b *bench) shows(page, selector, words string) {
	b.Helper()
	if text := b.page(page).Find(selector).Text(); !strings.Contains(text, words) {
		b.Errorf("%s of %s lacks %q:\n%s", selector, page, words, text)
	}
}
