package kings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// An income is the stock effect of K-42: a change made once, or as each season
// or year begins. The rules publish no income of their own (K-2).
type income struct {
	Stock  string       `json:"stock"`
	Amount exact.Number `json:"amount"`
	Every  string       `json:"every,omitempty"` // season or year
	Fort   string       `json:"place,omitempty"` // for supplies
	Ship   int          `json:"ship,omitempty"`  // for cargo
}

func (in income) String() string {
	text := in.Amount.Signed() + " " + in.Stock
	if in.Fort != "" {
		text += " in " + in.Fort
	}
	if in.Every != "" {
		text += " each " + in.Every
	}
	return text
}

func stocks() (g army.Glossary) {
	g.Add("ducats", "gold")
	for _, name := range []string{"manpower", "Sailors", "Engineers", "supplies", "cargo"} {
		g.Add(name)
	}
	return g
}

func takeIncome(words *phrase.Phrase) (in income, found bool, err error) {
	if in.Stock, found = takeFrom(words, "", stocks()); !found {
		return in, false, nil
	}
	switch {
	case words.Take("each season", "every season", "per season", "a season"):
		in.Every = "season"
	case words.Take("each year", "every year", "per year", "a year", "yearly", "each spring"):
		in.Every = "year"
	default:
		words.Take("once")
	}
	if in.Amount, err = amount(words); in.Stock != "ducats" {
		_, err = whole(in.Amount, err)
	}
	return in, true, err
}

// readIncome reads an entry of income in game.yaml.
func readIncome(text string) (income, error) {
	words := phrase.New(text)
	in, found, err := takeIncome(words)
	if err == nil && (!found || in.Every == "" || in.Stock == "supplies" || in.Stock == "cargo") {
		err = fmt.Errorf(`%q should be ducats, manpower, Sailors or Engineers, each season or each year, such as "+6 ducats each season"`, text)
	}
	return in, cmp.Or(err, words.Done())
}

// store takes the ship or fort that holds a stock, if it is not the kingdom's own.
func (d *decree) store(in *income) (*kingdom, error) {
	switch in.Stock {
	case "cargo":
		ship, _ := d.takeUnit()
		if d.Take("aboard"); ship == nil || !d.isShip(ship) {
			return nil, errors.New("name the ship that carries the cargo")
		}
		in.Ship = ship.ID
		return d.kingdom(ship.Owner), nil
	case "supplies":
		place, _ := d.takePlace("")
		f := d.fortAt(place)
		if f == nil {
			return nil, errors.New("name the fortified place that has the supplies")
		}
		in.Fort, d.subject = f.Name, cmp.Or(d.subject, d.kingdom(f.Owner))
		if d.subject == nil && in.Every == "" {
			return nil, nil
		}
	}
	return d.whom()
}

// takeStock takes a stock, an amount, and whose it is.
func (d *decree) takeStock() (in income, k *kingdom, found bool, err error) {
	if in, found, err = takeIncome(d.Phrase); found && err == nil {
		k, err = d.store(&in)
	}
	return in, k, found, err
}

func (d *decree) stock() (*effect, error) {
	in, k, found, err := d.takeStock()
	if !found || err != nil {
		return nil, err
	}
	if in.Every != "" {
		return &effect{echo: fmt.Sprintf("%s has %s, as it begins", k.Name, in), apply: func() { k.addIncome(in) }}, nil
	}
	return d.adjust(k, in)
}

// adjust changes a stock once, and says what it then comes to.
func (d *decree) adjust(k *kingdom, in income) (*effect, error) {
	was, holder := d.holding(k, in), in.Fort
	if ship := d.unit(in.Ship); ship != nil {
		if holder = ship.Name; in.Amount.Floor() > d.room(ship) {
			return nil, fmt.Errorf("%s has room for %d more", ship.Name, d.room(ship))
		}
	} else if holder == "" {
		holder = k.Name
	}
	if was+in.Amount < 0 {
		return nil, fmt.Errorf("%s has only %s %s", holder, was, in.Stock)
	}
	echo := fmt.Sprintf("%s: %s %s, making %s", holder, in.Amount.Signed(), in.Stock, was+in.Amount)
	return &effect{echo: echo, apply: func() { d.receive(k, in, "from the GM") }}, nil
}

// holding is how much there is of an income's stock.
func (w *world) holding(k *kingdom, in income) exact.Number {
	if in.Stock == "ducats" {
		return k.Ducats
	} else if count := w.counter(k, in); count != nil {
		return exact.Of(*count)
	}
	return 0
}

func (w *world) counter(k *kingdom, in income) *int {
	if ship := w.unit(in.Ship); ship != nil {
		return &ship.Cargo
	} else if f := w.fort(in.Fort); f != nil {
		return &f.Supplies
	}
	return map[string]*int{"manpower": &k.Manpower, "Sailors": &k.Sailors, "Engineers": &k.Engineers}[in.Stock]
}

// receive changes a stock, which never goes below nothing or overfills a ship.
func (p *play) receive(k *kingdom, in income, label string) {
	change := max(in.Amount, -p.holding(k, in))
	if ship := p.unit(in.Ship); ship != nil {
		change = min(change, exact.Of(max(p.room(ship), 0)))
	}
	if in.Stock == "ducats" {
		p.earn(k, change, label, "K-42")
	} else if f := p.fort(in.Fort); f != nil {
		f.Supplies, f.Bought = f.Supplies+change.Floor(), max(f.Bought+change.Floor(), 0)
	} else if count := p.counter(k, in); count != nil {
		*count += change.Floor()
		k.Pressed = min(k.Pressed, k.Sailors)
	}
}

// collectIncome comes before upkeep, so that spring's income can pay for it.
func (p *play) collectIncome() {
	for _, k := range p.Kingdoms {
		k.Incomes = lists.Filter(k.Incomes, func(in income) bool { return in.Ship == 0 || p.unit(in.Ship) != nil })
		for _, in := range k.Incomes {
			if p.t.Standing(k.Name) != core.Active || !p.Date.opensSeason() || in.Every == "year" && !p.Date.opensYear() {
				continue
			}
			if p.receive(k, in, "income"); in.Stock != "ducats" {
				p.tell(k.Name, "K-42", "Income: %s.", in)
			}
		}
	}
}

// addIncome joins a new income to any of the same kind, so that one can be ended.
func (k *kingdom) addIncome(in income) {
	i := slices.IndexFunc(k.Incomes, func(old income) bool {
		old.Amount = in.Amount
		return old == in
	})
	if i < 0 {
		k.Incomes = append(k.Incomes, in)
	} else if k.Incomes[i].Amount += in.Amount; k.Incomes[i].Amount == 0 {
		k.Incomes = slices.Delete(k.Incomes, i, i+1)
	}
}
