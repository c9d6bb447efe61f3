// Package desk is a GM's week in a browser. It holds no step of its own: each
// page shows what package week gives, and each button calls one of its functions.
//
// Pages are fetched by GET and change nothing. A form is posted by desk.js to an
// address under do/, which answers with a reply; the same form posted under
// try/ says how it would be understood. The game's lock is held only for the
// length of a post, so the commands can be used while the desk is open.
package desk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"turnpost/cmd/internal/week"
)

// Options say where a desk keeps things.
type Options struct {
	Program week.Program
	Games   string // the folder in which new games are made
	Recent  string // the file that lists recent games; if empty, none is kept
}

// A Desk is a server on this computer's loopback address.
type Desk struct {
	options  Options
	listener net.Listener
	token    string
	shelf    *shelf
	quit     context.CancelFunc
}

// Listen takes a free port. Call Serve next.
func Listen(o Options) (*Desk, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("the desk cannot be opened: %w", err)
	}
	return &Desk{options: o, listener: listener, token: rand.Text(), shelf: &shelf{file: o.Recent, games: map[string]*game{}}}, nil
}

// Address is that of the game in dir or, if there is none, of the first page.
// Whoever has it can read the secrets of every game.
func (d *Desk) Address(dir string) string {
	address := "http://" + d.listener.Addr().String() + d.root()
	if g, err := d.take(dir); err == nil {
		address += g.ID + "/posts"
	}
	return address
}

func (d *Desk) root() string { return "/" + d.token + "/" }

// Serve answers the browser until ctx ends or the GM closes the desk.
func (d *Desk) Serve(ctx context.Context) error {
	ctx, d.quit = context.WithCancel(ctx)
	defer d.quit()
	defer d.shelf.discardExamples()
	server := &http.Server{Handler: d.guard(d.routes()), ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(d.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A browser keeps spare connections open, so not all of them will end in time.
	patience, stop := context.WithTimeout(context.Background(), 2*time.Second)
	defer stop()
	if errors.Is(server.Shutdown(patience), context.DeadlineExceeded) {
		return server.Close()
	}
	return nil
}

// The pages and actions, by name. Those of a game lie under its id.
var (
	deskPages   = map[string]page{"{$}": homePage, "new": newPage, "folders": foldersPage}
	deskActions = map[string]action{"do/new": startGame, "do/example": startExample, "do/open": openGame, "do/quit": quit}

	gamePages = map[string]page{
		"posts": postsPage, "review": reviewPage, "turn": turnPage, "compare": comparePage, "explain": explainPage,
		"settings": settingsPage, "paint": paintPage, "nations": nationsPage, "text": textPage,
		"map.png": mapFile, "public.json": publicFile,
	}
	gameActions = map[string]action{
		"do/fetch": locked(fetch), "do/cookies": keepCookies, "do/message": locked(addMessage), "do/set-aside": locked(setAside), "try/draft": tryDraft,
		"do/example-messages": locked(receiveExample),
		"do/answer":           locked(answer), "try/answer": tryAnswer, "do/overrule": locked(overrule), "try/overrule": tryOverrule,
		"do/withdraw": locked(withdraw), "do/story": locked(saveStory),
		"do/commit": locked(commit), "do/undo": locked(undo), "do/verify": verify,
		"do/settings": editing(setSettings), "do/paint": editing(paint), "do/players": editing(setPlayers), "do/drop": editing(dropNation),
		"do/sheets": findSheets, "do/typed-sheet": typeSheet, "do/sheet": locked(addSheet), "try/sheet": tryNeed,
		"do/text": locked(saveText), "try/text": tryText,
	}
)

func (d *Desk) routes() http.Handler {
	mux := http.NewServeMux()
	for name, serve := range assets {
		mux.Handle("GET "+d.root()+name, serve)
	}
	for prefix, pages := range map[string]map[string]page{"": deskPages, "{game}/": gamePages} {
		for name, p := range pages {
			mux.Handle("GET "+d.root()+prefix+name, d.showing(p))
		}
	}
	for prefix, actions := range map[string]map[string]action{"": deskActions, "{game}/": gameActions} {
		for name, a := range actions {
			mux.Handle("POST "+d.root()+prefix+name, d.acting(a))
		}
	}
	return mux
}
