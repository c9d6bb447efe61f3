package markup

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"turnpost/parser/post"
)

var declared = regexp.MustCompile(`(?i)charset\s*=\s*["']?([\w-]+)`)

// Decode gives a page's text. Valid UTF-8 is taken as such whatever is declared,
// because browsers and editors re-encode a page without mending its header.
func Decode(data []byte, contentType string) string {
	if page, kind, ok := unpack(data); ok {
		data, contentType = page, kind
	}
	head := data[:min(len(data), 8192)]
	if bytes.IndexByte(head[:min(len(head), 16)], 0) >= 0 {
		return post.Decode(data)
	}
	if utf8.Valid(data) {
		return strings.TrimPrefix(string(data), "\ufeff")
	}
	for _, claim := range [][]byte{[]byte(contentType), head} {
		if m := declared.FindSubmatch(claim); m != nil {
			if enc, name := charset.Lookup(string(m[1])); enc != nil && !strings.HasPrefix(name, "utf") {
				if text, err := enc.NewDecoder().Bytes(data); err == nil {
					return string(text)
				}
			}
		}
	}
	return post.Decode(data)
}

// unpack takes the page out of the archive (MHTML) that browsers write for
// "web page, single file".
func unpack(data []byte) (page []byte, contentType string, ok bool) {
	if len(data) == 0 || !isLetter(data[0]) {
		return nil, "", false
	}
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return nil, "", false
	}
	_, params, _ := mime.ParseMediaType(message.Header.Get("Content-Type"))
	part, err := multipart.NewReader(message.Body, params["boundary"]).NextPart()
	if err != nil {
		return nil, "", false
	}
	var content io.Reader = part
	if strings.EqualFold(part.Header.Get("Content-Transfer-Encoding"), "base64") {
		content = base64.NewDecoder(base64.StdEncoding, part)
	}
	page, err = io.ReadAll(content)
	return page, part.Header.Get("Content-Type"), err == nil
}
