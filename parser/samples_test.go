package parser_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/parser"
)

// shared is the path of sample data that is not part of the project.
func shared(t testing.TB, path string) string {
	t.Helper()
	path = filepath.Join("..", "..", "shared", path)
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("TURNPOST_FULL_TESTS") == "1" {
			t.Fatal(err)
		}
		t.Skip("the sample pages of real forums are not here:", err)
	}
	return path
}

type samplePage struct {
	Engine  string
	HasNext bool `json:"has_next_page"`
	Posts   []samplePost
}

type samplePost struct{ ID, Author, Posted, Edited string }

func TestPagesOfRealForums(t *testing.T) {
	answers, _ := filepath.Glob(filepath.Join(shared(t, "forums/pages"), "*", "*.expected.json"))
	if len(answers) == 0 {
		t.Fatal("no pages found")
	}
	for _, answer := range answers {
		stem := strings.TrimSuffix(answer, ".expected.json")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			var want samplePage
			if data, err := os.ReadFile(answer); err != nil || json.Unmarshal(data, &want) != nil {
				t.Fatal("unreadable answer", err)
			}
			for i, p := range want.Posts {
				want.Posts[i].Posted, want.Posts[i].Edited = inUTC(p.Posted), inUTC(p.Edited)
			}
			file := stem + ".html"
			if _, err := os.Stat(file); err != nil {
				file = stem + ".json"
			}
			thread, err := parser.Read(t.Context(), []string{file}, parser.Options{Zone: time.UTC})
			if err != nil {
				t.Fatal(err)
			}
			got := samplePage{Engine: thread.Engine, HasNext: thread.HasNextPage}
			for _, p := range thread.Posts {
				got.Posts = append(got.Posts, samplePost{p.ID, p.Author, stamp(p.Posted), stamp(p.Edited)})
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
			if strings.HasSuffix(thread.ID, ":") {
				t.Error("the thread has no id")
			}
		})
	}
}

// inUTC rewrites a time of the answers, where one with no zone is in UTC.
func inUTC(text string) string {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t, _ = time.Parse(time.RFC3339, text+"Z")
	}
	return stamp(t)
}

func stamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime)
}
