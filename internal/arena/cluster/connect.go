package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"
)

// Server says how to reach a NATS server. NATS_USER with NATS_PASSWORD, or NATS_TOKEN, in the environment keep a
// secret out of the URL.
type Server struct {
	URL string
	// These name files: a user's credentials, the authority that vouches for the server, and a client's certificate.
	Credentials, Authority, Certificate, Key string
}

const (
	// requestTime is how long the server may take over anything.
	requestTime = 3 * time.Second
	// pause is the time between two tries, and between two signs of life.
	pause = 500 * time.Millisecond
	// silence is how long after its last sign of life a run or a worker counts as gone.
	silence = 5 * time.Second
)

// link is a connection, which outlasts any absence of the server.
type link struct {
	*nats.Conn
	js jetstream.JetStream
	// lost gets the reason once the server has refused the connection for good.
	lost chan error
	log  func(string)
}

func (s Server) options() []nats.Option {
	options := []nats.Option{
		nats.Name("careen"), nats.Timeout(requestTime), nats.MaxReconnects(-1), nats.ReconnectWait(pause),
		// A server that hangs keeps its connections open, so only its silence shows it.
		nats.PingInterval(requestTime), nats.MaxPingsOutstanding(2), nats.FlusherTimeout(3 * requestTime),
	}
	add := func(wanted string, option nats.Option) {
		if wanted != "" {
			options = append(options, option)
		}
	}
	add(os.Getenv("NATS_USER"), nats.UserInfo(os.Getenv("NATS_USER"), os.Getenv("NATS_PASSWORD")))
	add(os.Getenv("NATS_TOKEN"), nats.Token(os.Getenv("NATS_TOKEN")))
	add(s.Credentials, nats.UserCredentials(s.Credentials))
	add(s.Authority, nats.RootCAs(s.Authority))
	add(s.Certificate+s.Key, nats.ClientCert(s.Certificate, s.Key))
	return options
}

// connect fails at once if the server is absent, refuses us or has no JetStream. Log hears of later troubles.
func (s Server) connect(ctx context.Context, log func(string)) (*link, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	l := &link{lost: make(chan error, 1), log: log}
	conn, err := nats.Connect(s.URL, append(s.options(),
		nats.NoCallbacksAfterClientClose(),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log(fmt.Sprintf("the server at %v: %v", s, err)) }),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { log(fmt.Sprintf("the server at %v is gone; waiting for it", s)) }),
		nats.ReconnectHandler(func(*nats.Conn) { log(fmt.Sprintf("the server at %v is back", s)) }),
		nats.ClosedHandler(func(c *nats.Conn) { l.lost <- s.explain(errors.Join(nats.ErrConnectionClosed, c.LastError())) }),
	)...)
	if err != nil {
		return nil, s.explain(err)
	}
	l.Conn = conn
	if l.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(requestTime)); err == nil {
		_, err = l.js.AccountInfo(ctx)
	}
	if err != nil {
		conn.Close()
		return nil, s.explain(err)
	}
	return l, nil
}

func (s Server) explain(err error) error {
	switch text := strings.ToLower(err.Error()); {
	case errors.Is(err, nats.ErrNoServers):
		return fmt.Errorf("no NATS server answers at %v; `nats-server -js` starts one", s)
	case strings.Contains(text, "authorization violation"):
		return fmt.Errorf("the server at %v refuses these credentials, or wants some", s)
	case errors.Is(err, jetstream.ErrJetStreamNotEnabled), errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount):
		return fmt.Errorf("the server at %v has no JetStream for this user; start it with -js", s)
	}
	if bad, ok := errors.AsType[*url.Error](err); ok {
		err = bad.Err // without the URL
	}
	return fmt.Errorf("the server at %v: %w", s, err)
}

// persist tries until it succeeds, waiting for a server that is away or cannot answer. A refusal that comes again and
// again is final.
func (l *link) persist(ctx context.Context, try func() error) error {
	const tries = 10
	for failures, told := 0, false; ; {
		err := try()
		if l.IsConnected() && !l.isStalled(err) {
			failures++
		} else if l.IsConnected() && !told {
			told = true
			l.log(stalled(err))
		}
		if err == nil || failures >= tries || l.IsClosed() || errors.Is(err, nats.ErrMaxPayload) {
			return err
		}
		if !sleep(ctx, pause) {
			return context.Cause(ctx)
		}
	}
}

// isStalled reports whether an error comes of servers that are slow, absent or electing a leader. A message that the
// user may not send gets no answer either.
func (l *link) isStalled(err error) bool {
	silent := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout) || errors.Is(err, nats.ErrNoResponders)
	return silent && !errors.Is(l.LastError(), nats.ErrPermissionViolation) || hasCode(err, codeUnavailable, codeStreamOffline)
}

func stalled(err error) string {
	return fmt.Sprintf("the run's stream does not answer (%v); waiting for the servers that hold it", err)
}

// decode reads a message, or says why it cannot.
func (l *link) decode(subject string, content []byte, message any) bool {
	err := json.Unmarshal(content, message)
	if err != nil {
		l.log(fmt.Sprintf("a message on %s cannot be read, and is dropped: %s", subject, printable(err.Error())))
	}
	return err == nil
}

// store returns once a stream holds the message. Its id spares the stream a copy when only the answer was lost.
func (l *link) store(ctx context.Context, subject string, content []byte) error {
	id := nuid.Next()
	return l.persist(ctx, func() error {
		_, err := l.js.Publish(ctx, subject, content, jetstream.WithMsgID(id))
		return err
	})
}

// sleep reports whether the context has outlasted the time.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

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
