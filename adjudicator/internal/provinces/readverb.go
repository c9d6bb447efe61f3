package provinces

// A verb says less than its objects do: "send" may be a move or a gift, and
// "destroy" a dismantling or a raid. This file chooses each clause's binder.

import (
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func (b *binding) bind() {
	b.settleVerb()
	switch {
	case b.mentions(defianceClass):
		b.ask("it may declare war, or only threaten it", lists.Map(b.others(), func(enemy string) act { return declaration{enemy} })...)
	case b.isTreaty():
		b.bindTreaties()
	case b.Has(giveVerb, acceptVerb, getVerb), b.handsOver():
		b.bindTrade()
	case b.Has(researchVerb, resumeVerb, mentionVerb), b.Has(deployVerb) && b.mentions(technologyClass):
		b.bindResearch()
	case b.Has(cancelVerb) && b.mentions(technologyClass):
		b.ask("a project ends only when another is chosen; say which to research")
	case b.isRaid():
		b.bindRaid()
	case b.laysTrack():
		b.bindTrack()
	case b.Has(buildVerb, makeVerb, fortifyVerb, convertVerb, dismantleVerb), b.Has(deployVerb) && b.mentions(improvementClass):
		b.bindWorks()
	case b.placing():
		b.bindDeployment()
	case b.Has(moveVerb, attackVerb, sailVerb, ferryVerb, deployVerb, stationVerb):
		b.bindMoves()
	case stays(b.Clause): // armies defend where they stand, with no order
		b.dismiss()
	default:
		b.ask("it does not say what is to be done")
	}
}

// settleVerb replaces a verb that the clause's objects show to mean another.
func (b *binding) settleVerb() {
	works, forces, sourced := b.mentions(improvementClass), b.mentions(forceClass), b.plays(grammar.From)
	switch {
	case b.isTreaty():
	case b.Has(giveVerb, getVerb) && works && !b.mentions(nationClass, technologyClass): // "12 gets an Academy"
		if b.Verb = buildVerb; sourced {
			b.ask("it may be an order to build, or only a remark")
		}
	case b.Has(getVerb) && forces:
		b.Verb = moveVerb
	case b.Has(attackVerb) && b.Said == "" && works && !forces && !sourced, // a build below "Attack:"
		b.Verb == stationVerb && b.launches():
		b.Verb = buildVerb
	case b.Has(hitVerb) && !works, b.Verb == holdVerb && sourced && forces: // "defend 4 with 2 armies from 5"
		b.Verb = attackVerb
	case stays(b.Clause) && b.Deploying && !b.Has(holdVerb): // "keep 2 in the capital"
		b.Verb = deployVerb
	}
}

func (b *binding) isTreaty() bool {
	return b.mentions(bondClass) && (!b.Has(moveVerb, attackVerb) || b.withdraws()) && !b.bartering() || b.Has(allyVerb, estrangeVerb, declareVerb)
}

func (b *binding) isRaid() bool {
	flown := b.Has(hitVerb, attackVerb, moveVerb) && b.mentions(aircraftClass) && !b.mentions(forceClass)
	return flown || b.Has(bombVerb) || b.Has(dismantleVerb) && b.aimsAtEnemy()
}

// placing reports whether the clause puts armies somewhere, from nowhere.
func (b *binding) placing() bool { return b.Has(deployVerb, stationVerb) && !b.plays(grammar.From) }
