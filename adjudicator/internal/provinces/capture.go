package provinces

import (
	"fmt"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A conquest is a province being taken by force.
type conquest struct {
	victor  *Nation
	place   Place
	order   int
	chapter string // of the battle; empty if there was none
}

func (p *play) logConquest(c conquest, e core.Event) {
	e.Side, e.Chapter, e.Order = c.victor.Name, c.chapter, c.order
	p.turn.Log(e)
}

// capture takes a province, with all that follows (P-27, P-28).
func (p *play) capture(c conquest) {
	province := p.province(c.place)
	loser := p.nation(province.Owner)
	if p.forecast {
		province.Owner = c.victor.Name
		return
	}
	news := core.Event{Kind: "capture", Rule: "P-18", To: string(c.place), Text: fmt.Sprintf("%s takes %s.", c.victor.Name, c.place.long())}
	if loser != nil {
		news.Text = fmt.Sprintf("%s takes %s from %s.", c.victor.Name, c.place.long(), loser.Name)
		news.Headline = news.Text
	}
	if c.chapter == "" {
		news.Show = core.Unprinted
	} else if len(province.Improvements) > 0 {
		razed, d := pick(p.turn.Dice("razing", string(c.place)), province.Improvements)
		p.raze(c.place, razed)
		news.Rule, news.Rolls = "P-27", d.rolls
		news.Text += fmt.Sprintf(" The fighting razes its %s%s.", razed, d.said)
	}
	p.logConquest(c, news)
	p.transfer(c.place, c.victor)
	taken := []Place{c.place}
	if loser != nil && loser.Capital == c.place {
		if c.chapter == "" {
			c.chapter = fmt.Sprintf("The fall of %s's capital", loser.Name)
		}
		taken = append(taken, p.loseCapital(loser, c)...)
	}
	for _, place := range taken {
		for _, n := range p.Nations {
			if len(n.unitsAt(fleet, place)) > 0 && !p.friendly(n, place) {
				p.flee(n, place, c.chapter)
			}
		}
	}
	p.sendGuestsHome(c.chapter)
}

// transfer gives a province a new owner, or none. A nation that gets its
// original capital back has it as its capital again (P-28).
func (p *play) transfer(place Place, to *Nation) {
	if to == nil {
		p.province(place).Owner = ""
		return
	}
	p.province(place).Owner = to.Name
	if to.Original == place && to.Capital != place {
		to.Capital = place
		text := fmt.Sprintf("%s has its old capital back, and %s is the capital again.", to.Name, place.long())
		p.turn.Log(core.Event{Side: to.Name, Rule: "P-28", Text: text, Headline: to.Name + " regains its capital."})
	}
}

// loseCapital is P-28. It returns the provinces that surrender.
func (p *play) loseCapital(loser *Nation, c conquest) []Place {
	land := p.land(loser)
	if len(land) == 0 || loser.Capital != loser.Original {
		why := "its second capital. Its forces and treaties vanish, and any provinces that it still held are unowned"
		if len(land) == 0 {
			why = "its last province"
		}
		p.logConquest(c, core.Event{Kind: "elimination", Rule: "P-28", Text: fmt.Sprintf("%s is eliminated, having lost %s.", loser.Name, why), Headline: loser.Name + " is eliminated."})
		p.eliminate(loser)
		p.turn.Eliminate(loser.Name)
		return nil
	}
	dice := p.turn.Dice("capital", loser.Name)
	capital, d := pick(dice, land)
	loser.Capital = capital
	p.logConquest(c, core.Event{
		Kind: "capital", Rule: "P-28", Rolls: d.rolls, Headline: loser.Name + "'s capital has fallen.",
		Text: fmt.Sprintf("%s's capital has fallen, and its government flees to %s%s. If that falls too before %s is retaken, %s is eliminated.", loser.Name, capital.long(), d.said, c.place.long(), loser.Name),
	})
	var surrendered []Place
	for _, place := range lists.Without(land, capital) {
		roll := dice.Roll(2)
		text := fmt.Sprintf("%s stays loyal (%s).", english.Capital(place.long()), shown(roll))
		if roll.Value == 2 {
			surrendered = append(surrendered, place)
			text = joined(fmt.Sprintf("%s surrenders to %s (%s).", english.Capital(place.long()), c.victor.Name, shown(roll)), p.layDownArms(loser, place))
			p.transfer(place, c.victor)
		}
		p.logConquest(c, core.Event{Kind: "loyalty", Rule: "P-28", Text: text, Rolls: []core.Roll{roll}, Show: core.AsDetail, To: string(place)})
	}
	if len(surrendered) > 0 {
		text := english.Sentence(fmt.Sprintf("%s %s to %s", provincesListed(surrendered), english.Agree(len(surrendered), "surrenders", "surrender"), c.victor.Name))
		p.logConquest(c, core.Event{Kind: "surrender", Rule: "P-28", Text: text, Headline: text, Show: core.Unprinted})
	}
	return surrendered
}

// layDownArms follows the surrendered_armies setting, and says what it did.
func (p *play) layDownArms(n *Nation, place Place) string {
	garrison := n.unitsAt(army, place)
	switch {
	case len(garrison) == 0:
		return ""
	case p.Rules.Settings.SurrenderedArmies == "to_capital":
		for _, u := range garrison {
			u.at = n.Capital
		}
		return fmt.Sprintf("Its garrison of %s goes to the new capital.", army.count(len(garrison)))
	}
	p.lose(n, army, garrison, "surrendered", "P-28")
	return fmt.Sprintf("Its garrison of %s disbands.", army.count(len(garrison)))
}

// eliminate clears a nation from the map (P-28).
func (p *play) eliminate(n *Nation) {
	for _, place := range p.land(n) {
		p.transfer(place, nil)
	}
	p.lose(n, army, n.Armies, "eliminated", "P-28")
	p.lose(n, fleet, n.Fleets, "eliminated", "P-28")
	n.Out, n.Capital, n.Dominant, n.Effects, n.Project = true, "", 0, nil, Project{}
	p.Rota = lists.Without(p.Rota, n.Name)
	p.Relations = lists.Filter(p.Relations, func(r Relation) bool { return r.other(n.Name) == "" })
	p.Cessions = lists.Filter(p.Cessions, func(c Cession) bool { return c.From != n.Name && c.To != n.Name })
	p.dropOffers(n)
}

// Withdraw settles a nation whose player has gone. A frozen one keeps what it
// has and still defends it.
func (w *World) Withdraw(t *core.Turn, side string, how core.Standing) {
	p, n := w.begin(t), w.nation(side)
	if p.dropOffers(n); how == core.Removed {
		p.eliminate(n)
		p.sendGuestsHome("")
	}
}

// sendGuestsHome moves every unit that stands in a province where it is no
// longer welcome (P-25, P-36).
func (p *play) sendGuestsHome(chapter string) {
	for _, n := range p.living() {
		for _, arm := range []Arm{army, fleet} {
			for _, from := range n.stations(arm) {
				if onLand(from) && !p.friendly(n, from) {
					p.sendHome(n, arm, from, chapter)
				}
			}
		}
	}
}

func (p *play) sendHome(n *Nation, arm Arm, from Place, chapter string) {
	homes := p.land(n)
	if arm == fleet {
		homes = p.sites(n, port)
	}
	home := p.Chart.nearest(from, homes)
	if home == "" {
		p.flee(n, from, chapter)
		return
	}
	guests := n.unitsAt(arm, from)
	for _, u := range guests {
		u.at = home
	}
	p.turn.Log(core.Event{
		Kind: marchEvent, Side: n.Name, Chapter: chapter, Rule: "P-36", From: string(from), To: string(home),
		Text: fmt.Sprintf("%s can no longer keep %s in %s, and brings %s home to %s.", n.Name, arm.count(len(guests)), from.long(), english.Agree(len(guests), "it", "them"), home.long()),
	})
}
