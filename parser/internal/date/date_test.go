package date

import (
	"testing"
	"time"
)

func TestFind(t *testing.T) {
	in := Setting{Zone: time.UTC, Now: time.Date(2026, 3, 4, 18, 10, 0, 0, time.UTC)}
	for want, texts := range map[string][]string{
		"2026-03-04 18:05": {
			"March 04, 2026, 06:05:00 PM", "« Reply #30 on: March 4, 6:05 pm »", "Wed Mar 04, 2026 6:05 pm", "Mar 4, 2026 | 6:05pm", "4th Mar 26, 18:05",
			"Wed Mar 4 18:05:00 2026", "18:05, 4 March 2026", "6:05 p.m. - Mar 4th, 2026", "2026-03-04, 18:05", "04.03.26, 18:05", "04/03/2026 18h05",
			"Mi 4. Mär 2026, 18:05 Uhr", "mer. 4 mars 2026 à 18:05", "04 de Marzo de 2026, 06:05:00 pm", "2026. március 04. - 18:05:00",
			"4 maaliskuuta 2026 klo 18.05", "04.03.2026 18.05.00", "4.3.26 18.05", "śr mar 04, 2026 18:05", "04 bře 2026 18:05", "wo 4 mrt 2026, 18:05", "04 марта 2026, 18:05",
			"04 Mart 2026 Çarşamba, 18:05", "Today at 06:05:00 PM", "Aujourd'hui à 18:05", "Heute um 18:05", "i dag 18:05", "5 minutes ago", "vor 5 Minuten", "il y a 5 minutes",
			"Last edited by May 2; 4 March 2026 at 6:05 PM", "2026-03-04 13:05 -0500", "4 Mar 2026 19:05 GMT+1", "2026-03-04T23:35:00+05:30",
		},
		"2026-03-03 00:05": {"Yesterday, 12:05 AM", "Gestern um 00:05", "Mar Mar 03, 2026 12:05 am"},
		"2025-12-31 12:05": {"Dec 31, 12:05 pm", "31 déc. 2025 12:05"},
		"1999-07-01 09:00": {"1 juil. 99 9:00", "1 července 1999 9:00"},
		"unread":           {"", "March 4, 2026", "18:05", "4 Mawrth 2026, 18:05", "4 jui 2026 18:05", "February 30, 2026, 18:05", "2026-03-04 25:00", "Reply #4 on: 18:05", "5 minutes"},
	} {
		for _, text := range texts {
			stamp, _, _ := Find(text)
			got := "unread"
			if at, ok := stamp.Time(in, time.Time{}); ok {
				got = at.Format("2006-01-02 15:04")
			}
			if got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}
