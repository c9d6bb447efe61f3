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

func TestHabits(t *testing.T) {
	type list = []string
	for _, c := range []struct {
		name  string
		posts list
		want  string
		notes list // a part of each note, in order
	}{
		{"ticked boxes", list{"Ann: [x]Eat the truck", "Bo: [X] eat the TRUCK.", "Cy: [b][ x ] Eat  the [i]truck[/i][/b]", "Di: [✓] Eat the truck!", "Ed: (X) Eat the truck"}, "Eat the truck = Ann Bo Cy Di Ed", nil},
		{"sub-steps of irregular depth", list{"Ann: [X] Eat\n--[X] wheels first\n---[X] slowly", "Bo: [X] Eat\n-[X] Wheels first\n – [x] slowly"}, "Eat; wheels first; slowly = Ann Bo", nil},
		{"sub-steps in a list", list{"Ann: [X] Plan Go[list][*][X] run[*]hide[/list]", "Bo: [X] Plan Go\n- run\n- hide"}, "Plan Go: run; hide = Ann Bo", nil},
		{"named plan", list{"Ann: [X] Plan Quiet Gears\n-[X] Hide", "Bo: [X] Plan: quiet gears", "Cy: [x] Quiet Gears", "Di: [X] Hide"}, "Plan Quiet Gears: Hide = Ann Bo Cy Di", nil},
		{"a version is another plan", list{"Ann: [X] Plan Gears\n-[X] Hide", "Bo: [X] Plan Gears (v2)\n-[X] Run", "Cy: [X] Plan Gears v2"}, "Plan Gears (v2): Run = Bo Cy | Plan Gears: Hide = Ann", list{"look alike"}},
		{"a name is not taken over", list{"Ann: [X] Plan Go\n-[X] Hide", "Bo: [X] Plan Go\n-[X] Run", "Cy: [X] Plan Go"}, "Plan Go: Hide = Ann Cy | Plan Go: Run = Bo", list{"look alike"}},
		{"a plan named before it is written", list{"Bo: [X] Plan Go", "Ann: [X] Plan Go\n-[X] Hide"}, "Plan Go: Hide = Bo Ann", nil},
		{"plan name as a label", list{"Ann: [X] Plan Go\n[X] Hide\n[X] Wait", "Bo: [X] Plan Go"}, "Plan Go: Hide; Wait = Ann Bo", nil},
		{"two plans approved", list{"Ann: [X] Plan One\n-[X] Hide", "Bo: [X] Plan Two\n-[X] Run", "Cy: [X] Plan One\n[X] Plan Two"}, "Plan One: Hide = Ann Cy | Plan Two: Run = Bo Cy", nil},
		{"categories", list{"Ann: [X][Build] Claws\n[X][Move] North", "Bo: [build][X] Claws\n[X] [Move] South", "Bo: [X][Move] North"}, "[Build] Claws = Ann Bo | [Move] North = Ann Bo", list{"later vote"}},
		{"repeat suffix", list{"Ann: [X] Claws\n[X] Claws x2", "Bo: [X] Claws x2", "Cy: [X] Claws x3"}, "Claws x2 = Ann Bo | Claws x3 = Cy", nil},
		{"costs with stray +1s", list{"Ann: [X] Run", "Bo: [X] Antenna (-2 Scrap, +1 Com)\n+1 Com is worth it", "Cy: [X] Antenna", "Di: It gives +1 Com, you know."}, "Antenna (-2 Scrap, +1 Com) = Bo Cy | Run = Ann", nil},
		{"headings and argument", list{"Ann: I think so.\n[b]Military[/b]\n[X] Claws\nEconomy\n[X] Mine\nThat is all.", "Bo: [X] Claws\n[X] Mine"}, "Claws; Mine = Ann Bo", nil},
		{"draft", list{"Ann: [] Plan Maybe\n-[X] Hide", "Bo: [ ] Run"}, "", list{"only a draft", "only a draft"}},
		{"changed vote", list{"Ann: [X] Run", "Bo: [X] Plan Claws\n-[X] Grow them", "Ann: Moving over to the claw plan."}, "Plan Claws: Grow them = Ann Bo", list{"later vote"}},
		{"changed in words", list{"Ann: Plan Ambush: close in and bite", "Bo: I say we run", "Cy: +1 Ambush", "Cy: Changing my vote to Run"}, "Run = Bo Cy | Plan Ambush: close in and bite = Ann", list{"later vote"}},
		{"withdrawn", list{"Ann: [X] Run", "Bo: [X] Run", "Cy: [X] Run", "Ann: Unvote", "Bo: Hm. I withdraw my vote."}, "Run = Cy", list{"withdrawn", "withdrawn"}},
		{"struck out", list{"Ann: [s][X] Run[/s]\nEDIT: [X] Hide"}, "Hide = Ann", list{"struck out"}},
		{"the GM's option pasted whole", list{"GM: [] Claws: sharp, and cheap to grow\n[] Write-in", "Ann: [X] Claws: sharp, and cheap to grow", "Bo: [X] Claws", "Cy: [X] Write-in: Hide", "Di: [X] Hide"}, "Claws: sharp, and cheap to grow = Ann Bo | Write-in: Hide = Cy Di", nil},
		{"lettered menu", list{"GM: A) Eat the truck\nB) Hide", "Ann: B", "Bo: [X] b", "Cy: Option A.", "Di: I vote for B"}, "Hide = Ann Bo Di | Eat the truck = Cy", nil},
		{"condition", list{"Ann: [X] Scout\n-[X] If seen, hide"}, "Scout; If seen, hide = Ann", nil},
		{"quoted vote", list{"Ann: [X] Run", "Bo: [quote=Ann][X] Run[/quote]Bold of you."}, "Run = Ann", list{"only quoted"}},
		{"the GM repeats the winner", list{"GM: [X] Run\nYou run."}, "", list{"GM does not vote"}},
		{"aye and nay", list{"GM: 3. Dig\n4. Build\n5. Burn", "Ann: Aye to 3 and 4, nay to 5"}, "Dig = Ann | Build = Ann | Burn = -Ann", nil},
		{"aye without a menu", list{"Ann: Aye to 3"}, "", list{"no plan or voter"}},
		{"vote for a voter", list{"Ann: [X] Run", "Bo: [X] ann", "Cy: [X] @Bo", "Di: [X] Plan Cy", "Ed: +1 to Ann's idea"}, "Run = Ann Bo Cy Di Ed", nil},
		{"the voter then changes", list{"Ann: [X] Run", "Bo: [X] Ann", "Ann: [X] Hide"}, "Run = Bo | Hide = Ann", list{"moved from", "later vote"}},
		{"a voter who has not voted", list{"Ann: Hello.", "Bo: [X] Ann"}, "", list{"no vote to follow"}},
		{"loop", list{"Ann: [X] Bo", "Bo: [X] Cy", "Cy: [X] Ann", "Di: [X] Run"}, "Run = Di", list{"Ann → Bo → Cy → Ann", "no plan", "no plan", "no plan"}},
		{"+1 under a quote", list{"Ann: [b]Eat the truck[/b]", "Bo: [b]Hide in the barn[/b]", "Cy: [quote=Ann]Eat the truck[/quote]+1", "Di: [quote=\"Cy, post: 3\"]+1[/quote]Sounds good, +1"}, "Eat the truck = Ann Cy Di | Hide in the barn = Bo", nil},
		{"+1 to plain prose", list{"Ann: The barn might suit us.", "Bo: [quote=Ann]The barn might suit us.[/quote]\n+1"}, "The barn might suit us. = Ann Bo", nil},
		{"bare +1", list{"Ann: [X] Run", "Bo: We could, but [b]hide[/b] is my pick.", "Cy: Nice weather.", "Di: +1", "Ed: +100!"}, "Hide = Bo Di Ed | Run = Ann", nil},
		{"bare +1 with nothing above", list{"Ann: +1"}, "", list{"no suggestion above"}},
		{"bare +1 under a vote for an older plan", list{"Ann: [X] Run", "Bo: [X] Hide", "Cy: +1 to Ann", "Di: +1"}, "Run = Ann Cy | Hide = Bo Di", list{"nearest suggestion"}},
		{"seconded and this", list{"Ann: [X] Run", "Bo: Seconded.", "Cy: [quote=Ann][X] Run[/quote]This.", "Di: ^ this"}, "Run = Ann Bo Cy Di", nil},
		{"this under a remark", list{"Ann: The GM is cruel.", "Bo: [quote=Ann]The GM is cruel.[/quote]This. So cruel."}, "", nil},
		{"+1, but", list{"Ann: [X] Run", "Bo: +1, but grab the battery first", "Cy: +1 to Bo"}, "Run; but grab the battery first = Bo Cy | Run = Ann", nil},
		{"+1 with a mere misgiving", list{"Ann: [X] Run", "Bo: +1, but I doubt it works"}, "Run = Ann Bo", nil},
		{"-1", list{"Ann: [X] Run", "Bo: [X] Hide", "Cy: [quote=Ann][X] Run[/quote]-1", "Cy: -1 to Run", "Di: -1 Scrap is all it costs"}, "Hide = Bo | Run = Ann -Cy", nil},
		{"-1 and a plan of one's own", list{"Ann: [b]Run away[/b]", "Bo: -1. [b]Hide instead[/b]"}, "Hide instead = Bo | Run away = Ann -Bo", nil},
		{"votebox copies lose names", list{"Ann: [quote=Votebox]Eat the truck (1): Ann[/quote]", "Bo: [quote=Votebox]Eat the truck (2): Ann, Bo[/quote]", "Cy: [quote=Votebox]Eat the truck (1): Ann\nHide: (1) Cy[/quote]"}, "Eat the truck = Ann Bo | Hide = Cy", nil},
		{"votebox labels a suggestion", list{"Ann: [b]Eat that lovely truck now[/b]", "Bo: [quote][b]Votebox[/b]\n(2) Truck: Ann, Bo[/quote]"}, "Eat that lovely truck now = Ann Bo", nil},
		{"votebox with a stranger", list{"Bo: [quote=Votebox]Hide (2): Zed, Bo[/quote]"}, "Hide = Bo", list{"Zed is listed"}},
		{"quoted votebox", list{"Ann: [quote=Votebox]Hide (1): Ann[/quote]", "Ann: Unvote", "Ann: [quote=Ann][quote=Votebox]Hide (1): Ann[/quote][/quote]Silly me."}, "", list{"withdrawn"}},
		{"spelling", list{"Ann: [X] Atack the armoured truk", "Bo: [X] Attack the armored truck", "Cy: [X] Attack the armored truck"}, "Attack the armored truck = Ann Bo Cy", list{"spelt two ways"}},
		{"other words are not slips", list{"Ann: [X] Fight", "Bo: [X] Flight", "Cy: [X] Move 5", "Di: [X] Move -5", "Ed: [X] Move 6"}, "Fight = Ann | Flight = Bo | Move 5 = Cy | Move -5 = Di | Move 6 = Ed", list{"look alike"}},
		{"lookalikes", list{"Ann: [X] Eat the truck", "Bo: [X] Eat the trunk", "Cy: [X] Eat the guard", "Di: [X] Don't eat the guard"}, "Eat the truck = Ann | Eat the trunk = Bo | Eat the guard = Cy | Don't eat the guard = Di", list{"look alike"}},
		{"box in mid-sentence", list{"Ann: If it were [X] Run I would agree."}, "", list{"does not start the line"}},
		{"a posted tally", list{"Ann: [X] Run", "Bo: Vote Tally\n[X] Run\nNo. of Votes: 1"}, "Run = Ann", list{"tally of other"}},
		{"ranked", list{"Ann: [1] Run\n[2] Hide"}, "Run = Ann", list{"first choice"}},
		{"spoilers and code", list{"Ann: [spoiler=Vote][X] Run[/spoiler]", "Bo: [X] Run\n[spoiler][X] Hide[/spoiler]", "Cy: [code][X] Hide[/code]"}, "Run = Ann Bo", list{"spoiler", "code block"}},
		{"talk does not displace a vote", list{"Ann: [X] Run", "Ann: Let's hope so. [b]Watch this space[/b]"}, "Run = Ann", list{"already voted"}},
		{"talk about voting", list{"Ann: Vote closes soon, right?", "Bo: Voting is hard.", "Cy: Plan Go is silly"}, "", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := Count(thread(t, c.posts...), Options{})
			if diff := cmp.Diff(c.want, summary(r)); diff != "" {
				t.Errorf("got %s\nwant %s", summary(r), c.want)
			}
			got := notes(r)
			for i, part := range c.notes {
				if i >= len(got) || !strings.Contains(got[i], part) {
					t.Errorf("note %d should mention %q: %q", i+1, part, got)
				}
			}
			if len(got) > len(c.notes) {
				t.Errorf("needless notes: %q", got[len(c.notes):])
			}
		})
	}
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
