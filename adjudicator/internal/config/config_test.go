package config_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/config"
)

type nation struct {
	Name    string   `yaml:"name"`
	Players []string `yaml:"players" also:"player"`
	Colour  string   `yaml:"colour"  also:"color"`
	Stock   int      `yaml:"stock"   min:"0"`
}

type unit struct {
	Name string `yaml:"name"`
	Cost int    `yaml:"cost"`
	HP   int    `yaml:"hp"`
}

type game struct {
	TurnLength string            `yaml:"turn_length"`
	Grid       string            `yaml:"grid" enum:"square,hex"`
	Diagonal   bool              `yaml:"diagonal"`
	Deposits   map[string]string `yaml:"deposits"`
	Rows       string            `yaml:"rows"`
	Units      []unit            `yaml:"units" merge:"name"`
	Nations    []nation          `yaml:"nations"`
}

const clean = `turn_length: 1 week   # a comment
grid: hex
diagonal: true
deposits: {C2: iron}
rows: |
  ..#
  #.~
nations:
  - name: "No"
    players: ["[GH] Drone", Åsa]
    colour: "#2f6fb5"
    stock: 10
`

func load(src string) error {
	var g game
	return config.Load("game.yaml", []byte(src), &g)
}

func utf16LE(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestSlipsOfFormChangeNothing(t *testing.T) {
	want := game{TurnLength: "1 week", Grid: "hex", Diagonal: true, Deposits: map[string]string{"C2": "iron"}, Rows: "..#\n#.~\n",
		Nations: []nation{{"No", []string{"[GH] Drone", "Åsa"}, "#2f6fb5", 10}}}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, src := range map[string]string{
		"clean":             clean,
		"byte-order mark":   "\ufeff" + clean,
		"UTF-16":            utf16LE(swap("\n", "\r\n")),
		"Windows-1252":      swap("Å", "\xc5"),
		"Windows line ends": swap("\n", "\r\n"),
		"tab after a colon": swap("grid: ", "grid:\t"),
		"no-break space":    swap("grid: ", "grid:\u00a0"),
		"curly quotes":      swap(`"No"`, "“No”", `"[GH] Drone"`, "‘[GH] Drone’", `"#2f6fb5"`, "“#2f6fb5”"),
		"letter case":       swap("turn_length", "Turn Length", "hex", "HEX", "true", "Yes", "colour", "Color"),
		"unquoted":          swap(`"`, ""),
		"unquoted list":     swap(` ["[GH] Drone", Åsa]`, "\n      - [GH] Drone\n      - Åsa"),
		"leading zero":      swap("10", "010"),
		"document marker":   "---\n" + clean,
		"split accents":     swap("Å", "A\u030a"),
		"code fence":        "```yaml\n" + clean + "```\n",
		"dash from Word":    swap("  - ", "  – "),
	} {
		t.Run(name, func(t *testing.T) {
			var got game
			if err := config.Load("game.yaml", []byte(src), &got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for src, want := range map[string]string{
		"grid: hex\ndiagnal: true":             `game.yaml:2: unknown key "diagnal"; did you mean "diagonal"?`,
		"grid: hex\n\nGrid: square":            `game.yaml:3: "Grid" is given twice, here and on line 1; keep one`,
		"nations:\n  - name: Squad #2":         "game.yaml:2: YAML drops everything from the # on, as a comment; put the text in quotes or, if it is a comment, a space after the #",
		"grid: hexx":                           `game.yaml:1: grid: "hexx" is not allowed; did you mean "hex"?`,
		"diagonal: maybe":                      `game.yaml:1: diagonal: "maybe" should be true or false`,
		"nations:\n\t- name: A":                "game.yaml:2: this line is indented with a tab, which YAML does not allow; use spaces, two for each step",
		"nations:\n  - stock: -1":              "game.yaml:2: stock: -1 is too small; the least is 0",
		"nations:\n  - stock: 1.000":           `game.yaml:2: stock: "1.000" should be a whole number, without a point`,
		"nations:\n  - stock:\n    name: A":    "game.yaml:2: stock has no number after it; give one, or take the line out",
		"nations:\n  - stock: ten":             `game.yaml:2: stock: "ten" should be a number in plain digits, such as 3`,
		"deposits:\n  C2: iron\n  c2: gold":    `game.yaml:3: "c2" is given twice, here and on line 2; keep one`,
		"deposits: [C2]":                       `game.yaml:1: deposits takes "key: value" entries, not a list; remove the dashes or square brackets`,
		"grid: *hex":                           `game.yaml:1: nothing above is marked &hex; if "*hex" is meant as text, put it in quotes`,
		"just words":                           `game.yaml:1: expected lines of the form "key: value"`,
		"grid: " + strings.Repeat("[", 100000): "game.yaml:1: lists are nested deeper than the limit of 200",
	} {
		if err := load(src); err == nil || err.Error() != want {
			t.Errorf("%.40q:\n got %v\nwant %s", src, err, want)
		}
	}
	if err := load("grid: hex\nrows: \"open\n"); err == nil || !strings.Contains(err.Error(), "game.yaml:2: cannot read") {
		t.Errorf("an open quotation gave %v", err)
	}
}

func TestAliasesCannotPassTheLimit(t *testing.T) {
	src := "a0: &a0 [xxxxxxxx, xxxxxxxx]\n"
	for i := 1; i < 80; i++ {
		src += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	if err := load(src); err == nil || !strings.Contains(err.Error(), "limit of 8 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestLaterChecksFindTheLine(t *testing.T) {
	f, err := config.Parse("game.yaml", []byte(clean+"  - name: Vell\n"))
	if err != nil {
		t.Fatal(err)
	}
	var g game
	f.Decode(&g)
	f.Errorf(&g.Nations[1].Stock, "left out")
	f.Errorf(&g.Nations[0].Colour, "given")
	f.KeyErrorf(&g.Deposits, "C2", "a key")
	f.ErrorAt(f.Line(&g.Rows)+1, "second row")
	want := "game.yaml:4: a key\ngame.yaml:7: second row\ngame.yaml:11: given\ngame.yaml:13: left out"
	if got := f.Err().Error(); got != want || f.Has(&g.Nations[1].Stock) || !f.Has(&g.Nations[0].Stock) {
		t.Errorf("got %s", got)
	}
}

func TestRuleDataIsChangedAndExtended(t *testing.T) {
	g := game{Units: []unit{{"Infantry", 2, 1}, {"Light", 4, 1}}}
	if err := config.Load("game.yaml", []byte("units:\n- {name: Light, cost: 5}\n- &s {name: Ship, cost: 9}\n- {<<: *s, name: Raft}"), &g); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]unit{{"Infantry", 2, 1}, {"Light", 5, 1}, {"Ship", 9, 0}, {"Raft", 9, 0}}, g.Units); diff != "" {
		t.Error(diff)
	}
}

func TestDates(t *testing.T) {
	zone, err := config.ReadZone("america/new york")
	if err != nil {
		t.Fatal(err)
	}
	want := time.Date(2026, 3, 15, 20, 0, 0, 0, zone)
	for _, text := range []string{
		"2026-03-15 20:00", "2026-03-15T20:00:00", "2026/3/15 8pm", "15.03.2026 20:00", "3/15/2026 8:00 PM", "Sunday 15 March 2026, 20:00",
		"March 15th, 2026 at 8 p.m.", "15-Mar-2026 20h00", "2026-03-16T00:00:00Z", "2026-03-16 01:00 +01:00", "20:00 on 15 March 2026",
	} {
		if got, err := config.ReadTime(text, zone); err != nil || !got.Equal(want) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	for text, why := range map[string]string{
		"03/08/2026 20:00":        "day-first or month-first",
		"2026-03-08":              "no time of day",
		"2026-02-30 20:00":        "is not a date",
		"8 March 20:00":           "four-digit year",
		"Monday 2026-03-08 20:00": "is a Sunday",
		"2026-03-08 25:00":        "not on the clock",
		"2026-03-08 20:00 CET":    `"cet"`,
	} {
		if _, err := config.ReadTime(text, zone); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: got %v, want %s", text, err, why)
		}
	}
}

func TestEditsKeepComments(t *testing.T) {
	src := []byte("# top\nname: \"A # B\"  # why\nsettings:\n  # about income\n  income: 5 # a turn\n\n# who plays\nnations: []  # none yet\nlast: 1\n")
	var err error
	step := func(edit func([]byte, []string, string) ([]byte, error), path, value string) {
		if src, err = edit(src, strings.Split(path, "."), value); err != nil {
			t.Fatal(err)
		}
	}
	step(config.Set, "name", "C")
	step(config.Set, "settings.income", "7")
	step(config.Set, "settings.grid", "hex")
	step(config.Set, "map.water", "- A1\n- A2\n")
	step(config.Append, "nations", "name: Vell\nstock: 3\n")
	step(config.Append, "nations", "name: Orm\n")
	want := "# top\nname: C  # why\nsettings:\n  # about income\n  income: 7 # a turn\n  grid: hex\n\n# who plays\nnations:  # none yet\n" +
		"  - name: Vell\n    stock: 3\n\n  - name: Orm\nlast: 1\nmap:\n  water:\n    - A1\n    - A2\n"
	if diff := cmp.Diff(want, string(src)); diff != "" {
		t.Error(diff)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(clean)
	f.Fuzz(func(t *testing.T, src string) {
		if err := load(src); err != nil && !strings.HasPrefix(err.Error(), "game.yaml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
