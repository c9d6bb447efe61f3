// Package web fetches pages as a good guest: it says who it is, asks for one
// page at a time with a pause between, and backs off when the forum asks it to.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"golang.org/x/time/rate"

	"turnpost/parser/internal/limit"
)

const (
	userAgent = "turnpost/1 (reads one thread for the game master of a forum game)"
	pause     = time.Second      // between requests to a remote host
	timeout   = 40 * time.Second // for one request, its body included
	retries   = 3
	firstWait = 500 * time.Millisecond // before a retry; it doubles each time
	maxWait   = 2 * time.Minute        // a forum that asks for longer is not waited for
)

// A Client fetches the pages of one forum.
type Client struct {
	retrying *retryablehttp.Client
	// HasCookies reports whether the cookies file holds any for this forum.
	HasCookies bool
}

// A Response is a whole answer, whatever its status.
type Response struct {
	URL    *url.URL // after redirects
	Status int
	Header http.Header
	Body   []byte
}

// New makes a client for the forum at this address. Base may be nil.
func New(forum *url.URL, base *http.Client, cookieFile []byte) (*Client, error) {
	cookies, err := readCookies(cookieFile)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: timeout}
	if base != nil {
		client = *base
	}
	if client.Transport == nil {
		client.Transport = http.DefaultTransport // which honours the proxy variables
	}
	client.Transport = paced{client.Transport, rate.NewLimiter(rate.Every(pause), 1)}
	if client.Jar == nil || len(cookieFile) > 0 {
		client.Jar = jar{cookies, forum}
	}
	secure := *forum
	secure.Scheme = "https"
	return &Client{HasCookies: len(cookies.Cookies(&secure)) > 0, retrying: &retryablehttp.Client{
		HTTPClient:   &client,
		RetryMax:     retries,
		CheckRetry:   worthRetrying,
		Backoff:      backoff,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}}, nil
}

// paced spaces out every request to a remote host, redirects and retries included.
type paced struct {
	next    http.RoundTripper
	limiter *rate.Limiter
}

func (p paced) RoundTrip(r *http.Request) (*http.Response, error) {
	if host := r.URL.Hostname(); !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback() {
		if err := p.limiter.Wait(r.Context()); err != nil {
			return nil, err
		}
	}
	return p.next.RoundTrip(r)
}

func worthRetrying(ctx context.Context, r *http.Response, err error) (bool, error) {
	if ctx.Err() != nil {
		return false, ctx.Err()
	}
	if err != nil {
		return errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET), nil
	}
	busy := r.StatusCode == http.StatusTooManyRequests || r.StatusCode >= 500 && r.StatusCode != http.StatusNotImplemented
	return busy && !IsChallenge(r.Header) && RetryAfter(r.Header) <= maxWait, nil
}

func backoff(_, _ time.Duration, attempt int, r *http.Response) time.Duration {
	if r != nil && r.Header.Get("Retry-After") == "0" {
		return 0
	}
	wait := firstWait << attempt
	if r != nil {
		wait = max(wait, RetryAfter(r.Header))
	}
	return wait
}

// RetryAfter is how long the forum asks to be left alone; 0 if it does not say.
func RetryAfter(h http.Header) time.Duration {
	value := h.Get("Retry-After")
	if seconds, err := strconv.ParseInt(value, 10, 64); err == nil {
		return time.Duration(max(0, min(seconds, 1e9))) * time.Second
	}
	if until, err := http.ParseTime(value); err == nil {
		return max(0, time.Until(until))
	}
	return 0
}

// IsChallenge reports whether the headers announce a test for robots.
func IsChallenge(h http.Header) bool {
	return h.Get("Cf-Mitigated") == "challenge" || h.Get("X-Amzn-Waf-Action") != ""
}

// Get fetches one page. Its errors do not repeat the address.
func (c *Client) Get(ctx context.Context, address string) (*Response, error) {
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("it is not a web address")
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept", "text/html,application/json;q=0.9,*/*;q=0.5")
	r, err := c.retrying.Do(request)
	if err != nil {
		return nil, explain(ctx, "the forum could not be reached", err)
	}
	defer r.Body.Close()
	if r.ContentLength > limit.PageBytes {
		return nil, limit.ErrPageBytes
	}
	// The transport unpacks as it reads, so this bounds a compressed page too.
	body, err := io.ReadAll(io.LimitReader(r.Body, limit.PageBytes+1))
	if err != nil {
		return nil, explain(ctx, "the page stops short of its end", err)
	}
	if len(body) > limit.PageBytes {
		return nil, limit.ErrPageBytes
	}
	return &Response{URL: r.Request.URL, Status: r.StatusCode, Header: r.Header, Body: body}, nil
}

func explain(ctx context.Context, what string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if timed, ok := errors.AsType[net.Error](err); ok && timed.Timeout() {
		return errors.New("the forum did not answer in time. Try again later, or save the pages and pass their folder")
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // its address may hold a session id
	}
	return fmt.Errorf("%s (%w). Check the address and try again, or save the pages and pass their folder", what, err)
}
