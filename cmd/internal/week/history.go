package week

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// The words that name a turn, besides its number. An empty name is the latest.
const (
	Opening = "opening" // the position before the first turn
	Preview = "preview" // the open turn, played from the posts read so far
)

// A Played is a turn to look at: a committed one, the opening, or the preview.
type Played struct {
	*adjudicator.Turn
	Name  string // its number, Opening or Preview
	Story string
}

// Report is the turn's public report.
func (p *Played) Report() adjudicator.Document { return p.Turn.Report(p.Story, p.Name == Preview) }

// Label names the turn in a sentence.
func (p *Played) Label() string {
	switch p.Name {
	case Opening:
		return "the opening position"
	case Preview:
		return fmt.Sprintf("the preview of turn %d", p.Number)
	}
	return "turn " + p.Name
}

// Turn finds a turn by its number, Opening or Preview. The empty name gives the
// last turn or, before any, the opening.
func (g *Game) Turn(name string) (*Played, error) {
	turns, err := g.Folder.Turns()
	if err != nil {
		return nil, err
	}
	name = strings.ToLower(name)
	number, notNumber := strconv.Atoi(name)
	switch {
	case name == Preview:
		d, err := g.Draft("")
		if err != nil {
			return nil, err
		}
		return &Played{d.Turn, Preview, d.Story}, nil
	case notNumber != nil && name != "" && name != Opening:
		return nil, fmt.Errorf("%q names no turn. Give a turn's number, %s or %s", name, Opening, Preview)
	case len(turns) == 0:
		opening, err := g.begin(false)
		if err == nil && notNumber == nil && number != opening.Number {
			err = fmt.Errorf("there is no turn %d, since none has been committed yet", number)
		}
		return &Played{Turn: opening, Name: Opening}, err
	case name == "":
		number = turns[len(turns)-1]
	case name == Opening || number == turns[0]-1:
		return g.stored(turns[0], folder.OpeningDir+"/")
	case !slices.Contains(turns, number):
		return nil, fmt.Errorf("there is no turn %d. The first that was committed is %d, and the last is %d", number, turns[0], turns[len(turns)-1])
	}
	return g.stored(number, "")
}

// Before is the turn that led to this one. The opening is its own.
func (g *Game) Before(p *Played) (*Played, error) {
	if p.Name == Opening {
		return p, nil
	}
	return g.Turn(strconv.Itoa(p.Number - 1))
}

func (g *Game) stored(number int, within string) (*Played, error) {
	t, err := g.Folder.Turn(number)
	if err != nil {
		return nil, err
	}
	p := &Played{Name: strconv.Itoa(number)}
	if p.Turn, err = readTurn(t, within); err != nil {
		return nil, err
	}
	if within != "" {
		p.Name = Opening
	} else if t.Has(folder.StoryFile) {
		story, err := t.Read(folder.StoryFile)
		if p.Story = post.Decode(story); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func readState(t *folder.Turn, within string) (*adjudicator.State, error) {
	data, err := t.Read(within + folder.StateFile)
	if err != nil {
		return nil, err
	}
	state, err := adjudicator.ReadState(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t.Path(within+folder.StateFile), err)
	}
	return state, nil
}

func readTurn(t *folder.Turn, within string) (*adjudicator.Turn, error) {
	state, err := readState(t, within)
	if err != nil {
		return nil, err
	}
	events, err := t.Read(within + folder.EventsFile)
	if err != nil {
		return nil, err
	}
	turn, err := adjudicator.ReadTurn(events, state)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t.Path(within+folder.EventsFile), err)
	}
	return turn, nil
}

// begin sets up the opening position. It makes the game's secret only if it must:
// when the dice are to be pledged, or when the position itself is rolled.
func (g *Game) begin(pledge bool) (*adjudicator.Turn, error) {
	secret, err := g.Folder.Secret()
	if err != nil {
		return nil, err
	}
	if secret == nil && !pledge {
		one, err := g.Begin([]byte("one secret"), g.program.Now())
		if err != nil {
			return nil, err
		}
		if other, err := g.Begin([]byte("another secret"), g.program.Now()); err == nil && sameState(one.State, other.State) {
			return one, nil
		}
	}
	if secret == nil {
		if secret, err = g.makeSecret(); err != nil {
			return nil, err
		}
	}
	return g.Begin(secret, g.program.Now())
}

func sameState(a, b *adjudicator.State) bool {
	x, errX := a.MarshalJSON()
	y, errY := b.MarshalJSON()
	return errors.Join(errX, errY) == nil && bytes.Equal(x, y)
}

func (g *Game) makeSecret() ([]byte, error) {
	w, err := g.Folder.Lock()
	// Whoever holds the lock makes the secret first of all, so it is on its way.
	for tries := 0; errors.Is(err, folder.ErrBusy) && tries < 20; tries++ {
		time.Sleep(25 * time.Millisecond)
		if secret, _ := g.Folder.Secret(); secret != nil {
			return secret, nil
		}
	}
	if err != nil {
		return nil, err
	}
	defer w.Unlock()
	return w.NeedSecret()
}

// Reported is Turn for a report that will be posted. An opening report pledges
// the first turn's dice, so the game's secret is made now if it has none.
func (g *Game) Reported(name string) (*Played, error) {
	p, err := g.Turn(name)
	if err != nil || p.Name != Opening {
		return p, err
	}
	if turns, _ := g.Folder.Turns(); len(turns) == 0 {
		p.Turn, err = g.begin(true)
	}
	return p, err
}

// position is the state that the open turn starts from.
func (g *Game) position() (*adjudicator.State, error) {
	last, err := g.Folder.Last()
	if err != nil {
		return nil, err
	}
	if last != nil {
		return readState(last, "")
	}
	opening, err := g.begin(false)
	if err != nil {
		return nil, err
	}
	return opening.State, nil
}

// printsFile holds a turn's prints in 64 bytes each, since every run reads them all.
type printsFile struct {
	Format int    `json:"format"`
	Prints []byte `json:"prints"`
}

func encodePrints(prints []grammar.Print) ([]byte, error) {
	packed, err := binary.Append([]byte{}, binary.LittleEndian, prints)
	if err != nil {
		return nil, err
	}
	return folder.Encode(printsFile{folder.Format, packed})
}

func appendPrints(prints []grammar.Print, data []byte) ([]grammar.Print, bool) {
	var file printsFile
	const size = 2 * len(grammar.Print{})
	if json.Unmarshal(data, &file) != nil || file.Format != folder.Format || len(file.Prints)%size != 0 {
		return prints, false
	}
	for packed := range slices.Chunk(file.Prints, size) {
		var p grammar.Print
		for i := range p {
			p[i] = binary.LittleEndian.Uint16(packed[2*i:])
		}
		prints = append(prints, p)
	}
	return prints, true
}

// prints gathers those of every committed turn. Without some of them a game can
// still go on, so a file that cannot be read is a warning.
func (g *Game) prints() (prints []grammar.Print, warnings []string, err error) {
	turns, err := g.Folder.Turns()
	for _, number := range turns {
		data, _ := g.Folder.Kept(number, folder.PrintsFile)
		var ok bool
		if prints, ok = appendPrints(prints, data); !ok {
			warnings = append(warnings, fmt.Sprintf("%s is damaged, so fluff recycled from turn %d is not noticed. Copy it back from a backup or from git.", g.Folder.Path(folder.TurnDir(number)+"/"+folder.PrintsFile), number))
		}
	}
	return prints, warnings, err
}

// undone reads the versions of a turn that were taken back, oldest first.
func (g *Game) undone(number int) []*adjudicator.Turn {
	var versions []*adjudicator.Turn
	for _, stored := range g.Folder.Undone(number) {
		if t, err := readTurn(stored, ""); err == nil {
			versions = append(versions, t)
		}
	}
	return versions
}
