package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
	"turnpost/parser"
)

// cookiesFlag is for every command that may fetch a thread.
type cookiesFlag struct {
	Cookies string `placeholder:"FILE" help:"A cookies.txt from your browser, for a members-only forum. It is never stored."`
}

// reading prepares to read from some sources, with a progress bar on a terminal.
// Call done when the reading is over.
func (c *console) reading(names []string, flag cookiesFlag) (from week.Sources, done func(), err error) {
	from.Names, done = expanded(names), func() {}
	if flag.Cookies != "" {
		text, err := c.readText(flag.Cookies)
		if err != nil {
			return from, done, err
		}
		from.Cookies = []byte(text)
	}
	if !isTerminal(c.stderr) {
		return from, done, nil
	}
	var bar *progressbar.ProgressBar
	from.Progress = func(read, total int) {
		label := fmt.Sprintf("Reading page %d of %d", read, total)
		if bar == nil {
			bar = progressbar.NewOptions(total+1, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetWidth(24), progressbar.OptionSetDescription(label),
				progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionThrottle(50*time.Millisecond))
		}
		// The bar never fills, since the forum may yet show more pages.
		bar.ChangeMax(total + 1)
		bar.Describe(label)
		_ = bar.Set(read)
	}
	return from, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}, nil
}

// gameSources are the flags of a command that reads the game's own thread.
type gameSources struct {
	Sources []string `arg:"" optional:"" name:"source" help:"The address of any page of the thread, saved pages, or a folder of them (default: thread in game.yaml)."`
	Offline bool     `help:"Use the posts already read, without the network."`
	cookiesFlag
}

// turnWords start a turn command that reads the thread in the same way.
func (flags gameSources) turnWords() []string {
	words := []string{"turn"}
	for _, source := range flags.Sources {
		words = append(words, quoted(source))
	}
	if flags.Cookies != "" {
		words = append(words, "--cookies", quoted(flags.Cookies))
	}
	if flags.Offline {
		words = append(words, "--offline")
	}
	return words
}

func (c *console) fetch(s *week.Sitting, flags gameSources) error {
	if flags.Offline {
		if len(flags.Sources) > 0 {
			return usageError("--offline uses the posts already read, so it takes no source. Leave out one or the other")
		}
		return nil
	}
	from, done, err := c.reading(flags.Sources, flags.cookiesFlag)
	if err != nil {
		return err
	}
	defer done()
	return s.Fetch(c.ctx, from)
}

// threadSources are the flags of a command that reads any thread, with no game.
type threadSources struct {
	Sources       []string `arg:"" name:"source" help:"The address of any page of the thread, saved pages, or a folder of them."`
	ForumTimezone string   `placeholder:"ZONE" help:"The zone of times that the forum prints without one, such as America/Chicago."`
	DateOrder     string   `enum:"dmy,mdy," default:"" placeholder:"dmy|mdy" help:"Whether the forum prints the day or the month first."`
	cookiesFlag
}

// readThread reads a thread.
func (c *console) readThread(flags threadSources) (*parser.Thread, error) {
	from, done, err := c.reading(flags.Sources, flags.cookiesFlag)
	if err != nil {
		return nil, err
	}
	opts := parser.Options{DateOrder: parser.DateOrder(flags.DateOrder), Cookies: from.Cookies, Progress: from.Progress, Now: c.program.Now}
	if flags.ForumTimezone != "" {
		if opts.Zone, err = adjudicator.Zone(flags.ForumTimezone); err != nil {
			return nil, usageError("--forum-timezone: " + err.Error())
		}
	}
	thread, err := parser.Read(c.ctx, from.Names, opts)
	done()
	return thread, err
}

// threadWarnings is the parser's warnings, and one for each post that it could not read.
func threadWarnings(thread *parser.Thread) []string {
	var warnings []string
	for _, w := range thread.Warnings {
		warnings = append(warnings, w.Text)
	}
	for _, p := range thread.Posts {
		if p.Fault != "" {
			warnings = append(warnings, fmt.Sprintf("Post %s by %s was not read: %s.", p.ID, p.Author, p.Fault))
		}
	}
	return warnings
}

// formatFlag is for every command that writes something to paste.
type formatFlag struct {
	Format string `placeholder:"FORMAT" help:"xenforo2, xenforo1, smf, phpbb, vbulletin, mybb, invision, discourse, markdown, html or text (default: the thread's engine)."`
}

// Validate makes a format that does not exist a matter of usage.
func (f formatFlag) Validate() error {
	if f.Format == "" {
		return nil
	}
	return adjudicator.Styled(f.Format).Check()
}

// printParts writes a document to paste. Only stderr says where its parts end,
// so that redirected output holds nothing else.
func (c *console) printParts(parts week.Parts) {
	for i, part := range parts {
		if i > 0 {
			c.print("\n")
		}
		if len(parts) > 1 && isTerminal(c.stdout) {
			c.say("──────── part %d of %d: post this on its own ────────", i+1, len(parts))
		}
		c.print(part.Text)
	}
	if c.recoded && slices.ContainsFunc(parts, func(part week.Part) bool { return strings.ContainsFunc(part.Text, beyondASCII) }) {
		c.say("\nPowerShell may garble the arrows and accents in redirected text. For a sound copy of a report, run: %s", c.command("report --out report.txt"))
	}
}

// printDocument writes a document in a format, or in that of the game's forum.
func (c *console) printDocument(g *week.Game, doc adjudicator.Document, format string) error {
	style, err := g.StyleFor(format)
	if err != nil {
		return err
	}
	parts, err := week.Render("", doc, style)
	c.printParts(parts)
	return err
}
