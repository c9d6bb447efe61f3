package week_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	"turnpost/cmd/internal/forumtest"
	"turnpost/cmd/internal/week"
)

// A campaign is a game of Birth of Nations played over a loopback forum. Each
// nation posts once a week, with fresh fluff, and marches its forces to and fro
// so that they stay the same size.
type campaign struct {
	b       *testing.B
	dir     string
	forum   *forumtest.Forum
	nations int
	turn    int // the open one
	now     time.Time
	random  *rand.Rand
}

var campaignOpens = time.Date(2020, 1, 6, 9, 0, 0, 0, time.UTC)

// coin makes a pronounceable word that is different for each n.
func coin(n int) string {
	const consonants, vowels = "bdgklmrtvz", "aeiou"
	word := ""
	for range 3 {
		word += string(consonants[n%10]) + string(vowels[n/10%5])
		n /= 50
	}
	return word
}

func nationName(i int) string { return "K" + coin(i*7919 + 13)[1:] + "stan" }

// tile is on a nation's own plot, three tiles square.
func tile(nation, east, south int) string {
	return fmt.Sprintf("%c%d", 'A'+nation%8*3+east, 1+nation/8*3+south)
}

func newCampaign(b *testing.B, nations int) *campaign {
	c := &campaign{b: b, dir: b.TempDir(), forum: forumtest.New(1, 20), nations: nations, turn: 1, random: rand.New(rand.NewPCG(1, 2))}
	b.Cleanup(c.forum.Close)
	yaml := fmt.Sprintf("rules: nations\nthread: %s\ngm: [gm]\nturn: 1\nopens: 2020-01-06 09:00\ndeadline: 2020-01-12 20:00\nmap: {columns: 24, rows: %d}\nnations:\n", c.forum.URL(), 3*(nations/8+1))
	for i := range nations {
		yaml += fmt.Sprintf("  - name: %[1]s\n    players: [player%[2]d]\n    settlements: [{name: %[3]sburg, tile: %[4]s, capital: true}]\n"+
			"    designs: [{name: Pikes, type: infantry}, {name: Riders, type: light}]\n    units: [{design: Pikes, tile: %[4]s, count: 6}, {design: Riders, tile: %[4]s, count: 4}]\n",
			nationName(i), i, "T"+coin(i*104729 + 7)[1:], tile(i, 0, 0))
	}
	c.must(os.WriteFile(filepath.Join(c.dir, "game.yaml"), []byte(yaml), 0o600))
	c.post()
	return c
}

func (c *campaign) must(err error) {
	c.b.Helper()
	if err != nil {
		c.b.Fatal(err)
	}
}

// post fills the open turn's window and moves the clock past its deadline.
func (c *campaign) post() {
	opens := campaignOpens.AddDate(0, 0, 7*(c.turn-1))
	for i := range c.nations {
		var text strings.Builder
		for word := range 180 {
			text.WriteString(coin(c.random.IntN(100_000)) + []string{" ", ".\n\n"}[word%60/59])
		}
		home, pikes, riders := tile(i, 0, 0), tile(i, 1, 0), tile(i, 0, 2)
		from, to := []string{home, home}, []string{pikes, riders}
		if c.turn%2 == 0 {
			from, to = to, from
		}
		fmt.Fprintf(&text, "Orders:\n1. Move 6 Pikes from %s to %s\n2. Move 4 Riders from %s to %s\n3. Defend %[2]s", from[0], to[0], from[1], to[1])
		c.forum.Post(fmt.Sprint("player", i), opens.Add(time.Duration(i+60)*time.Minute), text.String())
	}
	c.now = opens.Add(6*24*time.Hour + 12*time.Hour)
}

// sit does what "turnpost turn" does up to the draft, and then the last step.
func (c *campaign) sit(last func(*week.Sitting, *week.Draft) error) {
	g, err := week.Open(c.dir, week.Program{Version: "benchmark", Now: func() time.Time { return c.now }})
	c.must(err)
	s, err := g.Sit()
	c.must(err)
	defer s.Close()
	c.must(s.Fetch(c.b.Context(), week.Sources{}))
	d, err := s.Draft("")
	c.must(err)
	if done := d.Turn.Summary(false).Orders; len(done) != 3*c.nations || done[len(done)-1].Result != "done" {
		c.b.Fatalf("turn %d has %d orders, and the questions %v", c.turn, len(done), d.Turn.Open())
	}
	c.must(last(s, d))
}

// playTo commits turns, posting each report, until this one is open.
func (c *campaign) playTo(turn int) {
	for c.turn < turn {
		c.sit(func(s *week.Sitting, d *week.Draft) error {
			done, err := s.Commit(d, week.Terms{})
			if err == nil {
				text := done.Played.Report().String()
				c.forum.Post("gm", c.now.Add(time.Minute), text[strings.LastIndex(text, "Seed of turn"):])
			}
			return err
		})
		c.turn++
		c.post()
	}
}

// dryRun times a dry run of the open turn.
func (c *campaign) dryRun() time.Duration {
	runtime.GC()
	start := time.Now()
	c.sit((*week.Sitting).Preview)
	return time.Since(start)
}

func (c *campaign) folderSize() float64 {
	var size int64
	c.must(filepath.WalkDir(c.dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			size += info.Size()
		}
		return err
	}))
	return float64(size)
}

// compare alternates the dry runs of two campaigns, and reports their medians.
func compare(b *testing.B, small, large *campaign) {
	var base, times []time.Duration
	for b.Loop() {
		base, times = append(base, small.dryRun()), append(times, large.dryRun())
	}
	median := func(all []time.Duration) float64 { slices.Sort(all); return all[len(all)/2].Seconds() * 1000 }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(base), "base-ms")
	b.ReportMetric(median(times), "ms")
	b.ReportMetric(median(times)/median(base), "ratio")
}

// BenchmarkLongCampaign sets the dry run of turn 200 against that of turn 20.
// Its memory figure is all that the process has ever held, forums included.
func BenchmarkLongCampaign(b *testing.B) {
	young, old := newCampaign(b, 20), newCampaign(b, 20)
	young.playTo(20)
	old.playTo(200)
	compare(b, young, old)
	b.ReportMetric(young.folderSize()/19/1024, "base-KiB/turn")
	b.ReportMetric(old.folderSize()/199/1024, "KiB/turn")
	held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(held)
	b.ReportMetric(float64(held[0].Value.Uint64())/1e6, "MB-held")
}

// BenchmarkTenTimesTheNations sets 200 nations with 2,000 units against 20 with 200.
func BenchmarkTenTimesTheNations(b *testing.B) {
	compare(b, newCampaign(b, 20), newCampaign(b, 200))
}
