package desk

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

// A visit is one request, with the game that it is for.
type visit struct {
	desk *Desk
	w    http.ResponseWriter
	r    *http.Request

	shelved *game      // nil on the desk's own pages
	game    *week.Game // likewise
	broken  error      // the mistakes in game.yaml; with any, only game's Folder and YAML are of use

	streaming bool
}

type (
	page   func(*visit) error
	action func(*visit) (reply, error)
)

// A reply is a line of JSON for desk.js. Only the last of an answer has more than Progress.
type reply struct {
	Progress []int    `json:"progress,omitempty"` // pages read, and of how many
	Said     string   `json:"said,omitempty"`
	Fault    string   `json:"fault,omitempty"`
	Stale    bool     `json:"stale,omitempty"` // the page is out of date
	Details  []string `json:"details,omitempty"`
	Go       string   `json:"go,omitempty"` // another page to show
	Closed   bool     `json:"closed,omitempty"`
}

func said(format string, args ...any) reply { return reply{Said: fmt.Sprintf(format, args...)} }

// open reads the game afresh, since the commands or an editor may have changed it.
func (v *visit) open() error {
	id := v.r.PathValue("game")
	if id == "" {
		return nil
	}
	if v.shelved = v.desk.shelf.find(id); v.shelved == nil {
		return errors.New("this game is not open on the desk. Open it from the first page")
	}
	g, err := v.shelved.open(v.desk.options.Program)
	if g == nil || g.YAML == nil {
		return err
	}
	v.game, v.broken = g, err
	return nil
}

func (d *Desk) showing(p page) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{desk: d, w: w, r: r}
		err := v.open()
		if err == nil && v.broken != nil {
			err = textPage(v)
		} else if err == nil {
			err = p(v)
		}
		if err == nil {
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusUnprocessableEntity)
		if v.show("trouble", "This cannot be shown", err) != nil {
			fmt.Fprint(w, "This page cannot be shown.")
		}
	}
}

func (d *Desk) acting(a action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{desk: d, w: w, r: r}
		w.Header().Set("Content-Type", "application/x-ndjson")
		result, err := v.act(a)
		if stale, ok := errors.AsType[*week.StaleError](err); ok {
			result = reply{Fault: "Nothing was done, since this page was out of date. Look it over again:", Stale: true, Details: stale.Changes}
		} else if err != nil {
			result = reply{Fault: v.explain(err)}
		}
		// For a trial, not being understood is an answer like any other.
		if err != nil && !v.streaming && !strings.Contains(r.Pattern, "/try/") {
			w.WriteHeader(http.StatusConflict)
		}
		v.send(result)
	}
}

func (v *visit) act(a action) (reply, error) {
	if err := v.r.ParseMultipartForm(16 << 20); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return reply{}, errors.New("that could not be taken in. If it was a great many files, add fewer at a time")
	}
	if v.r.MultipartForm != nil {
		defer func() { _ = v.r.MultipartForm.RemoveAll() }()
	}
	if err := v.openToAct(); err != nil {
		return reply{}, err
	}
	return a(v)
}

// openToAct is open, but allows nothing with a broken game.yaml except to mend it.
func (v *visit) openToAct() error {
	err := v.open()
	if err == nil && v.broken != nil && !strings.HasSuffix(v.r.Pattern, "/text") {
		return &week.StaleError{Changes: []string{"game.yaml now has a mistake in it."}}
	}
	return err
}

func (v *visit) send(r reply) {
	_ = json.NewEncoder(v.w).Encode(r) // a browser that has gone needs no answer
}

// progress tells the page how far a reading has come.
func (v *visit) progress(done, total int) {
	v.streaming = true
	v.send(reply{Progress: []int{done, total}})
	_ = http.NewResponseController(v.w).Flush()
}

// locked runs an action under the game's lock. The desk's own actions wait for
// one another; against a command they fail at once, as commands do.
func locked(do func(*visit, *week.Sitting) (reply, error)) action {
	return func(v *visit) (reply, error) {
		v.shelved.turn.Lock()
		defer v.shelved.turn.Unlock()
		if err := v.openToAct(); err != nil { // again, for what was done during the wait
			return reply{}, err
		}
		s, err := v.game.Sit()
		if err != nil {
			return reply{}, err
		}
		defer s.Close()
		return do(v, s)
	}
}

// text is a field of the form as it was typed, with plain line ends.
func (v *visit) text(name string) string {
	return strings.ReplaceAll(v.r.FormValue(name), "\r\n", "\n")
}

func (v *visit) field(name string) string { return strings.TrimSpace(v.text(name)) }
func (v *visit) ticked(name string) bool  { return v.field(name) != "" }

// file is the text of a file sent with the form, or empty if none was.
func (v *visit) file(name string) (string, error) {
	f, header, err := v.r.FormFile(name)
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer f.Close()
	if header.Size > 16<<20 {
		return "", fmt.Errorf("%s is too large to be a message or a list of cookies", header.Filename)
	}
	data, err := io.ReadAll(f)
	if week.IsDocument(data) {
		return "", fmt.Errorf("%s is a word processor's document. Copy its text and paste that, or save it as plain text", header.Filename)
	}
	return post.Decode(data), err
}
