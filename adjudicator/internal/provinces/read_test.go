package provinces

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core/coretest"
)

func file(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// readings lists how a post of Vell's is read, with "?" for each line in doubt.
func readings(g *coretest.Table, text string) (all []string, doubts string) {
	for _, o := range g.Check("Vell", text).Orders {
		if o.Doubt != nil {
			o.Reading, doubts = "?", doubts+o.Source+": "+o.Doubt.Why+"\n"
		}
		all = append(all, o.Reading)
	}
	return all, doubts
}

func TestPostsAreRead(t *testing.T) {
	g := coretest.New(t, Ruleset, file(t, "testdata/reading.yaml"))
	for _, corpus := range []string{"posts.txt", "more-posts.txt"} {
		for _, entry := range strings.Split(file(t, "testdata/"+corpus), "\n--- ")[1:] {
			lines := strings.Split(strings.TrimSpace(entry), "\n")
			var text string
			var want []string
			for _, line := range lines[1:] {
				if reading, ok := strings.CutPrefix(line, "= "); ok || line == "?" {
					want = append(want, reading)
				} else {
					text += line + "\n"
				}
			}
			t.Run(lines[0], func(t *testing.T) {
				got, doubts := readings(g, text)
				if !cmp.Equal(want, got) {
					t.Errorf("%s got %q\nwant %q\n%s", text, got, want, doubts)
				}
				for _, reading := range without(want, "?") {
					if again, doubts := readings(g, reading); !cmp.Equal(again, []string{reading}) {
						t.Errorf("%q reads back as %q\n%s", reading, again, doubts)
					}
				}
			})
		}
	}
}
