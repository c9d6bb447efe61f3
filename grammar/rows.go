package grammar

// Some orders take more than a row, or are not laid out as a sentence: tables,
// forms, and lists under a route. Each is put into the form of one.

import (
	"slices"
	"strings"
)

// A block is a row with its sentences.
type block struct {
	row
	atoms     []atom
	sentences []sentence
	unticked  bool // an empty box or a cross opens it
}

func signAtom(key string, at int) atom { return atom{key: key, kind: sign, span: Span{at, at}} }

func (f *finder) blocks() []block {
	s := splitter{Grammar: f.Grammar}
	var blocks []block
	var columns [][]atom
	for _, r := range f.rows {
		b := block{row: r, atoms: f.atomsOf(r.span)}
		if cells := f.cellsOf(b, columns); cells == nil {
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
		s.bare = s.bare && !b.gap || f.bareSlots(blocks[i:])
		s.lettered = s.lettered && !b.gap || isLettered(b.atoms, 1) && i+1 < len(blocks) && isLettered(blocks[i+1].atoms, 2)
		if b.sentences = s.split(b.atoms, f.live); len(b.sentences) == 0 {
			continue
		}
		first := &b.sentences[0]
		if lead := strings.TrimSpace(f.live[b.span.Start:b.atoms[0].span.Start]); first.style == "" && bullet(lead, f.live[b.span.Start:b.span.End]) {
			first.style = "-"
		}
		f.noteBox(b)
		if b.item {
			first.style, first.slot = strings.Repeat("*", b.depth+1)+first.style, first.slot || b.counted
		}
	}
	return blocks
}

// noteBox notes whether a row opens with a ticked or an empty box.
func (f *finder) noteBox(b *block) {
	text := strings.TrimLeftFunc(f.live[b.span.Start:b.span.End], func(r rune) bool { return blank(r) || r == '-' || r == '*' })
	opens := func(box string) bool { return strings.HasPrefix(text, box) }
	b.unticked = slices.ContainsFunc([]string{"☐", "□", "⬜", "❌", "✗", "✘"}, opens) || opens("[") && strings.HasPrefix(strings.TrimLeftFunc(text[1:], blank), "]")
	f.ticked = f.ticked || slices.ContainsFunc([]string{"☑", "☒", "✅", "✔", "✓", "[x]", "[X]"}, opens)
}

// bullet tells a sign that marks an item from one that wraps the row in emphasis.
func bullet(lead, text string) bool {
	text = strings.TrimSpace(text)
	return lead != "" && !strings.ContainsFunc(lead, blank) && strings.Count(text, lead) == 1 && strings.Map(visible, lead) != "" && !apostrophe([]rune(lead)[0])
}

// bareSlots reports whether the rows are numbered from 1 with no sign after the
// number. One of them must have a verb or a project there, which no count could.
func (f *finder) bareSlots(blocks []block) bool {
	for i, b := range blocks[:min(len(blocks), 4)] {
		if count(keyAt(b.atoms, 0)) != i+1 || i > 0 && b.gap {
			break
		}
		if next := f.lex(b.atoms[1:min(len(b.atoms), 5)], "").at(0); i > 0 && (next.tag == verbTag || f.project(next)) {
			return true
		}
	}
	return false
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

// cellsOf divides a row of a table, or of one drawn with bars. Without a bar at
// each end, it must be a row of column heads or fit the columns above it.
func (f *finder) cellsOf(b block, columns [][]atom) [][]atom {
	if !slices.ContainsFunc(b.atoms, func(a atom) bool { return a.kind != sign }) {
		return nil
	}
	var cells [][]atom
	for _, cell := range b.cells {
		cells = append(cells, scan(f.live, cell))
	}
	if cells != nil {
		return cells
	}
	if n := len(b.atoms); n > 2 && b.atoms[0].key == "|" && b.atoms[n-1].key == "|" {
		return barred(b.atoms[1 : n-1])
	}
	if cells = barred(b.atoms); len(cells) < 3 || len(cells[0]) == 0 {
		return nil
	}
	if _, heads := f.columnHeads(cells); heads && !f.lex(b.atoms[1:], "").has(verbTag) || len(cells) == len(columns) {
		return cells
	}
	return nil
}

// barred divides atoms at each bar.
func barred(atoms []atom) (cells [][]atom) {
	for {
		end := slices.IndexFunc(atoms, func(a atom) bool { return a.key == "|" })
		if end < 0 {
			return append(cells, atoms)
		}
		cells, atoms = append(cells, atoms[:end]), atoms[end+1:]
	}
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
	if len(cells) == 2 && len(atoms) > 0 && len(atoms) == len(cells[0]) && len(atoms) < 3 && heads == nil { // "Trade | -"
		end := atoms[len(atoms)-1].span.End
		return append(atoms, signAtom(":", end), atom{key: "none", span: Span{end, end}})
	}
	return atoms
}

// form makes one sentence of a verb and the "From: D3" rows below it, or of a
// line that is wrapped in mid-phrase. It gives how many rows that took.
func (f *finder) form(blocks []block) (sentence, int) {
	head := blocks[0].sentences[0]
	if len(blocks[0].sentences) > 1 || len(head.atoms) == 0 || len(head.atoms) > 30 || len(blocks) < 2 || !blocks[1].runsOn() {
		return head, 0
	}
	ts := f.lex(head.atoms, "")
	if bare := !ts.has(nameTag) && !ts.has(wordTag); ts.has(verbTag) && (bare || ts[0].tag == verbTag && ts[0].value != string(f.sheetVerb())) {
		if cells, heads := f.formFields(blocks, bare); len(cells) > 1 {
			head.atoms, head.span.End = joinCells(cells, heads), blocks[len(cells)-1].span.End
			return head, len(cells)
		}
	}
	next := blocks[1].sentences[0]
	if next.style != "" || ts.at(len(ts)-1).span.End != head.span.End || !ts.wrapsInto(f.lex(next.atoms, "")) {
		return head, 0
	}
	head.atoms, head.span.End, head.question = slices.Concat(head.atoms, next.atoms), next.span.End, next.question
	return head, 2
}

// opensForm reports whether the first row is a verb with the fields of one order
// below it, and so no heading.
func (f *finder) opensForm(blocks []block) bool {
	if len(blocks) < 3 || !blocks[1].runsOn() || keyAt(blocks[1].sentences[0].atoms, 1) != ":" || f.section.kind == plansHead {
		return false
	}
	_, rows := f.form(blocks)
	return rows > 2 && !f.lex(blocks[0].atoms, "").has(verbTag, string(f.sheetVerb()))
}

// runsOn reports whether a row could be more of the one above.
func (b block) runsOn() bool {
	return b.kind == textRow && !b.gap && len(b.sentences) == 1 && len(b.sentences[0].atoms) > 0 && !b.sentences[0].slot
}

// formFields gives the first row and the fields below it as the cells of a table.
// Unless that row is a bare verb, only details such as "Tile:" are its fields.
func (f *finder) formFields(blocks []block, bare bool) (cells, heads [][]atom) {
	cells, heads = [][]atom{blocks[0].sentences[0].atoms}, [][]atom{nil}
	for n := 1; n < min(len(blocks), 10) && blocks[n].runsOn(); n++ {
		atoms := blocks[n].sentences[0].atoms
		entries, length := english().talk.match(atoms)
		i := slices.IndexFunc(entries, func(e entry) bool { return strings.HasPrefix(e.value, "column ") })
		if i < 0 || keyAt(atoms, length) != ":" || slices.Contains(slotWords, atoms[0].key) || !bare && !slices.Contains(english().talk.cues(atoms[:length]), detail) {
			break
		}
		cells, heads = append(cells, atoms[length+1:]), append(heads, scanAll(strings.TrimPrefix(entries[i].value, "column ")))
	}
	return cells, heads
}

// wrapsInto reports whether a row breaks off in mid-phrase, or the next gives its "to D4".
func (ts tokens) wrapsInto(next tokens) bool {
	last := ts.at(len(ts) - 1)
	dangles := last.is(prepTag, "to", "from", "at", "with") && last.key != ">" || last.is(jointTag, "and") && last.key == "and" || last.is(detTag, "the") && last.key == "the"
	return dangles || next.at(0).key == "to" && next.at(1).thing() && ts.has(verbTag) && !ts.has(prepTag, "to") && !next.has(jointTag, "colon") && last.tag != jointTag
}

// A muster is a row that makes one order with the items below it.
type muster struct {
	splits bool // "Split H6:", with a destination in each item
	route  bool // "D3 to D4:", with units in each item
	aims   bool // "Attack 9:", with an origin in each item
}

// gather makes one sentence of a route or a "Split H6:" and the items below it.
// It gives how many rows that took.
func (f *finder) gather(blocks []block) (sentence, int) {
	head := blocks[0].sentences[0]
	atoms, colon := trimColon(head.atoms)
	if len(blocks) < 2 || len(blocks[0].sentences) > 1 || len(atoms) > 14 {
		return head, 0
	}
	m, n := f.musterOf(f.lex(atoms, ""), colon, blocks[1]), 1
	for ; (m.splits || m.route) && n < min(len(blocks), 30) && len(blocks[n].sentences) == 1 && blocks[n].kind == textRow; n++ {
		item := blocks[n].sentences[0]
		_, announces := trimColon(item.atoms)
		sibling := head.style != "" && item.style == head.style || n > 1 && item.style != blocks[1].sentences[0].style
		if sibling || announces || !colon && item.style == "" && (!m.splits || m.route) || !f.musters(m, f.lex(item.atoms, "")) {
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

func (f *finder) musterOf(ts tokens, colon bool, below block) muster {
	var m muster
	m.splits = slices.ContainsFunc(ts, func(t token) bool { return t.tag == verbTag && f.verbs[Verb(t.value)].Gathers })
	m.route = ts.has(prepTag, "to") && !ts.has(wordTag) && !slices.ContainsFunc(ts, f.unit)
	m.aims = f.Numbered && colon && !m.route && ts.has(verbTag) && ts.at(len(ts)-1).tag == numberTag && len(ts) < 4 && !slices.ContainsFunc(ts, token.thing)
	m.route = m.route || m.aims && below.kind == textRow && f.lex(below.atoms, "").has(prepTag, "from")
	return m
}

// unit reports whether a word names something that is counted.
func (f *finder) unit(t token) bool { return t.thing() && f.countable(Phrase{Meaning: t.meanings[0]}) }

// musters reports whether an item is one of the parts that a muster wants.
func (f *finder) musters(m muster, item tokens) bool {
	goes := item.has(prepTag, "to") || slices.ContainsFunc(item, func(t token) bool { return t.names(Compass) })
	counts := item.has(numberTag) || slices.ContainsFunc(item, f.unit)
	if !counts || item.at(0).tag == verbTag || m.aims && !item.has(prepTag, "from") {
		return false
	}
	if item.has(verbTag) {
		return m.splits && (goes || !m.route)
	}
	return m.splits == goes
}

// marked reports whether a row has a bullet or a number.
func (b block) marked() bool { return b.kind == textRow && b.sentences[0].style != "" }

// spoken reports whether a row is all speech.
func (b block) spoken() bool {
	return !slices.ContainsFunc(b.sentences, func(s sentence) bool { return !s.spoken })
}
