package core_test

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/report"
)

// reported plays a first turn with a battle, and gives its report.
func (g table) reported(format report.Format) string {
	g.at("03 10:00", "ann", orders(granary, "Attack Birch at C3", "Move 3 Pikes from F6 to F5", sails))
	g.at("03 11:00", "bo", "Pass")
	o := g.Play()
	return report.Render(core.Compose(o.Record, o.State, "", false), report.Style{Format: format})[0]
}

func TestAPastedReportGivesNoOrdersAndNoFluff(t *testing.T) {
	for _, format := range []report.Format{report.XenForo2, report.SMF, report.Text} {
		g := newTable(t)
		text := g.reported(format)
		if c := g.Check("Alder", text); len(c.Orders) > 0 || c.Fluff.Words > 0 {
			t.Errorf("%s: check finds %d orders and %d words of fluff", format, len(c.Orders), c.Fluff.Words)
		}
		g.at("10 10:00", "ann", "Test, turn 2\n"+orders(armory)+"\n\n"+text+"\n"+orders(lenses))
		o := g.Preview()
		g.expect(o, list(armory, lenses))
		g.contains(warnings(o), "has lines pasted from a report")
	}
}

func TestAPastedSectionGivesNoOrders(t *testing.T) {
	g := newTable(t)
	text := g.reported(report.Text)
	g.at("09 10:00", "gm", text)
	section := text[strings.Index(text, "Alder\n---"):strings.Index(text, "Birch\n---")]
	g.at("10 10:00", "ann", "From last week:\n"+section+"\n"+orders(armory))
	g.expect(g.Preview(), list(armory))
	if c := g.Check("Alder", section+"\n"+orders(armory)); len(c.Orders) != 1 {
		t.Errorf("check finds %d orders", len(c.Orders))
	}
}

func TestAnOrderCopiedFromAReportStillCounts(t *testing.T) {
	g := newTable(t)
	g.at("09 10:00", "gm", g.reported(report.XenForo2))
	g.at("10 10:00", "ann", "Alder\n"+orders(sails))
	o := g.Preview()
	g.expect(o, list(sails))
	if strings.Contains(warnings(o), "pasted") {
		t.Error(warnings(o))
	}
}

func TestAReportByAnUnlistedGMIsRemarkedOn(t *testing.T) {
	g := newTable(t)
	g.at("09 10:00", "the_gm", g.reported(report.XenForo2))
	g.contains(warnings(g.Preview()), "the_gm is not listed under gm")
}
