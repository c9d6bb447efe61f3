// Package atlas draws a game's position. A ruleset describes what is where, as
// a Grid, a Graph or a Line; the three share one set of symbols and one legend.
// Every picture is meant to be read about 900 pixels wide and without telling
// colours apart, so each side has a letter as well as a colour.
package atlas

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
)

// A Picture is a position that can be drawn. It holds only what its audience
// may see.
type Picture interface {
	// Draw paints the position over the backdrop, which may be nil. The heading
	// names the game and turn; the picture's own Title, if any, stands beside it.
	Draw(heading string, backdrop *Backdrop) image.Image
}

// A Backdrop is a map that the GM has drawn. All measures are in its pixels.
//
// Under a Grid, Left and Top are the corner of the box round tile A1, and
// TileWidth and TileHeight the distances between the centres of neighbouring
// columns and rows; a zero size fits the grid to the picture. Under a Graph,
// a place's coordinates are pixels of the picture. A Line has no backdrop.
type Backdrop struct {
	Image                 image.Image
	Left, Top             float64
	TileWidth, TileHeight float64
}

// A Side is a nation, kingdom or team. Other types refer to it by name; a name
// that is not listed is drawn in grey.
type Side struct {
	Name   string
	Colour string // #rrggbb; chosen here if empty
}

// PNG draws a picture. The same picture always gives the same bytes.
func PNG(picture Picture, heading string, backdrop *Backdrop) ([]byte, error) {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, picture.Draw(heading, backdrop)); err != nil {
		return nil, fmt.Errorf("writing the map: %w", err)
	}
	return out.Bytes(), nil
}
