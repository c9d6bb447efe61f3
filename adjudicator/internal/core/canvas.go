package core

// A Canvas is an opening map of tiles, as a GM paints it. Tiles are named as in C7.
type Canvas struct {
	Terrain  []string          `json:"terrain"`  // a character for each tile: . land, ~ water, # impassable
	Deposits map[string]string `json:"deposits"` // a mineral by tile
	Hidden   map[string]string `json:"hidden"`   // likewise, for those that only the GM knows of

	// The rest is only to be shown.
	Hex      bool              `json:"hex"`
	Minerals []string          `json:"minerals"`
	Places   map[string]string `json:"places"` // a settlement's name by tile
}

// A Painter is a Setup whose map is a Canvas.
type Painter interface {
	Canvas() Canvas
	// Paint gives game.yaml with this map in place of its own.
	Paint(yaml []byte, c Canvas) ([]byte, error)
}
