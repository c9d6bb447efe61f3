package folder

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"turnpost/adjudicator"
)

func TestAMessageIsReadBackAsItWasAdded(t *testing.T) {
	w := newGame(t)
	london, _ := adjudicator.Zone("Europe/London")
	var want []Message
	for _, m := range []Message{
		{From: "Free Cities of Nör", Time: time.Date(2026, 3, 4, 18, 0, 0, 0, time.UTC), Private: true, Text: "From: the queen\n\nOrders\n"},
		{From: `CON: a/b\c*?`, Time: time.Date(2026, 7, 4, 18, 0, 59, 0, time.UTC), Text: "x\n"},
		{From: "first 01:30", Time: time.Date(2026, 10, 25, 0, 30, 0, 0, time.UTC), Text: "x\n"},
		{From: "second 01:30", Time: time.Date(2026, 10, 25, 1, 30, 0, 0, time.UTC), Text: "x\n"},
	} {
		added, err := w.AddMessage(m, london)
		must(t, err)
		want = append(want, added)
	}
	must(t, w.write(InboxDir+"/Thumbs.db", []byte{0, 1}))
	got, err := w.Inbox(london)
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" || got[1].File != "002-con-a-b-c.txt" {
		t.Error(got[1].File, diff)
	}
}

func TestAMessageTypedByHand(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("\r\nfrom : Nör\r\nTIME: 2026-03-04 18:00\r\nPrivate: Yes\r\n\r\nHold.")
	for text, wrong := range map[string]string{
		wide:                          "",
		"From: a\n\nHold.":            "inbox/m.txt:1: the time is not given",
		"Time: 2026-03-04 18:00\n\nx": "inbox/m.txt:1: the sender is not given",
		"From: a\nTime: soon\n\nx":    "inbox/m.txt:2: ",
		"From: a\nTime: 2026-03-04 18:00\nPrivat: yes\n\nx":    `inbox/m.txt:3: "Privat: yes" is not From, Time or Private`,
		"From: a\nTime: 2026-03-04 18:00\nPrivate: maybe\n\nx": "inbox/m.txt:3: write yes or no",
	} {
		w := newGame(t)
		must(t, w.write(InboxDir+"/m.txt", []byte(text)))
		got, err := w.Inbox(time.UTC)
		if wrong != "" {
			wantError(t, err, wrong)
		} else if want := []Message{{"m.txt", "Nör", hour(3*24 + 18), true, "Hold."}}; !cmp.Equal(want, got) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}
