package tally

import (
	"fmt"
	"math/rand"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/parser/post"
)

var opened = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

// thread makes posts of lines such as "Ann: [X] Run", a minute apart, with ids from 1.
func thread(t testing.TB, messages ...string) []Post {
	t.Helper()
	var posts []Post
	for i, message := range messages {
		author, text, _ := strings.Cut(message, ": ")
		body, err := post.FromBBCode(text)
		if err != nil {
			t.Fatal(err)
		}
		posts = append(posts, Post{Post: post.Post{ID: strconv.Itoa(i + 1), Author: author, Posted: opened.Add(time.Duration(i) * time.Minute), Body: body}, GM: author == "GM"})
	}
	return posts
}

// summary is a result on one line: "Run = Ann Bo -Cy | Hide = Di".
func summary(r *Result) string {
	var plans []string
	for _, p := range r.Plans {
		text := strings.TrimSpace(bracketed(p.Category)+" "+p.Wording()) + " ="
		for _, v := range p.For {
			text += " " + v.Name
		}
		for _, v := range p.Against {
			text += " -" + v.Name
		}
		plans = append(plans, text)
	}
	return strings.Join(plans, " | ")
}

func notes(r *Result) []string {
	all := append([]string{}, r.Remarks...)
	for _, d := range r.Doubts {
		all = append(all, d.Text)
	}
	for _, u := range r.Uncounted {
		all = append(all, u.Sentence())
	}
	return all
}

func answering(kind, answer string) Options {
	return Options{Once: true, Ask: func(d Doubt) string {
		if d.Kind == kind {
			return answer
		}
		return d.Choices[0]
	}}
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		kind, answer, want string
		posts              []string
	}{
		{"lookalike", "merge", "Shoot the guard = Ann Bo", []string{"Ann: [X] Shoot the guard", "Bo: [X] Shoot at that guard"}},
		{"changed", "follow", "Hide = Ann Bo", []string{"Ann: [X] Run", "Bo: [X] Ann", "Ann: [X] Hide"}},
		{"several", "Hide", "Hide = Bo Cy | Run = Ann", []string{"Ann: [X] Run", "Bo: [X] Hide", "Cy: [X] Ann\n[X] Bo"}},
		{"", "", "Run = Ann | Hide = Bo", []string{"Ann: [X] Run", "Bo: [X] Hide", "Cy: [X] Ann\n[X] Bo"}},
		{"unclear", "Run", "Run = Ann Bo", []string{"Ann: [X] Run", "Bo: +1 to legging it"}},
	} {
		if got := summary(Count(thread(t, c.posts...), answering(c.kind, c.answer))); got != c.want {
			t.Errorf("%s answered %q: got %s, want %s", c.kind, c.answer, got, c.want)
		}
	}
}

func TestLineByLine(t *testing.T) {
	r := Count(thread(t, "GM: Pick two.\n[] Claws\n[] Wings\n[] Fur", "Ann: [X] Claws\n[X] Wings", "Bo: [X] Wings\n[X] Claws", "Cy: [X] Fur\n[X] Claws"), Options{})
	var got []string
	for _, l := range r.Lines {
		got = append(got, fmt.Sprint(l.Text, " ", len(l.For)))
	}
	if diff := cmp.Diff([]string{"Claws 3", "Wings 2", "Fur 1"}, got); diff != "" || summary(r) != "Claws; Wings = Ann Bo | Claws; Fur = Cy" {
		t.Errorf("%s\n%s", summary(r), diff)
	}
}

func TestEdits(t *testing.T) {
	posts := thread(t, "Ann: [X] Plan Go\n-[X] Bite", "Bo: [X] Plan Go", "Ann: [X] Wait")
	posts[0].Time = opened.Add(time.Hour)
	r := Count(posts, Options{})
	if got := summary(r); got != "Plan Go: Bite = Ann Bo" || len(r.Doubts) != 1 || r.Doubts[0].Kind != "edited" {
		t.Errorf("with no earlier copy: %s, %v", got, r.Doubts)
	}
	posts[0].Earlier = []post.Post{thread(t, "Ann: [X] Plan Go\n-[X] Hide")[0].Post}
	for answer, want := range map[string]string{
		"before": "Plan Go (before the edit): Hide = Bo | Plan Go: Bite = Ann",
		"now":    "Plan Go: Bite = Ann Bo",
		"drop":   "Plan Go: Bite = Ann",
	} {
		if got := summary(Count(posts, answering("edited", answer))); got != want {
			t.Errorf("answered %s: got %s, want %s", answer, got, want)
		}
	}
	posts[0].Earlier = []post.Post{thread(t, "Ann: Some thoughts.\n[X] Plan Go\n-[X] bite")[0].Post}
	if r := Count(posts, Options{}); len(r.Doubts) > 0 {
		t.Errorf("an edit that leaves the plan alone was raised: %v", r.Doubts)
	}
}

func TestRenamedMemberVotesOnce(t *testing.T) {
	posts := thread(t, "Ann: [X] Run", "Annie: [X] Hide")
	posts[0].AuthorID, posts[1].AuthorID = "7", "7"
	if got := summary(Count(posts, Options{})); got != "Hide = Annie" {
		t.Errorf("got %s", got)
	}
}

// crowd makes a thread of plans and of votes for them in every form, and says how many each should get.
func crowd(votes, plans int, random *rand.Rand) (messages []string, want map[string]int) {
	want = map[string]int{}
	word := func() string {
		letters := make([]byte, 9)
		for i := range letters {
			letters[i] = byte('a' + random.Intn(26))
		}
		return string(letters)
	}
	var names, texts []string
	for i := range votes {
		n := i
		text := ""
		if i < plans {
			names = append(names, word())
			texts = append(texts, fmt.Sprintf("[X] Plan %s\n-[X] Attack the %s\n--[X] then hide in the %s", names[i], word(), word()))
			text = texts[i]
		} else {
			n = random.Intn(plans)
			text = []string{
				"[X] Plan " + names[n], fmt.Sprintf("[x] voter%d", n), "+1 to " + names[n], "Good enough for me.\n" + texts[n],
				fmt.Sprintf("[quote=\"voter%d, post: %d\"]%s[/quote]+1", n, n+1, texts[n]),
			}[random.Intn(5)]
		}
		messages = append(messages, fmt.Sprintf("voter%d: %s", i, text))
		want[names[n]]++
	}
	return messages, want
}

func TestEveryFormReachesItsPlan(t *testing.T) {
	for seed := range int64(10) {
		messages, want := crowd(120, 12, rand.New(rand.NewSource(seed)))
		got := map[string]int{}
		for _, p := range Count(thread(t, messages...), Options{}).Plans {
			got[p.Name] = p.Votes()
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}

func FuzzCount(f *testing.F) {
	f.Add("[X] Plan Go\n-[X] Bo", "[quote=Ann]x[/quote]+1, but no", "[quote=Votebox]Go (2): Ann, Cy[/quote]")
	f.Add("[X] Cy", "-1 to Ann", "Aye to 3. I say we run")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		if len(a+b+c) > 600 {
			t.Skip()
		}
		r := Count(thread(t, "GM: "+c, "Ann: "+a, "Bo: "+b, "Cy: "+c, "Ann: "+b), Options{Once: true})
		r.Sections()
		for _, p := range r.Plans {
			if p.Name == "" && len(p.Steps) == 0 {
				t.Errorf("a plan has no words: %+v", p)
			}
		}
	})
}

func BenchmarkCount(b *testing.B) {
	for _, votes := range []int{500, 5000} {
		b.Run(fmt.Sprintf("%d votes over %d plans", votes, votes/10), func(b *testing.B) {
			messages, _ := crowd(votes, votes/10, rand.New(rand.NewSource(1)))
			posts := thread(b, messages...)
			b.ReportAllocs()
			for b.Loop() {
				Count(posts, Options{})
			}
		})
	}
}
