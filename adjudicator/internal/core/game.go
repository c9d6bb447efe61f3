package core

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// Header is the part of game.yaml that every ruleset has.
type Header struct {
	Format        int        `yaml:"format" help:"The version of this file's layout." min:"1"`
	Name          string     `yaml:"name" help:"The game's name, as reports print it."`
	Rules         string     `yaml:"rules" help:"The ruleset."`
	Threads       []string   `yaml:"thread" also:"threads" help:"The thread's address. For a game that has moved, a list, oldest first."`
	GMs           []string   `yaml:"gm" also:"gms" help:"Forum names of the game masters."`
	Timezone      string     `yaml:"timezone" help:"The zone of the dates in this file, such as Europe/London."`
	ForumTimezone string     `yaml:"forum_timezone" help:"The zone of times that the forum prints without one."`
	DateOrder     string     `yaml:"date_order" enum:"dmy,mdy" help:"Whether the forum prints the day or the month first."`
	Turn          int        `yaml:"turn" min:"0" max:"9999" help:"The first turn to adjudicate."`
	Opens         string     `yaml:"opens" help:"Posts before this time do not count. Such as 2026-03-02 09:00."`
	Deadline      string     `yaml:"deadline" help:"The first turn's deadline. Such as 2026-03-08 20:00."`
	TurnLength    string     `yaml:"turn_length" help:"The time from one deadline to the next, such as 1 week or 3 days."`
	Words         Words      `yaml:"words" help:"The group's own words, each with the known word or name that it stands for."`
	Report        Style      `yaml:"report" help:"How reports are written for this forum."`
	MapPicture    MapPicture `yaml:"map_picture" help:"A map that you have drawn, to use as the background."`
}

// Style is the report key of game.yaml.
type Style struct {
	Format string   `yaml:"format" help:"The forum's engine, if not the thread's own." enum:"xenforo2,xenforo1,smf,phpbb,vbulletin,mybb,invision,discourse,markdown,html,text"`
	Limit  int      `yaml:"limit" min:"0" help:"The most characters that one post may have."`
	Tags   []string `yaml:"tags" help:"Tags that this forum has beyond its engine's own, such as spoiler."`
}

// MapPicture is the map_picture key of game.yaml. Its measures are in pixels.
type MapPicture struct {
	File       string  `yaml:"file" help:"A PNG or JPEG file in the game folder."`
	Left       float64 `yaml:"left" help:"Where the grid starts, from the picture's left edge."`
	Top        float64 `yaml:"top" help:"Where the grid starts, from the picture's top edge."`
	TileWidth  float64 `yaml:"tile_width" min:"0" help:"The width of a tile; 0 fits the grid to the picture."`
	TileHeight float64 `yaml:"tile_height" min:"0" help:"The height of a tile; 0 fits the grid to the picture."`
}

// A Game is game.yaml, read and checked.
type Game struct {
	Header
	Ruleset   Ruleset
	Setup     Setup
	Zone      *time.Location
	ForumZone *time.Location // nil if not given

	opens, deadline time.Time
	days            int // from one deadline to the next
}

// Open reads game.yaml for whichever of the rulesets it names.
func Open(name string, src []byte, rulesets ...Ruleset) (*Game, error) {
	f, err := parseStored(name, src)
	if err != nil {
		return nil, err
	}
	rules, line := f.Peek("rules")
	ruleset, err := RulesetNamed(rules, rulesets)
	if err != nil {
		f.ErrorAt(line, "%v", err)
		return nil, f.Err()
	}
	g := &Game{Header: defaultHeader(ruleset), Ruleset: ruleset, Setup: ruleset.NewSetup()}
	f.Decode(&g.Header, g.Setup)
	if err := f.Err(); err != nil {
		return nil, err
	}
	g.Rules = ruleset.Name
	g.checkDates(f)
	g.checkForum(f)
	g.Setup.Check(f)
	if err := f.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

func defaultHeader(r Ruleset) Header {
	return Header{Format: Format, Name: r.Title, Timezone: "UTC", Turn: r.FirstTurn, TurnLength: "1 week"}
}

// Schema describes game.yaml under this ruleset.
func (r Ruleset) Schema() *config.Schema {
	header := defaultHeader(r)
	s := config.Describe(&header, r.NewSetup())
	s.Properties["rules"].Enum = []string{r.Name}
	return s
}

// RulesetNamed finds a ruleset in the table.
func RulesetNamed(name string, rulesets []Ruleset) (Ruleset, error) {
	var names []string
	for _, r := range rulesets {
		if english.Same(name, r.Name) || english.Same(name, r.Title) {
			return r, nil
		}
		names = append(names, r.Name)
	}
	if name == "" {
		return Ruleset{}, fmt.Errorf(`no ruleset is named; add a line such as "rules: %s"`, names[0])
	}
	return Ruleset{}, fmt.Errorf("there is no ruleset %q%s", name, english.Hint(name, names))
}

var turnLength = regexp.MustCompile(`^(\d{0,3}) ?(w|weeks?|weekly|d|days?|daily|fortnights?|fortnightly)$`)

func (g *Game) checkDates(f *config.File) {
	var err error
	if g.Zone, err = config.ReadZone(g.Timezone); err != nil {
		f.Errorf(&g.Timezone, "timezone: %v", err)
		return
	}
	if g.Deadline == "" {
		f.Errorf(&g.Deadline, `the first turn needs a deadline; add a line such as "deadline: 2026-03-08 20:00"`)
	} else if g.deadline, err = config.ReadTime(g.Deadline, g.Zone); err != nil {
		f.Errorf(&g.Deadline, "deadline: %v", err)
	}
	if g.Opens != "" {
		if g.opens, err = config.ReadTime(g.Opens, g.Zone); err != nil {
			f.Errorf(&g.Opens, "opens: %v", err)
		} else if !g.deadline.IsZero() && !g.opens.Before(g.deadline) {
			f.Errorf(&g.Opens, "opens must come before the deadline, %s", g.Deadline)
		}
	}
	length := strings.NewReplacer("one ", "1 ", "a ", "1 ", "two ", "2 ", "three ", "3 ").Replace(strings.ToLower(g.TurnLength))
	if m := turnLength.FindStringSubmatch(length); m != nil {
		count, err := strconv.Atoi(m[1])
		if err != nil {
			count = 1 // "weekly"
		}
		g.days = count * map[byte]int{'d': 1, 'w': 7, 'f': 14}[m[2][0]]
	}
	if g.days == 0 {
		f.Errorf(&g.TurnLength, `turn_length: %q should be a number of days or weeks, such as "1 week" or "3 days"`, g.TurnLength)
	}
}

func (g *Game) checkForum(f *config.File) {
	if g.ForumTimezone != "" {
		var err error
		if g.ForumZone, err = config.ReadZone(g.ForumTimezone); err != nil {
			f.Errorf(&g.ForumTimezone, "forum_timezone: %v", err)
		}
	}
	if len(g.GMs) == 0 {
		f.Errorf(&g.GMs, `no game master is named; add your forum name, as in "gm: [Cartographer]"`)
	}
	if err := g.Style(report.SMF).Check(); err != nil {
		f.Errorf(&g.Report, "report: %v", err)
	}
}

// Style is how to render a report in this format. The forum's own limit and
// tags are no concern of the formats that are not pasted into it.
func (g *Game) Style(format report.Format) report.Style {
	if format == report.Text || format == report.HTML {
		return report.Style{Format: format}
	}
	return report.Style{Format: format, Limit: g.Report.Limit, Tags: g.Report.Tags}
}
