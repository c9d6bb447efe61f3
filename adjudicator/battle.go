package adjudicator

import "turnpost/adjudicator/internal/kings"

// A Battle is one battle of You are King, with no thread or campaign.
type Battle struct {
	Seed     string   // as the file gives it; may be empty
	Readings []string // each order as it was read, for the GM
	Warnings []string

	lone *kings.Lone
}

// OpenBattle reads a battle file: two army lists and their tactics. The name
// is for messages, which give each mistake with its line.
func OpenBattle(name string, yaml []byte) (*Battle, error) {
	lone, err := kings.ReadBattle(name, yaml)
	if err != nil {
		return nil, err
	}
	return &Battle{lone.Seed, lone.Readings, lone.Warnings, lone}, nil
}

// A Fight is a Battle as far as it has been fought.
type Fight struct {
	Over   bool
	Rounds int
	Report Document // public: it hides what the rules hide until the battle is over
	Notes  []string // for the GM alone
}

// Fight fights up to a number of rounds or, given 0, to the end. The same seed
// gives each round the same dice, however many rounds are fought.
func (b *Battle) Fight(seed string, rounds int) Fight {
	f := b.lone.Fight(seed, rounds)
	return Fight{f.Over, f.Rounds, Document{f.Report}, f.Notes}
}

// Odds are each side's rates of winning and losing, and its average losses.
type Odds = kings.Odds

// Odds fights the battle to its end a number of times, which must be at least 1.
func (b *Battle) Odds(seed string, battles int) (Odds, Document) {
	odds := b.lone.Odds(seed, battles)
	return odds, Document{odds.Document()}
}
