// Turnpost runs forum games for their game master: it reads a thread, finds each
// player's orders and role-play prose, applies the rules, and prints a report to paste.
//
// This package is flags in and text out, with a file for each command. The work
// is done in cmd/internal/week.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"turnpost/cmd/internal/week"
)

// commands is the table of commands. A new one is a line here, and a file with a
// struct of its flags, a Help method with an example, and Run(*console) error.
type commands struct {
	Game    string           `short:"g" default:"." placeholder:"DIR" help:"The game's folder (default: the current one)."`
	Version kong.VersionFlag `help:"Print the version."`

	Desk   deskCommand   `cmd:"" group:"Starting a game" help:"Do everything in a browser, with no commands to type."`
	Demo   demoCommand   `cmd:"" group:"Starting a game" help:"Play a turn of an example game, offline."`
	Init   initCommand   `cmd:"" group:"Starting a game" help:"Make a game folder with a game.yaml to start from."`
	Sheets sheetsCommand `cmd:"" group:"Starting a game" help:"Check the sign-up sheets in a thread, and add them to the game."`

	Status statusCommand `cmd:"" group:"Each week" help:"See who has posted and which orders will fail, with a reminder to paste."`
	Inbox  inboxCommand  `cmd:"" group:"Each week" help:"Add a post or a private message by hand."`
	Story  storyCommand  `cmd:"" group:"Each week" help:"Give the next report a story of your own."`
	Turn   turnCommand   `cmd:"" group:"Each week" help:"Adjudicate the next turn and print its report."`
	Rule   ruleCommand   `cmd:"" group:"Each week" help:"Answer a question, or overrule anything."`
	Undo   undoCommand   `cmd:"" group:"Each week" help:"Take back the last turn."`

	Show    showCommand    `cmd:"" group:"Looking back" help:"Show the position after a turn."`
	Diff    diffCommand    `cmd:"" group:"Looking back" help:"List what changed between two turns."`
	Report  reportCommand  `cmd:"" group:"Looking back" help:"Print a turn's report again, or the opening report."`
	Map     mapCommand     `cmd:"" group:"Looking back" help:"Draw the map as a PNG."`
	Explain explainCommand `cmd:"" group:"Looking back" help:"Trace an order, a unit or a number to its post, rule and dice."`
	Verify  verifyCommand  `cmd:"" group:"Looking back" help:"Check the dice and the history, or two pasted reports."`

	Check  checkCommand  `cmd:"" group:"Tools" help:"Read a draft post as the turn will read it."`
	Export exportCommand `cmd:"" group:"Tools" help:"Write the public position, with which players can check their drafts."`
	Posts  postsCommand  `cmd:"" group:"Tools" help:"List a thread's posts as they are read. Needs no game."`
	Tally  tallyCommand  `cmd:"" group:"Tools" help:"Count the votes in any quest thread. Needs no game."`
	Battle battleCommand `cmd:"" group:"Tools" help:"Fight one battle of You are King, or work out its odds. Needs no game."`
	Schema schemaCommand `cmd:"" group:"Tools" help:"Print the JSON Schema of game.yaml, for editors."`
}

// The exit codes.
const (
	exitDone      = 0
	exitFailed    = 1
	exitUsage     = 2
	exitQuestions = 3
)

// An exit ends a run with a code, once the command has said why.
type exit int

func (e exit) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// A usageError is a command line that parses but makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) }

// gcPercent is high: reading pages makes much short-lived garbage, and a run is over in moments.
const gcPercent = 400

func main() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(gcPercent)
		debug.SetMemoryLimit(160 << 20)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills, which is safe too
	restore := prepareConsole()
	code := run(&console{ctx: ctx, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv, recoded: pipeRecodes(), program: week.Program{Version: buildVersion(), Now: time.Now}}, os.Args[1:])
	restore()
	os.Exit(code)
}

// negative matches an argument such as "-2 resources", which is no flag.
var negative = regexp.MustCompile(`^-[\d ]`)

func run(c *console, args []string) int {
	var cli commands
	printed := false // the help or the version
	parser := kong.Must(&cli, kong.Name("turnpost"), kong.Description(description), kong.Writers(c.stdout, c.stderr),
		kong.Exit(func(int) { printed = true }), kong.Vars{"version": "turnpost " + c.program.Version, "rulesets": rulesetNames()},
		kong.PostBuild(ruleExamples), kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 100}))
	switch {
	case len(args) == 0 && doubleClicked():
		args = []string{"desk"}
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "version":
		args = []string{"--version"}
	case args[0] == "help" || args[0] == "/?":
		args = append(args[1:len(args):len(args)], "--help")
	}
	for i, arg := range args {
		if negative.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	chosen, err := parser.Parse(args)
	if printed {
		return exitDone
	}
	if err != nil {
		name := "turnpost"
		if parse, ok := errors.AsType[*kong.ParseError](err); ok && parse.Context != nil && parse.Context.Selected() != nil {
			name = parse.Context.Selected().FullPath()
		}
		c.say("turnpost: %v\nFor an example, run: %s --help", err, name)
		return exitUsage
	}
	c.dir = gameDir(cli.Game)
	return c.finish(errors.Join(chosen.Run(c), c.lost))
}

const description = `Runs a forum game for its game master: reads the thread, adjudicates the turn, and prints a report to paste.

Example:

    turnpost demo`

func (c *console) finish(err error) int {
	if code, ok := errors.AsType[exit](err); ok {
		return int(code)
	}
	switch _, usage := errors.AsType[usageError](err); {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		c.say("\nStopped. Nothing was committed, and any answers that you gave are kept.")
		return exitFailed
	case usage:
		c.say("turnpost: %v", err)
		return exitUsage
	}
	c.say("turnpost: %v", err)
	return exitFailed
}
