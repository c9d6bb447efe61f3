package grammar

// The syntax of a sentence, the same in every game. It is divided into
// segments at commas and conjunctions; a segment has a subject and predicates;
// and these are made of counted phrases. Words that fit nowhere else are
// phrases too, so that the binder can account for them.

import (
	"errors"
	"io"
	"strconv"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A ref is the place of a token in its sentence, from 1; 0 is no token.
type ref int

type sentenceNode struct {
	Segments []segmentNode `parser:"( (?! EOF ) @@ )*"`
}

type segmentNode struct {
	Joints     []ref           `parser:"@Joint*"`
	Opener     ref             `parser:"@Opener?"`
	Subject    []itemNode      `parser:"@@*"`
	Predicates []predicateNode `parser:"@@*"`
}

type predicateNode struct {
	Helpers []ref      `parser:"( @Aux+"`
	Verb    ref        `parser:"  @Verb? | @Verb )"`
	Objects []itemNode `parser:"@@*"`
}

type itemNode struct {
	Mark   ref           `parser:"  @Mark"`
	Times  ref           `parser:"| @Times"`
	Aside  []segmentNode `parser:"| Open ( (?! Shut | EOF ) @@ )* Shut"`
	Phrase *phraseNode   `parser:"| (?= Prep | Of | Det | Gauge | Number | Quant | Word | Name | Owns | Through ) @@"`
}

// A phraseNode is "to level 2", or "with two of our six brave Lancers".
type phraseNode struct {
	Roles   []ref        `parser:"@( Prep | Of )*"`
	Opening []ref        `parser:"@Det*"`
	Gauge   ref          `parser:"( @Gauge"`
	Amounts []amountNode `parser:"  @@ | (?= Number | Quant | Word | Name ) @@*"`
	Words   []ref        `parser:"  @Word*"`
	Head    ref          `parser:"  @Name? )?"`
	Owns    bool         `parser:"( @Owns | Through )?"`
}

// An amountNode is "two", "2-3", "all six" or "half of the".
type amountNode struct {
	Quantifier ref   `parser:"( @Quant Det*"`
	Number     ref   `parser:"  @Number? | @Number"`
	Upto       ref   `parser:"  ( Through @Number )? )"`
	Whole      bool  `parser:"@Of?"`
	Closing    []ref `parser:"@Det*"`
}

// tagged is the participle lexer whose tokens the tagger has already made.
type tagged struct {
	tokens tokens
	at     int
}

func (*tagged) Symbols() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for i, name := range []string{"Word", "Name", "Verb", "Aux", "Prep", "Of", "Owns", "Det", "Number", "Quant", "Through", "Times", "Gauge", "Mark", "Joint", "Opener", "Open", "Shut"} {
		symbols[name] = lexer.TokenType(int(wordTag) + i)
	}
	return symbols
}

func (*tagged) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.New("text must be tagged against a vocabulary first")
}

func (t *tagged) Next() (lexer.Token, error) {
	if t.at == len(t.tokens) {
		return lexer.Token{Type: lexer.EOF}, nil
	}
	t.at++
	return lexer.Token{Type: lexer.TokenType(t.tokens[t.at-1].tag), Value: strconv.Itoa(t.at)}, nil
}

// Capture reads the place that tagged gave as a token's value.
func (r *ref) Capture(values []string) error {
	n, err := strconv.Atoi(values[0])
	*r = ref(n)
	return err
}

var sentenceParser = sync.OnceValue(func() *participle.Parser[sentenceNode] {
	return participle.MustBuild[sentenceNode](participle.Lexer(&tagged{}))
})

// parse gives the segments of a sentence, as far as it has a syntax, and
// whether that was all of it.
func parse(ts tokens) ([]segmentNode, bool) {
	stream, err := lexer.Upgrade(&tagged{tokens: ts})
	if err != nil {
		return nil, false
	}
	sentence, err := sentenceParser().ParseFromLexer(stream)
	if sentence == nil {
		return nil, false
	}
	return sentence.Segments, err == nil
}
