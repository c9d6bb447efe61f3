package english

import (
	"slices"
	"strconv"
	"strings"
)

// collectives are the names of troops that take any number as they stand.
var collectives = strings.Fields("foot horse guard watch infantry cavalry militia artillery armour armor aerial light " +
	"aircraft levy yeomanry chivalry undead elite")

// Units counts the units of a design without bending its name, which a player
// chose: "2 Pikemen", "1 unit of Pikemen", "1 Behemoth", "2 units of Behemoth".
func Units(n int, design string) string {
	if (n == 1) != IsPlural(design) || slices.Contains(collectives, headWord(design)) {
		return strconv.Itoa(n) + " " + design
	}
	return Count(n, "unit") + " of " + design
}

// IsPlural reports whether a name looks plural, as "Knights of Dawn" does.
func IsPlural(name string) bool {
	head := headWord(name)
	ends := func(suffix string) bool { return strings.HasSuffix(head, suffix) }
	return ends("s") && !ends("ss") && !ends("us") || ends("men") || ends("folk") || ends("people")
}

// Possessive reads "Veyland's" or "the Marches'".
func Possessive(name string) string {
	if strings.HasSuffix(name, "s") && IsPlural(name) {
		return name + "'"
	}
	return name + "'s"
}

func headWord(name string) string {
	before, _, _ := strings.Cut(Fold(name), " of ")
	return before[strings.LastIndexByte(before, ' ')+1:]
}
