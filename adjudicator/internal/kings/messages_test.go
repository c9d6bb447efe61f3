package kings

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core/coretest"
)

func TestARemarkInTheThreadDoesNotReplaceAMessageUnasked(t *testing.T) {
	for remark, question := range map[string]string{"Carpe diem!": "unread", "Round 1: carpe diem": "newer", "Ignore my earlier orders. Raise a regiment in Orm.": "again"} {
		g := war(t, false)
		g.Message("Alice", "Round 1: charge")
		g.Post("Alice", remark)
		g.Message("Bob", "No tactics")
		contains(t, strings.Join(questions(g.Preview()), " "), question)
		report := coretest.Report(g.Play())
		contains(t, report, "Devastating Charge")
		lacks(t, report, "Carpe Diem")
	}
}

func TestAMessageThatAddsIsAskedAboutOnceAndStandsBeside(t *testing.T) {
	g := war(t, false)
	g.Message("Alice", "Rounds 1-2: charge")
	g.Message("Alice", "Also carpe diem in rounds 1-2")
	g.Message("Bob", "No tactics every round")
	g.Answer("newer", "both")
	for range 2 {
		o := g.Play()
		equal(t, "questions", len(questions(o)), 0)
		contains(t, coretest.Report(o), "Devastating Charge", "Carpe Diem")
	}
}

func TestPassingInTheThreadDoesNotStartARound(t *testing.T) {
	g := war(t, false)
	g.Post("Alice", "No orders this turn.")
	g.Message("Bob", "No tactics")
	equal(t, "the turn waits for", g.Preview().Record.Waiting, []string{"Ormark's orders for round 1 at Redmoor"})
}

func TestReplacedBasicTacticsAreWarnedOf(t *testing.T) {
	g := position(t, "battle")
	g.Message("Alice", "Hold back the Guard")
	g.Message("Alice", "Push the 1st Foot forward")
	g.Message("Bob", "No tactics")
	contains(t, strings.Join(g.Preview().Record.Warnings, ""), "Hold Back on Guard")
}
