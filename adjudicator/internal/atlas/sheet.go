package atlas

import (
	"image"
	"image/color"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"turnpost/adjudicator/internal/english"
)

// Measures of the page, in pixels.
const (
	forumWidth  = 900.0
	margin      = 16.0
	titleHeight = 44.0
)

var (
	ink   = color.RGBA{0x22, 0x26, 0x2b, 0xff}
	faint = color.RGBA{0x6b, 0x68, 0x60, 0xff}
	rule  = color.RGBA{0xc4, 0xbd, 0xa8, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	paper = color.RGBA{0xfc, 0xfa, 0xf4, 0xff}
	earth = color.RGBA{0xee, 0xe9, 0xd3, 0xff}
	sea   = color.RGBA{0xc3, 0xdf, 0xef, 0xff}
	wave  = color.RGBA{0x5b, 0x95, 0xbb, 0xff}
	stone = color.RGBA{0xb5, 0xad, 0xa0, 0xff}
	blood = color.RGBA{0xb0, 0x1c, 0x1c, 0xff}
)

// blend is a with a share of b mixed in.
func blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// legibleOn is ink or white, whichever shows on the ground.
func legibleOn(ground color.RGBA) color.RGBA {
	if 299*int(ground.R)+587*int(ground.G)+114*int(ground.B) > 130_000 {
		return ink
	}
	return white
}

// A sheet is one picture in the making. Its symbols are made first, which
// fills the legend; then begin can size the page, and they are painted.
type sheet struct {
	*gg.Context
	page    *image.RGBA
	faces   map[lettering]font.Face
	banners map[string]banner
	legend  legend
	crowd   crowd
	short   map[string]string   // abbreviations, by the words that they stand for
	rivals  map[string][]string // the names to be abbreviated, by their initials
}

func newSheet(sides []Side) *sheet {
	s := &sheet{faces: map[lettering]font.Face{}, banners: banners(sides), short: map[string]string{}, rivals: map[string][]string{}}
	for _, side := range sides {
		s.legend.add(ofSides, s.chip(side.Name, 20), side.Name)
	}
	return s
}

// begin makes the page: the title, a map of the given height, and the legend.
// The map's top is at titleHeight.
func (s *sheet) begin(heading, title string, width, height float64) {
	width, bottom := math.Ceil(width), math.Ceil(titleHeight+height)
	key := s.legendSymbol(width - 2*margin)
	s.page = image.NewRGBA(image.Rect(0, 0, int(width), int(bottom+key.h+2*margin)))
	draw.Draw(s.page, s.page.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	s.Context = gg.NewContextForRGBA(s.page)
	s.crowd = newCrowd(box{Point{2, titleHeight}, Point{width - 2, bottom}})
	top := beside(14, s.words(english.Excerpt(heading, 70), lettering{20, true}, ink), s.words(english.Excerpt(title, 60), lettering{15, false}, faint))
	top.paint(Point{margin + top.w/2, titleHeight / 2})
	key.paint(Point{width / 2, bottom + margin + key.h/2})
}

// lay paints the GM's picture into a box of the page.
func (s *sheet) lay(picture image.Image, in box) {
	to := image.Rect(int(in.from.X), int(in.from.Y), int(in.to.X), int(in.to.Y))
	scaler := draw.Scaler(draw.ApproxBiLinear)
	if picture.Bounds().Dx() > 2*to.Dx() {
		scaler = draw.BiLinear // slower, but keeps thin lines when shrinking a lot
	}
	scaler.Scale(s.page, to, picture, picture.Bounds(), draw.Over, nil)
}

// size is the backdrop's in pixels; ok is false if there is nothing to show.
func (b *Backdrop) size() (size Point, ok bool) {
	if b == nil || b.Image == nil || b.Image.Bounds().Empty() {
		return Point{}, false
	}
	return Point{float64(b.Image.Bounds().Dx()), float64(b.Image.Bounds().Dy())}, true
}

// A lettering is a size and weight of type.
type lettering struct {
	size float64
	bold bool
}

var (
	smallPrint = lettering{11, false}
	plainPrint = lettering{13, false}
	boldPrint  = lettering{13, true}
)

var (
	regularFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })
	boldFont    = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })
)

// must is for the built-in fonts, which no input can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s *sheet) face(l lettering) font.Face {
	if s.faces[l] == nil {
		typeface := regularFont
		if l.bold {
			typeface = boldFont
		}
		s.faces[l] = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: l.size, DPI: 72}))
	}
	return s.faces[l]
}

// words is a line of text as a symbol.
func (s *sheet) words(text string, l lettering, colour color.RGBA) symbol {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
	if text == "" {
		return blank
	}
	face := s.face(l)
	w := float64(font.MeasureString(face, text).Ceil())
	return symbol{w, l.size + 2, func(at Point) {
		pen := font.Drawer{Dst: s.page, Src: image.NewUniform(colour), Face: face}
		pen.Dot = fixed.P(int(math.Round(at.X-w/2)), int(math.Round(at.Y+l.size*0.36)))
		pen.DrawString(text)
	}}
}

// finish fills and outlines the current path.
func (s *sheet) finish(fill, outline color.RGBA, width float64) {
	s.SetColor(fill)
	s.FillPreserve()
	s.stroke(outline, width)
}

func (s *sheet) stroke(colour color.RGBA, width float64, dashes ...float64) {
	s.SetColor(colour)
	s.SetLineWidth(width)
	if len(dashes) > 0 {
		s.SetDash(dashes...)
	}
	s.Stroke()
	s.SetDash()
}

// outline makes the path of a polygon whose corners are given round the origin.
func (s *sheet) outline(at Point, scale float64, corners ...Point) {
	s.NewSubPath()
	for _, corner := range corners {
		p := at.plus(corner.times(scale))
		s.LineTo(p.X, p.Y)
	}
	s.ClosePath()
}

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// across is p turned a quarter clockwise on the page.
func (p Point) across() Point { return Point{-p.Y, p.X} }

// unit is p's direction; east if it has none.
func (p Point) unit() Point {
	if l := p.length(); l > 1e-9 {
		return p.times(1 / l)
	}
	return Point{1, 0}
}

// A box is a rectangle by its top left and bottom right corners.
type box struct{ from, to Point }

// nearest is the point of the box that is nearest to p.
func (b box) nearest(p Point) Point {
	if math.IsNaN(p.X + p.Y) {
		return b.from
	}
	return Point{min(max(p.X, b.from.X), b.to.X), min(max(p.Y, b.from.Y), b.to.Y)}
}

func boxAt(centre Point, w, h float64) box {
	half := Point{w / 2, h / 2}
	return box{centre.minus(half), centre.plus(half)}
}
