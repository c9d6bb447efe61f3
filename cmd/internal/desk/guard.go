package desk

import (
	"crypto/subtle"
	"net/http"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// largestForm leaves room for a few hundred saved pages at once.
const largestForm = 512 << 20

// guard keeps the desk from other programs on this computer, which lack the
// token, and from other sites in the GM's browser. The token is in the path and
// not in a cookie, which a browser would send to every other port as well.
func (d *Desk) guard(next http.Handler) http.Handler {
	host := d.listener.Addr().String()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		token, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin, reads := r.Header.Get("Origin"), r.Method == http.MethodGet || r.Method == http.MethodHead
		switch {
		case r.URL.Path == "/favicon.ico":
			http.NotFound(w, r)
		case r.Host != host:
			http.Error(w, "The desk answers only at the address that turnpost printed.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(token), []byte(d.token)) != 1:
			http.Error(w, "This is not the desk's whole address, which is new each time. Use the one in the turnpost window, or start turnpost again.", http.StatusForbidden)
		case origin != "http://"+host && (origin != "" || !reads):
			http.Error(w, "The desk takes orders only from its own pages.", http.StatusForbidden)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, largestForm)
			next.ServeHTTP(w, r)
		}
	})
}
