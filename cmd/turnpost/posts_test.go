package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"turnpost/cmd/internal/forumtest"
)

// BenchmarkPosts reports the time that the whole command takes over 200 saved
// pages, as a multiple of the time that goquery alone takes to parse them on one
// core. The pages hold nothing but posts, which is the command's worst case.
func BenchmarkPosts(b *testing.B) {
	const pages, perPage = 200, 18
	forum, dir := forumtest.New(9, perPage), b.TempDir()
	defer forum.Close()
	text := strings.Repeat("The grey host came down from the salt hills at dawn, and the bells rang until noon.\n", 10)
	for n := range pages * perPage {
		forum.Post("ann", at("2026-03-01 12:00").Add(time.Duration(n)*time.Minute), text)
	}
	var files []string
	for n, page := range forum.Pages() {
		files = append(files, filepath.Join(dir, fmt.Sprintf("page-%d.html", n+1)))
		if err := os.WriteFile(files[n], []byte(page), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	var baseline time.Duration
	for b.Loop() {
		b.StopTimer()
		baseline += parseOnOneCore(b, files)
		usual := debug.SetGCPercent(gcPercent)
		b.StartTimer()
		(&world{}).invoke(b, "posts", dir, "--json")
		debug.SetGCPercent(usual)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(baseline), "x-goquery")
}

func parseOnOneCore(b *testing.B, files []string) time.Duration {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	start := time.Now()
	for _, file := range files {
		page, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := goquery.NewDocumentFromReader(bytes.NewReader(page)); err != nil {
			b.Fatal(err)
		}
	}
	return time.Since(start)
}
