package grammar

// A stat sheet is a run of rows such as "HP 2". It belongs to the order above it,
// or is an order itself, or only shows what the player already has.

import (
	"slices"
	"strings"
)

// entries counts the words of a stat sheet in a row. It is 0 for a row that
// names something in the position, as "Movement: Lancers to D4" does.
func (f *finder) entries(b block) int {
	n := 0
	if b.kind != textRow || len(b.sentences) == 0 {
		return 0
	}
	atoms := b.sentences[0].atoms
	_, leading := f.fields.match(atoms)
	if leading == 0 && len(b.atoms) > 30 {
		return 0
	}
	for i := 0; i < len(b.atoms); i++ {
		if _, length := f.fields.match(b.atoms[i:]); length > 0 {
			n, i = n+1, i+length-1
		} else if _, tile := f.tileAt(b.atoms, i, false); tile > 0 {
			return 0
		} else if entries, _ := f.names.match(b.atoms[i:]); entries != nil && !entries[0].weak && len(b.atoms) < 20 && keyAt(atoms, 0) != "name" {
			return 0
		}
	}
	figures := slices.ContainsFunc(atoms, func(a atom) bool { return a.kind == digits })
	if leading > 0 && (kindAt(atoms, leading, sign) || len(atoms) <= leading+3 || n > 1) || figures && n > 0 && len(atoms) < 6*n+4 {
		return n
	}
	return 0
}

// sheetAt is how many rows of a stat sheet start the blocks, and how many
// entries they have.
func (f *finder) sheetAt(blocks []block) (rows, entries int) {
	listing := false
	for _, b := range blocks[:min(len(blocks), 60)] {
		n := f.entries(b)
		if n == 0 && rows > 0 && f.unknownField(b) {
			rows++
			continue
		}
		if n == 0 && (!listing || b.kind != textRow || b.sentences[0].style == "" || b.sentences[0].slot || slices.ContainsFunc(f.lex(b.atoms, ""), token.thing)) {
			break
		}
		_, colon := trimColon(b.atoms)
		listing = colon || listing && n == 0
		rows, entries = rows+1, entries+n
	}
	return rows, entries
}

func (f *finder) sheetVerb() Verb {
	for _, verb := range f.Verbs {
		if verb.Sheet {
			return verb.Verb
		}
	}
	return ""
}

// sheet reads the stat sheet that starts the blocks, if one does, and gives how
// many rows it has. It belongs to the order above it, or is an order itself if
// it describes something new.
func (f *finder) sheet(before, blocks []block) int {
	rows, entries := f.sheetAt(blocks)
	verb := f.sheetVerb()
	if rows == 0 {
		return 0
	}
	span := Span{blocks[0].span.Start, blocks[rows-1].span.End}
	var texts []string
	for _, b := range blocks[:rows] {
		texts = append(texts, f.source(b.span))
	}
	if last := f.lastFind(); last != nil && last.row >= len(before)-2 && last.Clauses[len(last.Clauses)-1].Verb == verb && verb != "" {
		c := &last.Clauses[len(last.Clauses)-1]
		c.Sheet, last.Span.End, last.row = append(c.Sheet, texts...), span.End, len(before)+rows-1
		return rows
	}
	ts := f.lex(blocks[0].sentences[0].atoms, "")
	if entries < 3 || !strings.ContainsAny(f.live[span.Start:span.End], "0123456789") || ts.has(verbTag, string(verb)) {
		return 0
	}
	f.paint(span, listed)
	if n := len(before); n > 0 && len(before[n-1].atoms) < 12 && !strings.HasPrefix(strings.ToLower(texts[0]), "name") {
		if last := f.lastFind(); last == nil || last.row < n-1 {
			span.Start, texts = before[n-1].span.Start, append([]string{f.source(before[n-1].span)}, texts...)
			f.paint(before[n-1].span, listed)
		}
	}
	if kind := f.section.kind; verb != "" && !f.namesKnown(texts[0]) && kind != rosterHead && kind != plansHead && kind != ledgerHead {
		f.finds = append(f.finds, &find{Line: Line{Span: span, Clauses: []Clause{{Verb: verb, Source: texts[0], Sheet: texts}}}, standing: bare, row: len(before) + rows - 1})
	}
	return rows
}

// namesKnown reports whether the title of a sheet is of something in the position.
func (f *finder) namesKnown(text string) bool {
	title, known := scanAll(text), false
	for i := range title {
		// "Iron Oxen" is new though it has a known word in it.
		entries, n := f.names.match(title[i:])
		whole := !kindAt(title, i-1, letters) && !kindAt(title, i+n, letters)
		known = known || n > 0 && !entries[0].weak && (whole || entries[0].meanings == nil || f.countable(Phrase{Meaning: entries[0].meanings[0]}))
	}
	return known
}

// unknownField is true of "Favoured prey: Armour", unbroken below the rows of a sheet.
func (f *finder) unknownField(b block) bool {
	colon := slices.IndexFunc(b.atoms, func(a atom) bool { return a.key == ":" })
	if !b.runsOn() || colon < 1 || colon > 3 || colon == len(b.atoms)-1 {
		return false
	}
	_, label := f.label(b.sentences[0].atoms)
	return label == 0 && !slices.ContainsFunc(f.lex(b.atoms, ""), func(t token) bool { return t.tag == verbTag || t.thing() && !t.term && !t.weak })
}

// extendsSheet adds "Trait: Long Pikes." to the sheet earlier in its row, and
// reports whether the sentence was such an entry.
func (f *finder) extendsSheet(t *trial, at place) bool {
	last := f.lastFind()
	if last == nil || t.leading || last.row != at.row || t.span.Start-last.Span.End > 4 {
		return false
	}
	c := &last.Clauses[len(last.Clauses)-1]
	if c.Sheet == nil || f.entries(block{atoms: t.atoms, sentences: []sentence{t.sentence}}) == 0 {
		return false
	}
	c.Sheet, last.Span.End = append(c.Sheet, strings.TrimRight(f.source(t.span), ".")), t.span.End
	return true
}

// statLine reports whether a sentence gives the stats of something that the
// player has: "Lancers: Attack 1, Move 2". It is then shaded as a sheet.
func (f *finder) statLine(t *trial) bool {
	name, n := f.names.match(t.atoms)
	if name == nil || name[0].weak || !kindAt(t.atoms, n, sign) {
		return false
	}
	stats := 0
	for i := n; i < len(t.atoms); i++ {
		_, field := f.fields.match(t.atoms[i:])
		if _, tile := f.tileAt(t.atoms, i, false); tile > 0 {
			return false
		}
		if field > 0 && kindAt(t.atoms, i+field, digits) && !kindAt(t.atoms, i+field+1, letters) || field > 0 && t.atoms[i].key == "attack" && kindAt(t.atoms, i-1, letters) || keyAt(t.atoms, i) == "/" && kindAt(t.atoms, i-1, digits) {
			stats++
		}
	}
	if stats > 1 {
		f.paint(t.span, listed)
	}
	return stats > 1
}
