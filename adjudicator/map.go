package adjudicator

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif"  // a GM's own map may be in any common format
	_ "image/jpeg" // likewise

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/english"
)

// maxPixels bounds the GM's own map, which is decoded whole.
const maxPixels = 50_000_000

// Map draws the position after a turn as a PNG, with that turn's moves and
// battles. It adds what is hidden if gm is set. Picture is the content of the
// file that Game.Picture names, or nil.
func (g *Game) Map(t *Turn, gm bool, picture []byte) ([]byte, error) {
	var backdrop *atlas.Backdrop
	if picture != nil {
		size, _, err := image.DecodeConfig(bytes.NewReader(picture))
		if err == nil && size.Width*size.Height > maxPixels {
			return nil, fmt.Errorf("%s is %d by %d pixels, past the limit of 50 million; save a smaller copy", g.Picture, size.Width, size.Height)
		}
		drawn, _, err := image.Decode(bytes.NewReader(picture))
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read as a picture (%w); save it as a PNG or JPEG", g.Picture, err)
		}
		p := g.game.MapPicture
		backdrop = &atlas.Backdrop{Image: drawn, Left: p.Left, Top: p.Top, TileWidth: p.TileWidth, TileHeight: p.TileHeight}
	}
	return atlas.PNG(t.outcome.State.View(gm).World.Map(t.outcome.Record.Visible(gm)), g.mapHeading(t, gm), backdrop)
}

func (g *Game) mapHeading(t *Turn, gm bool) string {
	heading := fmt.Sprintf("%s, after turn %d", english.Excerpt(g.Name, 40), t.Number)
	if t.outcome.Record.Opening {
		heading = english.Excerpt(g.Name, 40) + ", the opening position"
	}
	if gm {
		return "GM only: " + heading
	}
	return heading
}
