package cluster

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	// nextServer divides a list of servers even if a password has a comma.
	nextServer = regexp.MustCompile(`,\s*(nats|tls|wss?)://`)
	// userInfo runs to the last @, whatever comes before it.
	userInfo  = regexp.MustCompile(`(?s)^(\s*(?:nats|tls|wss?)://)?(.*)@`)
	validUser = regexp.MustCompile(`^(?:[\w.~!$&'()*+;=:@-]|%[[:xdigit:]]{2})*$`)
)

func (s Server) urls() []string {
	return strings.Split(nextServer.ReplaceAllString(s.URL, "\x00$1://"), "\x00")
}

// String returns the URL with no secret in it.
func (s Server) String() string {
	urls := s.urls()
	for i, url := range urls {
		urls[i] = userInfo.ReplaceAllString(url, "$1")
	}
	return strings.Join(urls, ",")
}

// check refuses a secret that the client would take in part for an address, and so show and look up.
func (s Server) check() error {
	for _, url := range s.urls() {
		if parts := userInfo.FindStringSubmatch(url); parts != nil && !validUser.MatchString(parts[2]) {
			return fmt.Errorf("the server at %v: its name or password has a sign that a URL cannot hold; write / as %%2F and so on, "+
				"or use NATS_USER and NATS_PASSWORD. In a list, begin each server with nats://", s)
		}
	}
	return nil
}
