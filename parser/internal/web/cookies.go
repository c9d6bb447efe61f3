package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"turnpost/parser/post"
)

// A jar gives each host only its own cookies, as a browser does. Unlike a
// browser, it also takes another port of the forum's host for another site.
type jar struct {
	*cookiejar.Jar
	forum *url.URL
}

func (j jar) Cookies(u *url.URL) []*http.Cookie {
	if u.Hostname() == j.forum.Hostname() && u.Port() != j.forum.Port() {
		return nil
	}
	return j.Jar.Cookies(u)
}

const cookieAdvice = "export them again in the Netscape (cookies.txt) format"

// readCookies fills a jar from the cookies.txt that browser add-ons export. Its
// errors never quote the file, which holds the GM's logins.
func readCookies(file []byte) (*cookiejar.Jar, error) {
	cookies, err := cookiejar.New(&cookiejar.Options{PublicSuffixList: publicsuffix.List})
	if err != nil {
		return nil, err
	}
	text := post.Decode(file)
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "[") || strings.HasPrefix(start, "{") {
		return nil, errors.New("the cookies file is in JSON; " + cookieAdvice)
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimPrefix(strings.TrimSpace(line), "#HttpOnly_")
		if line == "" || line[0] == '#' {
			continue
		}
		site, cookie, ok := readCookie(line)
		if !ok {
			return nil, fmt.Errorf("line %d of the cookies file is not a cookie; %s", i+1, cookieAdvice)
		}
		// A site's own scripts leave cookies that no request can carry whole, such as
		// JSON. A login is never one of them.
		if (&http.Cookie{Name: cookie.Name, Value: cookie.Value}).Valid() == nil {
			cookies.SetCookies(site, []*http.Cookie{cookie})
		}
	}
	return cookies, nil
}

// readCookie reads: domain, whether subdomains share it, path, secure, expiry, name, value.
func readCookie(line string) (*url.URL, *http.Cookie, bool) {
	fields := strings.Split(line, "\t")
	if len(fields) < 6 {
		fields = strings.Fields(line) // an editor has turned the tabs into spaces
	}
	if len(fields) < 6 || strings.ContainsFunc(strings.Join(fields, ""), unicode.IsControl) {
		return nil, nil, false
	}
	shared := strings.EqualFold(fields[1], "TRUE")
	expiry, err := strconv.ParseFloat("0"+strings.TrimPrefix(fields[4], "-1"), 64)
	if err != nil || !shared && !strings.EqualFold(fields[1], "FALSE") {
		return nil, nil, false
	}
	cookie := &http.Cookie{Path: fields[2], Secure: strings.EqualFold(fields[3], "TRUE"), Name: fields[5], Value: strings.Join(fields[6:], " ")}
	if inner := strings.Trim(cookie.Value, `"`); len(inner) == len(cookie.Value)-2 {
		cookie.Value, cookie.Quoted = inner, true
	}
	if expiry > 0 && expiry < 1e11 {
		cookie.Expires = time.Unix(int64(expiry), 0)
	}
	site := &url.URL{Scheme: "https", Host: strings.TrimPrefix(fields[0], ".")}
	if shared {
		cookie.Domain = site.Hostname()
	}
	return site, cookie, true
}
