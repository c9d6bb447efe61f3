package grammar

// Numbers and tiles are read by their shape, in each of the ways they are typed.

import (
	"slices"
	"strconv"
	"strings"
)

// pattern matches what no list of words can hold: numbers and tiles.
func (l *tagger) pattern(atoms []atom, i int, previous token) (token, int) {
	if tile, n := l.tileAt(atoms, i, previous.is(prepTag) || previous.is(verbTag) || previous.is(fillerTag, "tile")); n > 0 && (atoms[i].key != "x" || !previous.thing()) {
		return token{entry: tile}, n
	}
	if atoms[i].kind != digits {
		return token{}, 0
	}
	text, n := atoms[i].key, 1
	for keyAt(atoms, i+n) == "," && gluedAt(atoms, i+n+1) && kindAt(atoms, i+n+1, digits) && len(atoms[i+n+1].key) == 3 && !l.Numbered && n < 20 {
		text, n = text+atoms[i+n+1].key, n+2
	}
	t := token{entry: entry{tag: numberTag, number: count(text)}}
	if gluedAt(atoms, i+n) && slices.Contains([]string{"st", "nd", "rd", "th"}, atoms[i+n].key) {
		t.tag, n = ordinalTag, n+1
	}
	return t, n
}

// count reads digits in base ten. Anything past the limit is one more than it.
func count(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil || n > mostCount {
		return mostCount + 1
	}
	return n
}

// tileAt reads C7, c-7, 3,7 or (3, 7). Where a place is expected, a space may
// come between the column and the row.
func (g *Grammar) tileAt(atoms []atom, i int, expected bool) (entry, int) {
	if g.columns == 0 || i >= len(atoms) || atoms[i].glued && kindAt(atoms, i-1, digits) && atoms[i].key == "x" {
		return entry{}, 0
	}
	switch key := atoms[i].key; {
	case key == "column" || key == "col" || key == "row":
		return g.spelledTile(atoms[i:])
	case atoms[i].kind == digits && keyAt(atoms, i+1) == "," && kindAt(atoms, i+2, digits):
		return numberedTile(atoms, i, expected)
	case atoms[i].kind == letters && len(key) <= len(columnName(g.columns)) && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz") == "":
		return g.letteredTile(atoms[i:], expected)
	}
	return entry{}, 0
}

// numberedTile tells "3,7" from "3,000" and from "to 3, 7 stay".
func numberedTile(atoms []atom, i int, expected bool) (entry, int) {
	column, row := count(atoms[i].key), atoms[i+2]
	bracketed := keyAt(atoms, i-1) == "(" && keyAt(atoms, i+3) == ")"
	spaced := bracketed || expected && !kindAt(atoms, i+3, letters)
	if (row.glued && len(row.key) < 3 || spaced && row.key[0] != '0') && column > 0 && column <= mostCount {
		return named(Tile, columnName(column)+strconv.Itoa(count(row.key))), 3
	}
	return entry{}, 0
}

// letteredTile tells "C7" from "x2" and "T5". "L2" may be both a tile and a level.
func (g *Grammar) letteredTile(atoms []atom, expected bool) (entry, int) {
	key, n := atoms[0].key, 1
	if gluedAt(atoms, 1) && (atoms[1].key == "-" || (expected || keyAt(atoms, 3) == ")") && slices.Contains([]string{".", ",", ":"}, atoms[1].key)) {
		n++
	}
	last := strings.ToLower(columnName(g.columns))
	onMap := len(key) < len(last) || key <= last
	spaced := expected && onMap && n == 1 && len(key) == 1 && (!strings.Contains("aeinsw", key) || key == "i" && len(atoms) == 2)
	if !kindAt(atoms, n, digits) || !gluedAt(atoms, n) && !spaced {
		return entry{}, 0
	}
	tile := named(Tile, strings.ToUpper(key)+strconv.Itoa(count(atoms[n].key)))
	other, _ := g.words.match(atoms[:1])
	gauge := other != nil && other[0].tag == gaugeTag
	if !onMap && (gauge || key == "x" || key == "t") {
		return entry{}, 0
	}
	if gauge {
		tile.meanings, tile.number = append(tile.meanings, Meaning{Class: Class(other[0].value)}), count(atoms[n].key)
	}
	return tile, n + 1
}

// spelledTile reads "column E, row 5" and "row 5 of column E".
func (g *Grammar) spelledTile(atoms []atom) (entry, int) {
	n := 2
	if slices.Contains([]string{",", "of", "and"}, keyAt(atoms, n)) {
		n++
	}
	parts := map[string]string{keyAt(atoms, 0): keyAt(atoms, 1), keyAt(atoms, n): keyAt(atoms, n+1)}
	parts["column"] += parts["col"]
	tile := scanAll(parts["column"] + parts["row"])
	if len(tile) != 2 {
		tile = scanAll(parts["column"] + "," + parts["row"])
	}
	if e, length := g.tileAt(tile, 0, false); length > 0 && length == len(tile) {
		return e, n + 2
	}
	return entry{}, 0
}

func columnName(column int) string {
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}
