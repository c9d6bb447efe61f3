package folder

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"strings"

	"turnpost/parser/post"
)

// Secret is the root of the dice, or nil if the game has not needed one yet. In
// a running game a missing or changed secret is an error, because a new one
// would break the hash that the last report published.
func (f *Folder) Secret() ([]byte, error) {
	data, err := f.readOptional(SecretFile)
	if err != nil {
		return nil, err
	}
	secret := []byte(strings.TrimSpace(post.Decode(data)))
	last, err := f.Last()
	if err != nil {
		return nil, err
	}
	const remedy = "Copy it back from a backup, or from the computer on which the last turn was played (git leaves it out)"
	switch {
	case data == nil && (last != nil || f.has(UndoneDir)):
		return nil, fmt.Errorf("%s is missing, and this game's dice come from it. %s", f.Path(SecretFile), remedy)
	case data == nil:
		return nil, nil
	case last != nil && last.Manifest.Secret != secretMark(secret):
		return nil, &Damage{f.Path(SecretFile), fmt.Sprintf("it is not the secret with which turn %d was played", last.Manifest.Turn), remedy}
	case len(secret) == 0:
		return nil, &Damage{f.Path(SecretFile), "it is empty", "Copy it back from a backup, or delete it to have a new one made"}
	}
	return secret, nil
}

// NeedSecret is Secret, but makes one on first use.
func (w *Writer) NeedSecret() ([]byte, error) {
	secret, err := w.Secret()
	if secret != nil || err != nil {
		return secret, err
	}
	random := make([]byte, 32)
	_, _ = rand.Read(random) // it never fails
	secret = fmt.Appendf(nil, "turnpost secret format %d %s", Format, hex.EncodeToString(random))
	return secret, w.write(SecretFile, append(secret, '\n'))
}

// secretMark tells one secret from another, and gives nothing of it away.
func secretMark(secret []byte) string {
	return digest(append([]byte("mark of the secret\x00"), secret...))[:16]
}
