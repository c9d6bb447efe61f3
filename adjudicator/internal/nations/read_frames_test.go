package nations

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// Orders of Veyland that do not depend on one another.
var framedOrders = []string{
	"Upgrade Kesh", "Build a Granary in Saltmere", "Research Steel Plate", "Recruit Spearmen in Kesh", "Move 2 Lancers from D3 to D4",
	"Defend B2", "Explore C2", "Open trade with Nör", "Parley with the Orrish", "Enact Harvest Drive", "Mine the iron at C2",
	"Stone Walls in Kesh", "The Lancers at B5 ride to C5", "We will research Crop Rotation", "Saltmere is to be upgraded",
	"Found Thornhold at D3", "Abandon Banking", "We become a republic", "Spearmen at D3 dig in",
}

// Lines that may be orders, but that cannot be read.
var framedRiddles = []string{
	"Do the thing with the wotsit at D4", "Lancers yoink the stuff at E2", "Drain the marsh at C3", "Attack the Orrish at E3 if they move first",
	"The Spearmen at C2 retreat to Kesh unless Nör agrees",
}

// A listStyle writes the lines of a post as a player might.
type listStyle struct{ before, item, after string } // item takes the number and the line

var listStyles = []listStyle{
	{"Orders:\n", "%.0s%s\n", ""},
	{"[b]Actions[/b]\n\n", "%.0s%s.\n\n", ""},
	{"", "%s. %s\n", ""},
	{"", "%s) %s\n\n", ""},
	{"", "Action %s: %s\n", ""},
	{"", "[b]Order %s[/b] - %s\n", ""},
	{"", "%.0s- %s\n", ""},
	{"", "%.0s%s\n", ""},
	{"Turn 4\n", "%.0s• %s\n", ""},
	{"This turn:\n", "%.0s* %s\n", ""},
	{"[list]", "%.0s[*]%s", "[/list]\n"},
	{"[spoiler=Orders]\n", "%.0s%s\n", "[/spoiler]\n"},
	{"[spoiler=Turn 4][spoiler=Our actions]", "%s. %s\n", "[/spoiler][/spoiler]\n"},
	{"[table]", "[tr][td]%s[/td][td]%s[/td][/tr]", "[/table]\n"},
	{"Orders: ", "%.0s%s. ", "\n"},
	{"Here is what I am doing:\n", "%.0s%s\n", ""},
	{"[code]\nORDERS\n", "%s. %s\n", "[/code]\n"},
}

// What may stand above or below a list, and holds no orders.
var surroundings = []string{
	"",
	"The thaw came late that year. The Queen counted the sacks in the cellars, and nobody dared to count the Queen.",
	"\"We shall never attack Orm,\" said the Marshal. His Lancers had ridden all winter, and he was tired of war.",
	"Sorry this is late, busy week. Great update!",
	"Resources: 24\nPopulation: 16\nGovernment: Monarchy",
	"[spoiler=Current forces]\nD3: 3 Spearmen, 2 Lancers\nKesh: 1 Spearmen\n[/spoiler]",
	"[spoiler=Next turn]\n- Research Rifling\n- Upgrade Saltmere\n[/spoiler]",
	"[quote=tin_kettle]1. Upgrade Orm\n2. Attack Veyland at D3[/quote]",
	"[s]Build a Market Hall in Kesh[/s]",
	"Treasury: 24 - 9 = 15",
	"EDIT: fixed a typo",
	"((Away until Friday.))",
	"Can Lancers attack after moving?",
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func framed(random *rand.Rand, lines []string) string {
	style := pick(random, listStyles)
	var post strings.Builder
	post.WriteString(pick(random, surroundings) + "\n\n" + style.before)
	for i, line := range lines {
		fmt.Fprintf(&post, style.item, fmt.Sprint(i+1), line)
	}
	return post.String() + style.after + "\n" + pick(random, surroundings)
}

func TestNoFrameLosesOrInventsAnOrder(t *testing.T) {
	t.Parallel()
	w, random := ashenCoast(t), rand.New(rand.NewPCG(3, 14))
	const posts = 400
	asked := 0
	for i := range posts {
		var lines []string
		for _, j := range random.Perm(len(framedOrders))[:2+random.IntN(2)] {
			lines = append(lines, framedOrders[j])
		}
		want := hear(t, w, "Veyland", "Orders:\n"+strings.Join(lines, "\n"))
		if len(want.readings) != len(lines) {
			t.Fatalf("%q were read as %q %v", lines, want.readings, want.doubts)
		}
		riddles := i % 2
		if riddles > 0 {
			lines = append(lines, pick(random, framedRiddles))
		}
		post := framed(random, lines)
		got := hear(t, w, "Veyland", post)
		if !isPartOf(got.readings, want.readings) || len(got.readings)+len(got.doubts) < len(lines) {
			t.Errorf("%q\n got %q %v", post, got.readings, got.doubts)
		} else if len(got.doubts) > riddles {
			asked++
			t.Logf("asked: %q\n got %q %v", post, got.readings, got.doubts)
		}
	}
	if asked > posts/20 {
		t.Errorf("%d of %d posts raised a needless question", asked, posts)
	}
}
