// Package limit holds the sizes past which input is refused, and the words
// that name each, so that pages and BBCode are held to the same ones.
package limit

import "errors"

// The limits themselves.
const (
	PageBytes = 16 << 20
	Pages     = 5000
	PostBytes = 2 << 20
	Depth     = 200
)

// The errors that name them.
var (
	ErrPageBytes = errors.New("the page is larger than the limit of 16 MiB")
	ErrPages     = errors.New("the thread is longer than the limit of 5,000 pages")
	ErrPostBytes = errors.New("the post is larger than the limit of 2 MiB")
	ErrDepth     = errors.New("the markup is nested deeper than the limit of 200")
)
