package tally

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A quest is a thread in testdata, with the count that a reader makes of it.
type quest struct {
	name      string
	posts     []string
	plans     []string // "word: Ann, Bo, -Cy"
	questions int
}

var postStart = regexp.MustCompile(`^(\w[\w ]*)> `)

func quests(text string) (all []quest) {
	for _, entry := range strings.Split(text, "\n--- ")[1:] {
		lines := strings.Split(strings.TrimSpace(entry), "\n")
		q := quest{name: lines[0]}
		for _, line := range lines[1:] {
			switch {
			case line == "?":
				q.questions++
			case strings.HasPrefix(line, "= "):
				q.plans = append(q.plans, line[2:])
			case postStart.MatchString(line):
				q.posts = append(q.posts, postStart.ReplaceAllString(line, "$1: "))
			default:
				q.posts[len(q.posts)-1] += "\n" + line
			}
		}
		all = append(all, q)
	}
	return all
}

func matches(p *Plan, want string) bool {
	word, voters, _ := strings.Cut(want, ": ")
	var got []string
	for _, v := range p.For {
		got = append(got, v.Name)
	}
	for _, v := range p.Against {
		got = append(got, "-"+v.Name)
	}
	return strings.Contains(strings.ToLower(p.Wording()), strings.ToLower(word)) &&
		slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.SplitSeq(voters, ", ")))
}

func TestOrdinaryThreads(t *testing.T) {
	files, _ := filepath.Glob("testdata/*threads.txt")
	if len(files) == 0 {
		t.Fatal("there are no threads in testdata")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range quests(string(text)) {
			t.Run(q.name, func(t *testing.T) {
				var asked []string
				r := Count(thread(t, q.posts...), Options{Ask: func(d Doubt) string {
					asked = append(asked, d.Text)
					return d.Choices[0]
				}})
				missing := slices.ContainsFunc(q.plans, func(want string) bool {
					return !slices.ContainsFunc(r.Plans, func(p *Plan) bool { return matches(p, want) })
				})
				if missing || len(r.Plans) != len(q.plans) || len(asked) != q.questions {
					t.Errorf("got %s\nwant %q\nasked %q\nnotes %q", summary(r), q.plans, asked, notes(r))
				}
			})
		}
	}
}

func TestEveryPosterIsAccountedFor(t *testing.T) {
	r := Count(thread(t, "GM: What now?", "Ann: More legs.", "Bo: [b]Run[/b]", "Bo: Any news?", "Cy: [] Hide"), Options{})
	if want := []Onlooker{{Voter{Name: "Ann", Post: "2"}, "More legs."}}; !slices.Equal(r.Onlookers, want) {
		t.Errorf("got %v, want %v", r.Onlookers, want)
	}
}
