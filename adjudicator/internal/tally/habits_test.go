package tally

import (
	"strings"
	"testing"
)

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
		{"+1 to several", list{"Ann: [b]Eat it[/b]", "Bo: [b]Hide[/b]", "Cy: [quote=Ann]Eat it[/quote][quote=Bo]Hide[/quote]+1 to both", "Di: +1 to Ann, -1 to Bo", "Ed: +1 to Ann and Bo"}, "Eat it = Ann Cy Di Ed | Hide = Bo Cy Ed -Di", nil},
		{"other ways to back", list{"Ann: [b]Eat it[/b]", "Bo: 1+", "Cy: +1 (ninja'd)", "Di: [quote=Ann]Eat it[/quote]Sure, let's do that.", "Ed: [quote=Ann]Eat it[/quote]This has my vote.", "Fy: I agree with Ann.", "Gus: Put me down for eating."}, "Eat it = Ann Bo Cy Di Ed Fy Gus", nil},
		{"a vote is only spoken of", list{"Ann: [b]Eat it[/b]", "Bo: I would +1 that if it were quiet.", "Cy: Consider my vote cast."}, "Eat it = Ann", list{"does not plainly cast", "does not plainly cast"}},
		{"+1 and a further step", list{"Ann: [b]Eat it[/b]", "Bo: +1\nAlso [b]grab the battery[/b]", "Cy: [quote=Ann]Eat it[/quote]+1 and good luck"}, "Eat it = Ann Cy | Eat it; Grab the battery = Bo", nil},
		{"+1 to a part", list{"Ann: [b]Eat it\nHide[/b]", "Bo: [quote=Ann]Hide[/quote]+1 to this part only"}, "Eat it; Hide = Ann | Hide = Bo", list{"look alike"}},
		{"+1 under a musing", list{"Ann: [b]Eat it[/b]", "Bo: Maybe we could dig a hole.", "Cy: +1"}, "Dig a hole = Bo Cy | Eat it = Ann", nil},
		{"bold that is no suggestion", list{"Ann: [b]This is amazing[/b]"}, "", nil},
		{"menu picks in words", list{"GM: A) Wolf\nB) Crow", "Ann: B, because it flies.", "Bo: I'd go with A", "Cy: Crow", "Di: A wolf would be silly.", "Ed: B) Crow", "Fy: Surely B is best."}, "Crow = Ann Cy Ed | Wolf = Bo", list{"does not plainly pick"}},
		{"a menu in prose", list{"GM: Will you (A) run or (B) hide?", "Ann: B", "Bo: B, surely.", "Cy: [X] B"}, "B = Ann Bo Cy", nil},
		{"a letter and no menu", list{"Ann: B"}, "", list{"none was found"}},
		{"a category left out above details", list{"Ann: [X][Go] Ruins\n-[X] Alone", "Bo: 【X】Ruins\n-[X] Alone"}, "[Go] Ruins; Alone = Ann Bo", nil},
		{"ampersand", list{"Ann: [X] Plan Salt and Iron\n-[X] Dig", "Bo: [X] Plan Salt & Iron"}, "Plan Salt and Iron: Dig = Ann Bo", nil},
		{"for and against a deed", list{"Ann: [b]Attack[/b]", "Bo: [b]Don't attack[/b]", "Cy: +1 to not attacking", "Di: +1 to attacking"}, "Attack = Ann Di | Don't attack = Bo Cy", nil},
		{"an uncommon verb", list{"Ann: Hotwire the truck.", "Bo: Sure why not +1", "Cy: Love the premise."}, "Hotwire the truck = Ann Bo", nil},
		{"two menus", list{"GM: A) Elf\nB) Dwarf\n1) Mage", "Ann: A1", "Bo: 1, A"}, "Elf; Mage = Ann Bo", nil},
		{"roundabout names", list{"Ann: [X] Plan Tide\n-[X] Dig", "Bo: [X] Plan Tide by Ann", "Cy: [X] Ann's plan", "Di: [X] Tide plan", "Ed: [X] What Ann said", "Fy: [quote=Ann][X] Plan Tide[/quote][X] This"}, "Plan Tide: Dig = Ann Bo Cy Di Ed Fy", nil},
		{"a slip in a plan's name", list{"Ann: [X] Plan Iron Tide\n-[X] Dig", "Bo: [X] Plan Iron Tied"}, "Plan Iron Tide: Dig = Ann | Plan Iron Tied = Bo", list{"look alike"}},
		{"nicknames", list{"King Zed: [b]Eat it[/b]", "Bo: [b]Hide[/b]", "Cy: +1 to Zed", "Di: +1 to KZ", "Annabelle: [quote=The Great Votebox]Hide - 2 (Bo, Anna)[/quote]"}, "Eat it = King Zed Cy Di | Hide = Bo Annabelle", nil},
		{"votebox with headings, unquoted", list{"Ann: Votebox:\nRusty (1): Ann", "Bo: [quote=Votebox]Name\nBolt (1): Bo\nAction\nEat (1): Bo[/quote]"}, "Rusty = Ann | [Name] Bolt = Bo | [Action] Eat = Bo", nil},
		{"broken boxes", list{"Ann: [X] Go north", "Bo: X Go north", "Cy: [X Go north", "Di: Go north [X]", "Ed: Eh, fine. [X] Go north, it seems safest", "Fy: [jk] Eat the GM"}, "Go north = Ann Bo Cy Di Ed", list{"no X"}},
		{"a change within the post", list{"Ann: [X] Run\nEDIT: changed my mind\n[X] Hide"}, "Hide = Ann", list{"then changes"}},
		{"plain lines approved", list{"Ann: [X] Run", "Bo: [X] Hide", "Cy: [X] Run [X] Hide"}, "Run = Ann Cy | Hide = Bo Cy", nil},
		{"a category left out", list{"Ann: [X][Name] Rusty\n[X][Goal] Eat", "Bo: [X] Rusty\n[X] Eat", "Cy: [X] Name: Rusty"}, "[Name] Rusty = Ann Bo Cy | [Goal] Eat = Ann Bo", nil},
		{"agreeing with an argument", list{"Ann: [X] Knock\nWe are no burglars.", "Bo: [quote=Ann]We are no burglars.[/quote]This."}, "Knock = Ann", list{"does not quote the vote"}},
		{"talk about voting", list{"Ann: Vote closes soon, right?", "Bo: Voting is hard.", "Cy: Plan Go is silly"}, "", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := Count(thread(t, c.posts...), Options{})
			if summary(r) != c.want {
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
