package provinces

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// readings lists how a post of Vell's is read, with "?" for each line in doubt.
func readings(g *coretest.Table, text string) (all []string, doubts string) {
	return coretest.Readings(g.Check("Vell", text).Orders)
}

// A sample is a post with its expected readings.
type sample struct {
	name, text string
	want       []string
}

func samples(corpus string) []sample {
	return lists.Map(strings.Split(corpus, "\n--- ")[1:], func(entry string) sample {
		lines := strings.Split(strings.TrimSpace(entry), "\n")
		s := sample{name: lines[0]}
		for _, line := range lines[1:] {
			if reading, ok := strings.CutPrefix(line, "= "); ok || line == "?" {
				s.want = append(s.want, reading)
			} else {
				s.text += line + "\n"
			}
		}
		return s
	})
}

// misread reports whether a post gave an order that was not meant, or lost one
// without a question.
func (s sample) misread(got []string) bool {
	invented := slices.ContainsFunc(got, func(reading string) bool { return reading != "?" && !slices.Contains(s.want, reading) })
	return invented || !slices.Contains(got, "?") && !slices.Equal(got, s.want)
}

// Each corpus must be read 95% right, with no post misread.
func TestPostsAreRead(t *testing.T) {
	g := coretest.New(t, Ruleset, coretest.File(t, "testdata/reading.yaml"))
	corpora, _ := filepath.Glob("testdata/*posts.txt")
	if len(corpora) == 0 {
		t.Fatal("there are no posts in testdata")
	}
	for _, corpus := range corpora {
		t.Run(filepath.Base(corpus), func(t *testing.T) {
			all := samples(coretest.File(t, corpus))
			var asked, misread int
			for _, s := range all {
				switch got, doubts := readings(g, s.text); {
				case s.misread(got):
					misread++
					t.Errorf("misread: %s got %q\nwant %q\n%s", s.text, got, s.want, doubts)
				case !slices.Equal(got, s.want):
					asked++
					t.Logf("asked about: %s got %q\n%s", s.text, got, doubts)
				}
				for _, reading := range lists.Without(s.want, "?") {
					if again, doubts := readings(g, reading); !slices.Equal(again, []string{reading}) {
						t.Errorf("%q reads back as %q\n%s", reading, again, doubts)
					}
				}
			}
			t.Logf("%d posts: %d right, %d needlessly asked about, %d misread", len(all), len(all)-asked-misread, asked, misread)
			if asked*20 > len(all) {
				t.Error("fewer than 95% are right")
			}
		})
	}
}
