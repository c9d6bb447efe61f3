package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/term"

	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

// A console is all of the outside world that a command sees. Results go to
// stdout and all else to stderr, both through here, so that no terminal escape
// in a player's text reaches the screen.
type console struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	program        week.Program
	dir            string // --game
	// recoded is set if stdout is a pipe whose reader may take UTF-8 for a local
	// code page, as Windows PowerShell does with > and |.
	recoded bool

	lines *bufio.Reader
	lost  error // the first failure to write a result
}

// controls reports whether a terminal would act on a character rather than show it.
func controls(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
}

func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if controls(r) {
			return -1
		}
		return r
	}, text)
}

func (c *console) write(data []byte) {
	if _, err := c.stdout.Write(data); err != nil && c.lost == nil {
		c.lost = fmt.Errorf("the output could not be written: %w", err)
	}
}

// print writes a result, ending it with a line break if it has none.
func (c *console) print(text string) {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	c.write([]byte(harmless(text)))
}

func (c *console) printf(format string, args ...any) { c.print(fmt.Sprintf(format, args...)) }

// printJSON writes a result as JSON.
func (c *console) printJSON(value any) error { return c.writeJSON(value, "  ") }

// writeJSON writes on one line if indent is empty.
func (c *console) writeJSON(value any, indent string) error {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// The encoder escapes only the controls below the space.
	special := func(r rune) bool { return controls(r) || c.recoded && beyondASCII(r) }
	for data := b.Bytes(); len(data) > 0; {
		i := indexPastPlain(data, special)
		if i < 0 {
			c.write(data)
			break
		}
		r, size := utf8.DecodeRune(data[i:])
		text := data[:i:i]
		for _, unit := range utf16.AppendRune(nil, r) {
			text = fmt.Appendf(text, `\u%04x`, unit)
		}
		c.write(text)
		data = data[i+size:]
	}
	return nil
}

func beyondASCII(r rune) bool { return r > unicode.MaxASCII }

// indexPastPlain is bytes.IndexFunc, but passes quickly over all below DEL.
func indexPastPlain(data []byte, match func(rune) bool) int {
	for i, b := range data {
		if b >= 0x7f && utf8.RuneStart(b) {
			if r, _ := utf8.DecodeRune(data[i:]); match(r) {
				return i
			}
		}
	}
	return -1
}

// say writes a line for the GM that is no part of the result.
func (c *console) say(format string, args ...any) {
	fmt.Fprintln(c.stderr, harmless(fmt.Sprintf(format, args...)))
}

func (c *console) warn(warnings []string) {
	if len(warnings) > 0 {
		c.say("\nWarnings (these need no answer):")
	}
	for _, w := range warnings {
		c.say("  - %s", w)
	}
}

// next ends a run by naming the likely next step.
func (c *console) next(format string, args ...any) { c.say("\nNext: "+format, args...) }

// command is a command line for this game, ready to copy.
func (c *console) command(words ...string) string {
	line := "turnpost " + strings.Join(words, " ")
	if c.dir != "." {
		line += " --game " + quoted(c.dir)
	}
	return line
}

// quoted suits Windows and other shells alike.
func quoted(arg string) string {
	if strings.ContainsAny(arg, " '&?;()#<>|*") {
		return `"` + arg + `"`
	}
	return arg
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// interactive reports whether the GM is there to be asked.
func (c *console) interactive() bool { return isTerminal(c.stdin) && isTerminal(c.stderr) }

func (c *console) coloured() bool {
	return isTerminal(c.stdout) && c.getenv("NO_COLOR") == "" && c.getenv("TERM") != "dumb" && escapesWork
}

// await runs a read that cannot be cancelled, and gives it up on Ctrl-C.
func await[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// ask shows a prompt and reads a line. Its error is io.EOF when there are no more.
func (c *console) ask(prompt string) (string, error) {
	if c.lines == nil {
		c.lines = bufio.NewReader(c.stdin)
	}
	fmt.Fprint(c.stderr, harmless(prompt))
	line, err := await(c.ctx, func() (string, error) { return c.lines.ReadString('\n') })
	return strings.TrimSpace(line), err
}

// largestText is past any post, report or state, and stops a wrong file early.
const largestText = 64 << 20

// readText reads a file in any common encoding, or stdin if the name is empty or "-".
func (c *console) readText(name string) (string, error) {
	source := c.stdin
	if name == "" || name == "-" {
		if name = "the input"; isTerminal(c.stdin) {
			c.say("Paste the text, then press Enter and %s.", endOfInput)
		}
	} else {
		file, err := os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("there is no file %s", name)
		} else if err != nil {
			return "", err
		}
		defer file.Close()
		source = file
	}
	data, err := await(c.ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(source, largestText+1)) })
	switch {
	case err != nil:
		return "", fmt.Errorf("%s cannot be read: %w", name, err)
	case len(data) > largestText:
		return "", fmt.Errorf("%s is past the limit of 64 MiB for a file, and a post may have 2 MiB", name)
	case week.IsDocument(data):
		return "", fmt.Errorf("%s is a word processor's document. Save it as plain text", name)
	}
	return post.Decode(data), nil
}

func (c *console) open() (*week.Game, error) { return week.Open(c.dir, c.program) }

// sit opens the game under its lock, for the length of do.
func (c *console) sit(do func(*week.Sitting) error) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	s, err := g.Sit()
	if err != nil {
		return err
	}
	defer s.Close()
	return do(s)
}

// count gives "1 post" or "3 posts".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// indented sets text in by a margin.
func indented(margin, text string) string {
	return margin + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n"+margin)
}

// sentence joins the words of an argument that the GM did not put in quotes.
func sentence(words []string) string { return strings.TrimSpace(strings.Join(words, " ")) }

// orEmpty makes an empty list print as [] in JSON.
func orEmpty[T any](items []T) []T { return append([]T{}, items...) }
