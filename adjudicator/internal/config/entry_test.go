package config

import (
	"strings"
	"testing"
)

func TestEditsToEntriesKeepComments(t *testing.T) {
	const first = "  - name: Ash   # the old one\n    # away in March\n    units:\n      - {tile: A1}\n"
	const second = "  - name: Birch\n    players: [b]   # two b's?\n"
	const src = "size: 3\nnations:\n" + first + "\n" + second + "last: 1\n"
	path := []string{"nations"}
	for name, c := range map[string]struct {
		edit     func([]byte) ([]byte, error)
		old, new string
	}{
		"remove the first": {func(b []byte) ([]byte, error) { return RemoveEntry(b, path, 0) }, first, "    # away in March\n"},
		"remove the last":  {func(b []byte) ([]byte, error) { return RemoveEntry(b, path, 1) }, second, ""},
		"change a key":     {func(b []byte) ([]byte, error) { return SetInEntry(b, path, 1, "players", "[c]") }, "[b]", "[c]"},
		"change the first": {func(b []byte) ([]byte, error) { return SetInEntry(b, path, 0, "name", "Elm") }, "Ash", "Elm"},
		"add a key":        {func(b []byte) ([]byte, error) { return SetInEntry(b, path, 0, "players", "[a]") }, "A1}\n", "A1}\n    players: [a]\n"},
		"unset":            {func(b []byte) ([]byte, error) { return Unset(b, []string{"size"}) }, "size: 3\n", ""},
		"unset nothing":    {func(b []byte) ([]byte, error) { return Unset(b, []string{"rows"}) }, "", ""},
	} {
		for _, end := range []string{"\n", "\r\n"} {
			got, err := c.edit([]byte(strings.ReplaceAll(src, "\n", end)))
			if want := strings.ReplaceAll(strings.Replace(src, c.old, c.new, 1), "\n", end); err != nil || string(got) != want {
				t.Errorf("%s gave %q, %v; want %q", name, got, err, want)
			}
		}
	}
	for _, src := range []string{"nations: [{name: Ash}]\n", "nations:\n  - {name: Ash}\n", "nations:\n  -\n    name: Ash\n", "size: 3\n"} {
		if got, err := SetInEntry([]byte(src), path, 0, "players", "[a]"); err == nil {
			t.Errorf("%q became %q, and should have been refused", src, got)
		}
	}
}
