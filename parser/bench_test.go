package parser_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

const benchPosts = 18 // to a page

// longThread saves a thread of bare SMF pages: no scripts, menus or member cards
// for the parser to skip, which is its worst case against the baseline.
func longThread(b *testing.B, pages int) string {
	prose := strings.Repeat("The <em>grey</em> host came down from the salt hills at dawn, and the bells of Tallow Fields rang until noon. ", 4) + "<br><br>"
	body := `<div class="quoteheader"><a href="index.php?topic=9.msg1#msg1">Quote from: Warden on March 13, 2026, 09:00:00 AM</a></div>` +
		"<blockquote>Turn 4 is open.</blockquote>" + prose + prose + "<strong>Actions</strong><ul><li>Build walls</li><li>Move 2 Lancers to D5</li></ul>"
	dir := b.TempDir()
	for n := 1; n <= pages; n++ {
		posts := messages((n-1)*benchPosts+1, n*benchPosts)
		for i := range posts {
			posts[i].body = body
		}
		save(b, dir, n, smfPage(n, pages, "", posts...))
	}
	return dir
}

func save(b *testing.B, dir string, number int, page string) {
	if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("page-%d.html", number)), []byte(page), 0o600); err != nil {
		b.Fatal(err)
	}
}

// copies saves 200 copies of a real page, each with post ids of its own.
func copies(b *testing.B, sample, ids string) string {
	page, err := os.ReadFile(shared(b, sample))
	if err != nil {
		b.Fatal(err)
	}
	dir, id := b.TempDir(), regexp.MustCompile(ids)
	for n := 1; n <= 200; n++ {
		save(b, dir, n, id.ReplaceAllString(string(page), "${1}"+strconv.Itoa(1000+n)+"${2}"))
	}
	return dir
}

// BenchmarkSavedPages reports the time to read 200 saved pages as a multiple of
// the time that goquery alone takes to parse them on one core ("x-goquery"), and
// the most memory that the process has held.
func BenchmarkSavedPages(b *testing.B) {
	for _, c := range []struct {
		name string
		save func(*testing.B) string
	}{
		{"bare", func(b *testing.B) string { return longThread(b, 200) }},
		{"smf", func(b *testing.B) string {
			return copies(b, "games/ashen-coast/thread/page-1.html", `(msg_?|modified_)(\d+)`)
		}},
		{"xenforo", func(b *testing.B) string { return copies(b, "forums/pages/xenforo2/cameraderie.html", `(post-)(\d+)`) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir := c.save(b)
			var baseline, reading time.Duration
			var posts int
			for b.Loop() {
				b.StopTimer()
				baseline += parseOnOneCore(b, dir)
				b.StartTimer()
				reading += timed(func() { posts = len(mustRead(b, utc, dir).Posts) })
			}
			held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
			metrics.Read(held)
			b.ReportMetric(float64(reading)/float64(baseline), "x-goquery")
			b.ReportMetric(float64(held[0].Value.Uint64())/1e6, "peak-MB")
			b.ReportMetric(float64(posts), "posts")
		})
	}
}

// BenchmarkTenTimesThePages reports the time for 2,000 pages as a multiple of that for 200.
func BenchmarkTenTimesThePages(b *testing.B) {
	short, long := longThread(b, 200), longThread(b, 2000)
	var few, many time.Duration
	for b.Loop() {
		few += timed(func() { mustRead(b, utc, short) })
		many += timed(func() { mustRead(b, utc, long) })
	}
	b.ReportMetric(float64(many)/float64(few), "x-200-pages")
}

func timed(work func()) time.Duration {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start)
}

func parseOnOneCore(b *testing.B, dir string) time.Duration {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	return timed(func() {
		for _, file := range files {
			page, err := os.ReadFile(file)
			if err == nil {
				_, err = goquery.NewDocumentFromReader(bytes.NewReader(page))
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
}
