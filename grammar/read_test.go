package grammar_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/grammar"
	"turnpost/parser/post"
)

func load(t testing.TB, file string) grammar.Vocabulary {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	v, err := grammar.LoadVocabulary(data)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func realm(t testing.TB) *grammar.Grammar {
	v := load(t, "realm.yaml")
	v.Columns, v.Turn = 10, 4
	v.Words = map[string]string{"yeet": "move", "ponies": "Lancers", "verily": "", "the ford": "D4"}
	for class, names := range map[grammar.Class][]string{
		"unit": {"Lancers", "Iron Guard"}, "building": {"Granary", "Stone Walls"},
		"town": {"Alden", "Alder", "King's Rest", "Kesh"}, "nation": {"Birch", "Ostmark", "Ostmark Free State"},
	} {
		for _, name := range names {
			v.Names = append(v.Names, grammar.Name{Meaning: grammar.Meaning{Class: class, Name: name, Foreign: class == "nation"}, Short: class == "unit"})
		}
	}
	return grammar.New(v)
}

func body(t testing.TB, bbcode string) post.Node {
	t.Helper()
	node, err := post.FromBBCode(bbcode)
	if err != nil {
		t.Fatal(err)
	}
	return node
}

// sketch writes a reading's clauses as "verb role:count name", with "?" for
// one that must go to the GM.
func sketch(r grammar.Reading) string {
	var clauses []string
	for _, line := range r.Lines {
		for _, c := range line.Clauses {
			if c.Why != "" {
				clauses = append(clauses, "?")
				continue
			}
			words := []string{string(c.Verb)}
			for _, p := range c.Phrases {
				word := strings.Join(p.Names(p.Class), "/")
				if p.Count != 0 && !p.Article {
					word = fmt.Sprint(p.Count, word)
				}
				if p.Role != grammar.Bare {
					word = string(p.Role) + ":" + word
				}
				if !p.Is(grammar.Unknown, grammar.Pronoun, grammar.Money) {
					words = append(words, word)
				}
			}
			clauses = append(clauses, strings.Join(words, " "))
		}
	}
	return strings.Join(clauses, "; ")
}

func TestRead(t *testing.T) {
	g := realm(t)
	for _, c := range []struct{ name, post, want string }{
		{"plain", "Move 2 Lancers from D3 to D4", "move 2Lancers from:D3 to:D4"},
		{"tile forms", "Orders:\nLancers c-7 -> (3, 8)\nLancers 3,7 > 4,7", "move Lancers C7 to:C8; move Lancers C7 to:D7"},
		{"nested quotes", "[quote][quote]Build a Granary in Kesh[/quote]Attack Birch[/quote]Bold of you.", ""},
		{"a pasted report", "[quote=GM]Birch: Build a Granary in Kesh - done.\nOrders:\n1. Attack Birch[/quote]", ""},
		{"an unknown command with no bullet", "Orders:\nAttack Birch\nWibble the frobs", "attack Birch; ?"},
		{"a condition as a heading", "Orders:\nIf Birch comes:\n- Raise Lancers", "?"},
		{"an order at the end of a very long sentence", strings.Repeat("the rain fell and ", 50) + "we will build a Granary in Kesh", "?"},
		{"an order beyond what is tagged", strings.Repeat("the rain fell and ", 300) + "we will build a Granary in Kesh", "?"},
		{"a very long sentence of story", strings.Repeat("the rain fell and ", 300) + "so it goes", ""},
		{"speech", `"We shall never attack Birch," said the queen.`, ""},
		{"list in a spoiler", "[spoiler=Orders][list][*]Attack Birch[*]Granary[/list][/spoiler]", "attack Birch; build Granary"},
		{"not understood", "Orders:\n1. Summon the kraken\n2. Wibble the frobs\n3. Attack Birch", "?; ?; attack Birch"},
		{"invisible characters", "\ufeffBuild\u00a0a Gra\u200bnary in King’s Rest", "build Granary at:King's Rest"},
		{"longest name", "Attack Ostmark Free State", "attack Ostmark Free State"},
		{"typo near two names", "Build a Granary in Alde", "build Granary at:Alden/Alder"},
		{"typo near one name", "Biuld a Granery in Kehs", "build Granary at:Kesh"},
		{"leading zeros", "Recruit 010 Lancers", "recruit 10Lancers"},
		{"dash bullet", "Recruitment\n-4 Lancers", "recruit 4Lancers"},
		{"zero", "Recruit 0 Lancers", "?"},
		{"negative", "Recruit -2 Lancers", "?"},
		{"huge", "Recruit 99999999999999999999 Lancers", "?"},
		{"own dice", "Orders:\nAttack Birch\nRolled 20", "attack Birch"},
		{"struck", "1. [s]Attack Birch[/s] EDIT: Attack Ostmark\n2. ~~Build a Granary~~", "attack Ostmark"},
		{"hidden", "[color=transparent]Attack Birch[/color]", "?"},
		{"hidden within a quote", "[quote][color=transparent]Attack Birch[/color][/quote]", ""},
		{"condition", "Orders:\nAttack Birch if they move first\nBuild a Granary, and if they come, raise Lancers", "?; build Granary; ?"},
		{"choice", "Build a Granary or Stone Walls", "?"},
		{"range", "Recruit two or three Lancers", "?"},
		{"negation", "Orders:\n- Do not attack Birch\n- Lancers to D4, not all of them", "?"},
		{"other turns", "Orders:\nAttack Birch\nNext turn we attack Ostmark\n\nT6: Build a Granary", "attack Birch"},
		{"question", "Can I move the Lancers to D4?", ""},
		{"purpose", "Build a Granary in Kesh so that Birch cannot starve us", "build Granary at:Kesh"},
		{"story beside a list", "The Lancers ride to Kesh. Dust rises. Birds sing.\n\nOrders:\nAttack Birch", "attack Birch"},
		{"story alone", "It was a cold spring. The Lancers ride to D4. Nobody waves.", "move Lancers to:D4"},
		{"another's doings", "Birch builds a Granary in Alder.", ""},
		{"roster", "Orders:\nAttack Birch\nForces\nD3: 2 Lancers\nTreasury\nGranary: -2", "attack Birch"},
		{"remark alters", "1. Build a Granary\n2. Attack Birch\n((make that Stone Walls, not a Granary))", "?; attack Birch"},
		{"harmless remark", "1. Attack Birch ((sorry!))\n((Lovely map, by the way.))", "attack Birch"},
		{"coined name", "Enact No More Raids\nPolicy: March to the Sea", "enact No More Raids; enact March to the Sea"},
		{"absorbed verb", "End the trade route with Birch", "cancel with:Birch"},
		{"subheading", "Orders\nKesh\n- Granary\n- Raise Lancers", "build Granary Kesh; recruit Lancers Kesh"},
		{"route heading", "Movement\nD3 to D4:\n-2 Lancers\n-1 Iron Guard", "move D3 to:D4 2Lancers 1Iron Guard"},
		{"table", "[table][tr][td]Unit[/td][td]From[/td][td]To[/td][/tr][tr][td]IG[/td][td]B2[/td][td]B3[/td][/tr][/table]", "move Iron Guard from:B2 to:B3"},
		{"group's words", "Verily we yeet the ponies to the ford", "move Lancers to:D4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := sketch(g.Read(body(t, c.post))); got != c.want {
				t.Errorf("%q\n got %q\nwant %q", c.post, got, c.want)
			}
		})
	}
}

func TestSharedNames(t *testing.T) {
	name := func(class grammar.Class, name string, foreign bool) grammar.Name {
		return grammar.Name{Meaning: grammar.Meaning{Class: class, Name: name, Foreign: foreign}}
	}
	all, mine := load(t, "realm.yaml"), load(t, "realm.yaml")
	all.Names = []grammar.Name{name("town", "Kesh", true), name("building", "Granary", false)}
	mine.Shared, mine.Names, mine.Omit = grammar.New(all), []grammar.Name{name("town", "Kesh", false)}, []grammar.Meaning{all.Names[0].Meaning}
	for _, text := range []string{"Build a Granary in Kesh", "Build a Granery in Kehs"} {
		phrases := grammar.New(mine).Read(body(t, text)).Lines[0].Clauses[0].Phrases
		if phrases[0].Name != "Granary" || phrases[1].Meaning != mine.Names[0].Meaning || len(phrases[1].Others) > 0 {
			t.Errorf("%q gave %+v", text, phrases)
		}
	}
}

func TestNumberedPlaces(t *testing.T) {
	g := grammar.New(load(t, "provinces.yaml"))
	for text, want := range map[string]string{
		"2 armies 12>14":             "move 2army 12 to:14",
		"2 armies 12-14":             "move 2army 12 to:14",
		"12 -> 13 x3":                "move 12 to:13 3",
		"2 from 5 attack 9 via 6":    "move 2 from:5 9 via:6",
		"Academy in 12, Rail 13":     "build Academy at:12 Railroad 13",
		"4 to 9:\n- 3 armies":        "move 4 to:9 3army",
		"Round 2: flank":             "flank 2",
		"1. Move to 14 three armies": "move to:14 3army",
	} {
		if got := sketch(g.ReadOrders(body(t, text))); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
	for text, want := range map[string]int{
		"12 > 13": 1,
		"Orders:\n- 2 armies 4 > 9\n\n2 armies 9 > 4": 2,
		"Shove 2 armies off 4 to 9":                   1,
		"Move the army that came last turn to 9":      1,
		"Last turn: move 2 armies to 9":               0,
		"The Academy in 12 is splendid.":              0,
		"Army Review, 1900":                           0,
	} {
		if got := g.Read(body(t, text)); len(got.Lines) != want {
			t.Errorf("%q outside any list gave %q, want %d lines", text, sketch(got), want)
		}
	}
	clause := g.ReadOrders(body(t, "Academy in 12, Rail 13")).Lines[0].Clauses[0]
	if parts := clause.Split(func(c grammar.Clause) bool { return len(c.Phrases) > 1 }); len(parts) != 2 || parts[1].Phrases[0].Name != "Railroad" {
		t.Errorf("Split gave %+v", parts)
	}
}

func TestWhatAPostSaysOfItself(t *testing.T) {
	g := realm(t)
	for text, want := range map[string]grammar.Reading{
		"Pass":                           {Passes: true},
		"No orders this week, I'm away.": {Passes: true},
		"No orders yet.":                 {},
		"The Lancers will not pass the mountains.":                                 {},
		"Ignore my orders from Monday, these replace them.\nOrders:\nAttack Birch": {Amends: grammar.Replaces, Listed: true},
		"Cancel my orders.":                                {Amends: grammar.Replaces},
		"Scrap my second order.\nAttack Birch":             {Amends: grammar.Unclear},
		"In addition to Tuesday's two:\n3. Attack Birch":   {Amends: grammar.Adds},
		"The captain chose to ignore the queen, as usual.": {},
	} {
		r := g.Read(body(t, text))
		if got := (grammar.Reading{Passes: r.Passes, Amends: r.Amends, Listed: r.Listed}); !cmp.Equal(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestLeftover(t *testing.T) {
	g := realm(t)
	for text, want := range map[string]string{
		"Build a sturdy Granary in Kesh (2), the people are hungry": "",
		"Build a Granary in Kesh at D4":                             `it is not clear how "at D4" fits in`,
		"Build a Granary in Kesh and a moat":                        `"moat" is not known in this game`,
	} {
		parts := g.Read(body(t, text)).Lines[0].Clauses[0].Parts()
		parts.Take("building")
		parts.Take("town", grammar.At)
		if got := parts.Leftover(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSheet(t *testing.T) {
	r := realm(t).Read(body(t, "New unit: Sky Guard\nType: aerial\nHP: 2\nAtk 1, Def 0\n\nAttack Birch"))
	if got, want := sketch(r), "design Sky Guard; attack Birch"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	if diff := cmp.Diff([]string{"New unit: Sky Guard", "Type: aerial", "HP: 2", "Atk 1, Def 0"}, r.Lines[0].Clauses[0].Sheet); diff != "" {
		t.Error(diff)
	}
}

func TestBadVocabulary(t *testing.T) {
	for text, want := range map[string]string{"verbz: []": "verbz", "tags: {glitter: [x]}": `there is no tag "glitter"`} {
		if _, err := grammar.LoadVocabulary([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"Orders:\n1. Move 2 Lancers from D3 to (4,5) [-2] ((make that 3))\n2-3: Build a level 2 \"Mill\", then attack Birch's town?",
		"[table][tr][td]Unit[/td][td]To[/td][/tr][tr][td]IG x2[/td][td]c-7[/td][/tr][/table][spoiler=Plans]~~Enact Bread~~[/spoiler]",
		"New unit: Ox\nHP: 2\nSplit D3:\n- 1 north\n\"Ride!\" said she. EDIT: ignore my orders, if not, pass",
		"4 to 9:\n-2 armies 12>14 x3 | Round 2: flank",
	} {
		f.Add(seed)
	}
	grammars := []*grammar.Grammar{realm(f), grammar.New(load(f, "provinces.yaml"))}
	f.Fuzz(func(t *testing.T, text string) {
		node, err := post.FromBBCode(text)
		if err != nil {
			return
		}
		for _, g := range grammars {
			for _, r := range []grammar.Reading{g.Read(node), g.ReadOrders(node)} {
				inText := func(s grammar.Span) bool { return 0 <= s.Start && s.Start <= s.End && s.End <= len(r.Text) }
				for _, line := range r.Lines {
					if !inText(line.Span) || len(line.Clauses) == 0 {
						t.Fatalf("bad line %+v", line)
					}
				}
				for _, passage := range r.Passages {
					if !inText(passage.Span) || passage.Words < 1 {
						t.Fatalf("bad passage %+v", passage)
					}
				}
			}
		}
	})
}

// shapes are repeated to make long posts.
var shapes = []struct{ name, text string }{
	{"story", story + "\n\n"},
	{"orders", "1. Move 2 Lancers from D3 to D4, then attack Birch (free)\n"},
	{"one sentence", "move the Lancers to D4 and "},
	{"one row", "Attack Birch. ((or not)) "},
	{"brackets", "(\"("},
	{"fillers", "new "},
	{"slots", "1. "},
	{"edits", "EDIT: cancel that. "},
}

func TestMemoryGrowsInStepWithLength(t *testing.T) {
	g := realm(t)
	allocated := func(text string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		g.Read(post.Node{Kind: post.Text, Text: text})
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for _, shape := range shapes {
		short := strings.Repeat(shape.text, 8<<10/len(shape.text))
		if growth := allocated(strings.Repeat(short, 4)) / allocated(short); growth > 7 {
			t.Errorf("%s: four times the length takes %.1f times the memory", shape.name, growth)
		}
	}
}

// BenchmarkRead reads posts of growing length. The MB/s stays level if the time
// is in step with the length.
func BenchmarkRead(b *testing.B) {
	g := realm(b)
	for _, shape := range shapes {
		for _, size := range []int{1 << 17, 1 << 19, 1 << 21} {
			node := post.Node{Kind: post.Text, Text: strings.Repeat(shape.text, size/len(shape.text))}
			b.Run(fmt.Sprintf("%s/%dKiB", shape.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(size))
				b.ReportAllocs()
				for b.Loop() {
					g.Read(node)
				}
			})
		}
	}
}
