// Package dice makes rolls that anyone can check.
//
// A roll is a function of a seed and the roll's name, not a draw from a
// stream, so changing one battle leaves every other battle's dice alone. Seeds
// are used as their hexadecimal text, so that any SHA-256 tool can check them.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// A Source gives the face, from 1 to sides, of the roll with this name.
type Source interface {
	Roll(name string, sides int) int
}

// A Seed is 64 lower-case hexadecimal digits.
type Seed string

// Derive makes the seed with this label from a game's secret.
func Derive(secret []byte, label string) Seed {
	return Seed(hex.EncodeToString(sign(secret, label)))
}

// Hash is what is published in advance to fix the seed without showing it.
func (s Seed) Hash() string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

// Roll reads HMAC-SHA-256(seed, name) as four big-endian 64-bit numbers and
// takes the first that is not in the uneven tail of the range.
func (s Seed) Roll(name string, sides int) int {
	faces := uint64(max(sides, 1))
	tail := -faces % faces // 2^64 mod faces
	for ; ; name += "+" {
		for digest := sign([]byte(s), name); len(digest) > 0; digest = digest[8:] {
			if n := binary.BigEndian.Uint64(digest); n <= ^tail {
				return int(n%faces) + 1
			}
		}
	}
}

func sign(key []byte, message string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return mac.Sum(nil)
}
