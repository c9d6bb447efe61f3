package parser_test

import (
	"strings"
	"testing"
	"time"

	"turnpost/parser"
)

func dated(dates ...string) (posts []message) {
	for i, date := range dates {
		posts = append(posts, message{id: i + 1, date: date})
	}
	return posts
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func TestTimes(t *testing.T) {
	const clock = `<li id="time">March 17, 2026, 10:00:00 PM</li>`
	chicago := parser.Options{Zone: zone(t, "America/Chicago")}
	fetchedAt := func(at time.Time) parser.Options { return parser.Options{Now: func() time.Time { return at }} }
	for name, c := range map[string]struct {
		header  string
		dates   []string
		opts    parser.Options
		want    string // the last post's time
		warning parser.WarningKind
	}{
		"half past eleven at UTC-5 is past midnight UTC": {dates: []string{"March 20, 2026, 11:30:00 PM"}, opts: chicago, want: "2026-03-21 04:30:00"},
		"before the clocks go forward":                   {dates: []string{"March 07, 2026, 11:30:00 PM"}, opts: chicago, want: "2026-03-08 05:30:00"},
		"the hour that repeats":                          {dates: []string{"2025-11-02, 01:50", "2025-11-02, 01:10"}, opts: chicago, want: "2025-11-02 07:10:00"},
		"another language":                               {dates: []string{"03. März 2026, 18:00:00"}, opts: utc, want: "2026-03-03 18:00:00"},
		"yesterday, by the page's clock":                 {header: clock, dates: []string{"Yesterday at 09:00:00 PM"}, opts: chicago, want: "2026-03-17 02:00:00"},
		"no zone":                                        {dates: []string{"2026-03-04 18:00"}, want: "2026-03-04 18:00:00", warning: parser.NoZone},
		"a zone from the page's clock": {header: clock, dates: []string{"Today at 09:00 PM"}, opts: fetchedAt(time.Date(2026, 3, 18, 3, 0, 40, 0, time.UTC)),
			want: "2026-03-18 02:00:00", warning: parser.DoubtfulZone},
		"the setting wins over the page": {header: `<time datetime="2026-03-18T03:00:00Z">Mar 17, 2026, 10:00 PM</time>`, dates: []string{"2026-03-04 18:00"},
			opts: utc, want: "2026-03-04 18:00:00", warning: parser.DoubtfulZone},
		"rough":                        {header: clock, dates: []string{"2 hours ago"}, opts: utc, want: "2026-03-17 20:00:00", warning: parser.DoubtfulTime},
		"times against the post order": {dates: []string{"2026-03-04 18:00", "2026-03-04 15:00"}, opts: utc, want: "2026-03-04 15:00:00", warning: parser.DoubtfulTime},
		"order from the setting":       {dates: []string{"03/04/2025 10:00"}, opts: parser.Options{Zone: time.UTC, DateOrder: parser.MonthFirst}, want: "2025-03-04 10:00:00"},
		"order from another date":      {dates: []string{"28/03/2025 10:00", "03/04/2025 10:00"}, opts: utc, want: "2025-04-03 10:00:00"},
		"order from the weekday":       {dates: []string{"Tue 03-04-2025, 10:00"}, opts: utc, want: "2025-03-04 10:00:00"},
		"order from the run of time":   {dates: []string{"12/03/2025 10:00", "03/04/2025 10:00"}, opts: utc, want: "2025-04-03 10:00:00"},
	} {
		t.Run(name, func(t *testing.T) {
			thread := mustRead(t, c.opts, serve(t, smfPage(1, 1, c.header, dated(c.dates...)...)))
			if got := stamp(thread.Posts[len(c.dates)-1].Posted); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if c.warning != "" {
				wantWarning(t, thread, c.warning, "--")
			} else if len(thread.Warnings) > 0 {
				t.Error(thread.Warnings)
			}
		})
	}
}

func TestADoubtfulDateIsAnError(t *testing.T) {
	page := func(dates ...string) string { return serve(t, smfPage(1, 1, "", dated(dates...)...)) }
	wantError(t, utc, page("03/04/2025 10:00", "05/04/2025 10:00"), "03/04/2025", "--date-order")
	wantError(t, parser.Options{DateOrder: parser.MonthFirst}, page("28/03/2025 10:00"), "no such day", "--date-order")
	wantError(t, utc, page("3 Mawrth 2025, 10:00"), "post 1", "Mawrth", "choose English")
	wantError(t, utc, page(" "), "post 1", "date format")
	wantError(t, utc, serve(t, smfPage(1, 1, "", message{id: 1, edit: "Last Edit: a while back by Ann"})), "a while back")
}

func TestAuthorsAndEditors(t *testing.T) {
	const when = "March 20, 2026, 01:00:00 PM"
	thread := mustRead(t, utc, serve(t, smfPage(1, 1, "",
		message{id: 1, edit: "&#171; Last Edit: " + when + " by Big Ann &#187;"},
		message{id: 2, author: `<a href="index.php?action=profile;u=7">Queen Ann</a>`, edit: "Letzte Änderung: 20. März 2026, 13:00:00 von May 12:30"},
		message{id: 3, author: "A guest", body: `<div class="quoteheader">Quote from: Ann on ` + when + `</div><blockquote>Hold.</blockquote>`})))
	for i, want := range []string{"Ann|7|2026-03-20 13:00:00|Big Ann", "Queen Ann|7|2026-03-20 13:00:00|May 12:30", "A guest|||"} {
		p := thread.Posts[i]
		if got := strings.Join([]string{p.Author, p.AuthorID, stamp(p.Edited), p.Editor}, "|"); got != want || !p.Posted.Equal(hour(i+1)) {
			t.Errorf("got %s at %v, want %s", got, p.Posted, want)
		}
	}
}

func TestCharsets(t *testing.T) {
	for _, c := range []struct{ header, meta, body, want string }{
		{"text/html; charset=ISO-8859-1", "", "King\x92s Rest", "King’s Rest"},
		{"text/html", `<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">`, "King\x92s Rest", "King’s Rest"},
		{"text/html; charset=ISO-8859-1", "", "King’s Rest", "King’s Rest"},
		{"text/html; charset=UTF-8", "", "King\x92s Nör", "King’s Nör"},
		{"text/html", `<meta charset="windows-1251">`, "\xcc\xe8\xf0", "Мир"},
	} {
		thread := mustRead(t, utc, serve(t, smfPage(1, 1, c.meta, message{id: 1, body: c.body}), "Content-Type", c.header))
		if got := thread.Posts[0].Body.Plain(); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.header, c.meta, got, c.want)
		}
	}
}
