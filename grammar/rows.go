package grammar

// Some orders take more than a row, or are not laid out as a sentence: tables,
// stat sheets, and lists under a route. Each is put into the form of one.

import (
	"slices"
	"strings"
)

// A block is a row with its sentences.
type block struct {
	row
	atoms     []atom
	sentences []sentence
}

func signAtom(key string, at int) atom { return atom{key: key, kind: sign, span: Span{at, at}} }

func (f *finder) blocks() []block {
	s := splitter{Grammar: f.Grammar}
	var blocks []block
	var columns [][]atom
	for _, r := range f.rows {
		b := block{row: r, atoms: f.atomsOf(r.span)}
		if cells := f.cellsOf(b); cells == nil {
			if len(b.atoms) > 0 && slices.ContainsFunc(b.atoms, func(a atom) bool { return a.kind != sign }) {
				columns = nil
			}
		} else if heads, found := f.columnHeads(cells); found {
			columns = heads
			f.paint(r.span, listed)
			continue
		} else {
			b.atoms, b.item = joinCells(cells, columns), true
			f.paint(r.span, map[bool]shade{true: listed}[len(b.atoms) < 2*paragraphWords])
		}
		if r.kind == textRow && !slices.ContainsFunc(b.atoms, func(a atom) bool { return a.kind != sign }) {
			continue
		}
		blocks = append(blocks, b)
	}
	for i := range blocks {
		b := &blocks[i]
		s.bare = s.bare && !b.gap || keyAt(b.atoms, 0) == "1" && i+1 < len(blocks) && f.bareSlot(blocks[i+1].atoms)
		if b.sentences = s.split(b.atoms, f.live); len(b.sentences) == 0 {
			continue
		}
		first := &b.sentences[0]
		if lead := strings.TrimSpace(f.live[b.span.Start:b.atoms[0].span.Start]); first.style == "" && bullet(lead, f.live[b.span.Start:b.span.End]) {
			first.style = "-"
		}
		if b.item {
			first.style, first.slot = strings.Repeat("*", b.depth+1)+first.style, first.slot || b.counted
		}
	}
	return blocks
}

// bullet tells a sign that marks an item from one that wraps the row in emphasis.
func bullet(lead, text string) bool {
	text = strings.TrimSpace(text)
	return lead != "" && !strings.ContainsFunc(lead, blank) && strings.Count(text, lead) == 1 && strings.Map(visible, lead) != "" && !apostrophe([]rune(lead)[0])
}

func (f *finder) bareSlot(atoms []atom) bool {
	entries, _ := f.lookUp(atoms[min(1, len(atoms)):])
	return keyAt(atoms, 0) == "2" && entries != nil && entries[0].tag == verbTag
}

// atomsOf scans a row. A remark that a tag marks is put in brackets, as if typed.
func (f *finder) atomsOf(span Span) []atom {
	atoms := scan(f.live, span)
	if !slices.Contains(f.shades[span.Start:span.End], remark) {
		return atoms
	}
	var marked []atom
	open := false
	for _, a := range atoms {
		if inside := f.shades[a.span.Start] == remark; inside && !open && a.key != "(" {
			marked, open = append(marked, signAtom("(", a.span.Start), signAtom("(", a.span.Start)), true
		} else if !inside && open {
			marked, open = append(marked, signAtom(")", a.span.Start), signAtom(")", a.span.Start)), false
		} else if inside && !open {
			return atoms
		}
		marked = append(marked, a)
	}
	if open {
		marked = append(marked, signAtom(")", span.End), signAtom(")", span.End))
	}
	return marked
}

// cellsOf divides a row of a table, or of one drawn with bars.
func (f *finder) cellsOf(b block) [][]atom {
	var cells [][]atom
	for _, cell := range b.cells {
		cells = append(cells, scan(f.live, cell))
	}
	if n := len(b.atoms); cells == nil && n > 2 && b.atoms[0].key == "|" && b.atoms[n-1].key == "|" {
		for rest := b.atoms[1:]; len(rest) > 0; {
			end := slices.IndexFunc(rest, func(a atom) bool { return a.key == "|" })
			cells, rest = append(cells, rest[:end]), rest[end+1:]
		}
	}
	if !slices.ContainsFunc(b.atoms, func(a atom) bool { return a.kind != sign }) {
		return nil
	}
	return cells
}

// columnHeads reads a table's first row, and gives the word that each column
// puts before its cells: "to", "cost", a verb, or a bracket for comments.
func (f *finder) columnHeads(cells [][]atom) ([][]atom, bool) {
	heads := make([][]atom, len(cells))
	known := 0
	for i, cell := range cells {
		ts := f.lex(cell, "")
		if len(cell) > 3 || slices.ContainsFunc(cell, func(a atom) bool { return a.kind == digits }) || slices.ContainsFunc(ts, func(t token) bool { return t.thing() && !t.term && t.meanings[0].Name != "" }) {
			return nil, false
		}
		for _, c := range english().talk.cues(cell) {
			if word, found := strings.CutPrefix(string(c), "column "); found {
				heads[i], known = scanAll(word), known+1
			}
		}
		if entries, n := f.lookUp(cell); heads[i] == nil && n > 0 && n == len(cell) && (entries[0].tag == gaugeTag || entries[0].tag == verbTag && known == i) {
			heads[i], known = cell, known+1
		}
	}
	return heads, known > 1 || known == 1 && len(cells) > 2
}

func joinCells(cells, heads [][]atom) []atom {
	var atoms []atom
	for i, cell := range cells {
		if !slices.ContainsFunc(cell, func(a atom) bool { return a.kind != sign }) {
			continue
		}
		at, end := cell[0].span.Start, cell[len(cell)-1].span.End
		var head []atom
		if i < len(heads) {
			head = slices.Clone(heads[i])
		}
		for j := range head {
			head[j].span = Span{at, at}
		}
		cell = slices.Clone(cell)
		cell[0].glued = false
		switch key := keyAt(head, 0); {
		case key == "aside":
			atoms = slices.Concat(atoms, []atom{signAtom("(", at)}, cell, []atom{signAtom(")", end)})
			continue
		case key == "x" && cell[0].kind == digits && len(atoms) == 0:
			atoms = cell
			continue
		case key == "plain", (key == "x" || key == "cost") && cell[0].kind != digits:
			head = nil
		}
		if n := len(atoms); n > 0 && keyAt(head, 0) != "x" && (n != 1 || i != 1 || len(heads) <= 0 || keyAt(heads[0], 0) != "x") {
			atoms = append(atoms, signAtom(":", at))
		}
		atoms = slices.Concat(atoms, head, cell)
	}
	return atoms
}

// form makes one sentence of a verb and the "From: D3" rows below it, or of a
// line that is wrapped in mid-phrase. It gives how many rows that took.
func (f *finder) form(blocks []block) (sentence, int) {
	head := blocks[0].sentences[0]
	if len(blocks[0].sentences) > 1 || len(head.atoms) == 0 || len(head.atoms) > 30 || len(blocks) < 2 {
		return head, 0
	}
	follows := func(b block) bool {
		return b.kind == textRow && !b.gap && len(b.sentences) == 1 && len(b.sentences[0].atoms) > 0 && !b.sentences[0].slot
	}
	if !follows(blocks[1]) {
		return head, 0
	}
	ts, n := f.lex(head.atoms, ""), 1
	cells, heads := [][]atom{head.atoms}, [][]atom{nil}
	for ; ts.has(verbTag) && !slices.ContainsFunc(ts, func(t token) bool { return t.tag == nameTag || t.tag == wordTag }) && n < min(len(blocks), 10) && follows(blocks[n]); n++ {
		atoms := blocks[n].sentences[0].atoms
		entries, length := english().talk.match(atoms)
		i := slices.IndexFunc(entries, func(e entry) bool { return strings.HasPrefix(e.value, "column ") })
		if i < 0 || keyAt(atoms, length) != ":" || slices.Contains(slotWords, atoms[0].key) {
			break
		}
		cells, heads = append(cells, atoms[length+1:]), append(heads, scanAll(strings.TrimPrefix(entries[i].value, "column ")))
	}
	if n > 1 {
		head.atoms, head.span.End = joinCells(cells, heads), blocks[n-1].span.End
		return head, n
	}
	next := blocks[1].sentences[0]
	last, goes := ts.at(len(ts)-1), f.lex(next.atoms, "")
	dangles := last.span.End == head.span.End && (last.is(prepTag, "to", "from", "at", "with") && last.key != ">" || last.key == "and" || last.key == "the")
	completes := goes.at(0).key == "to" && goes.at(1).thing() && ts.has(verbTag) && !ts.has(prepTag, "to") && !goes.has(jointTag, "colon") && last.span.End == head.span.End && last.tag != jointTag
	if next.style != "" || !dangles && !completes {
		return head, 0
	}
	head.atoms, head.span.End, head.question = slices.Concat(head.atoms, next.atoms), next.span.End, next.question
	return head, 2
}

// gather makes one sentence of a route or a "Split H6:" and the items below it.
// It gives how many rows that took.
func (f *finder) gather(blocks []block) (sentence, int) {
	head := blocks[0].sentences[0]
	atoms, colon := trimColon(head.atoms)
	if len(blocks) < 2 || len(blocks[0].sentences) > 1 || len(atoms) > 14 {
		return head, 0
	}
	ts := f.lex(atoms, "")
	gathers := slices.ContainsFunc(ts, func(t token) bool { return t.tag == verbTag && f.verbs[Verb(t.value)].Gathers })
	route := slices.ContainsFunc(ts, func(t token) bool { return t.is(prepTag, "to") }) && !slices.ContainsFunc(ts, func(t token) bool {
		return t.tag == wordTag || t.thing() && f.countable(Phrase{Meaning: t.meanings[0]})
	})
	// "Attack 9:" names where the forces below are to go.
	aims := f.Numbered && colon && !route && ts.has(verbTag) && ts.at(len(ts)-1).tag == numberTag && len(ts) < 4 && !slices.ContainsFunc(ts, token.thing)
	route = route || aims && blocks[1].kind == textRow && f.lex(blocks[1].atoms, "").has(prepTag, "from")
	n := 1
	for ; (gathers || route) && n < min(len(blocks), 30) && len(blocks[n].sentences) == 1 && blocks[n].kind == textRow; n++ {
		item := blocks[n].sentences[0]
		words := f.lex(item.atoms, "")
		_, announces := trimColon(item.atoms)
		sibling := head.style != "" && item.style == head.style || n > 1 && item.style != blocks[1].sentences[0].style
		goes := words.has(prepTag, "to") || slices.ContainsFunc(words, func(t token) bool { return t.names(Compass) })
		counts := slices.ContainsFunc(words, func(t token) bool {
			return t.tag == numberTag || t.thing() && f.countable(Phrase{Meaning: t.meanings[0]})
		})
		if sibling || aims && !words.has(prepTag, "from") || announces || !counts || words.at(0).tag == verbTag || gathers != goes && (route || !words.has(verbTag)) || !gathers && words.has(verbTag) || !colon && item.style == "" {
			break
		}
		atoms = slices.Concat(atoms, []atom{signAtom(map[bool]string{true: ":", false: ","}[n == 1], item.span.Start)}, item.atoms)
		head.span.End = item.span.End
	}
	if n == 1 {
		return head, 0
	}
	head.atoms, head.style = atoms, head.style+"-"
	return head, n
}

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
	title, known := scanAll(texts[0]), false
	for i := range title {
		// "Iron Oxen" is new though it has a known word in it.
		entries, n := f.names.match(title[i:])
		whole := !kindAt(title, i-1, letters) && !kindAt(title, i+n, letters)
		known = known || n > 0 && !entries[0].weak && (whole || entries[0].meanings == nil || f.countable(Phrase{Meaning: entries[0].meanings[0]}))
	}
	if kind := f.section.kind; verb != "" && !known && kind != rosterHead && kind != plansHead && kind != ledgerHead {
		f.finds = append(f.finds, &find{Line: Line{Span: span, Clauses: []Clause{{Verb: verb, Source: texts[0], Sheet: texts}}}, standing: bare, row: len(before) + rows - 1})
	}
	return rows
}
