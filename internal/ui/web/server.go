// Package web is the browser board: a page, and the server that it asks. The page holds no rules. It draws the views
// that it is sent and offers the actions that it is told of, so any row of a game.Table can be played on it.
// docs/server.md lists the routes.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"careen/game"
	"careen/internal/format/plaintext"
	"careen/internal/ui/play"
)

//go:embed page
var page embed.FS

// Options set up a server.
type Options struct {
	Games game.Table
	// Folder keeps the games that are played. It is made if it is missing. The caller holds its files.Lock.
	Folder string
	// Encoding is that of the files that are loaded, unless the page names another.
	Encoding plaintext.Encoding
	// Host is a name that the server answers to, beside localhost and its own addresses.
	Host string
	// Searches is the most that run at once, and SearchTime the longest that one takes.
	Searches   int
	SearchTime time.Duration
	// Seed decides coin tosses, Chess960's starts and the weak levels' mistakes.
	Seed uint64
}

type server struct {
	Options
	store *store
	// engines are those that are idle. There are as many as may search at once.
	engines chan *play.Engine
	catalog func() ([]variantJSON, error)

	diceMutex sync.Mutex
	dice      *rand.Rand
}

// New returns the page and its routes.
func New(o Options) (http.Handler, error) {
	games, err := openStore(o.Folder, o.Games)
	if err != nil {
		return nil, err
	}
	files, err := fs.Sub(page, "page")
	if err != nil {
		return nil, err
	}
	s := &server{Options: o, store: games, engines: make(chan *play.Engine, o.Searches), dice: rand.New(rand.NewPCG(o.Seed, 0))}
	for range o.Searches {
		s.engines <- play.NewEngine()
	}
	s.catalog = sync.OnceValues(func() ([]variantJSON, error) { return describeVariants(o.Games) })

	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.Handle("GET /api/variants", route(s.listVariants))
	mux.Handle("POST /api/preview", route(s.preview))
	mux.Handle("POST /api/import", route(s.importGame))
	mux.Handle("GET /api/games", route(s.listGames))
	mux.Handle("POST /api/games", route(s.createGame))
	mux.Handle("GET /api/games/{id}", route(s.showGame))
	mux.Handle("DELETE /api/games/{id}", route(s.deleteGame))
	mux.Handle("POST /api/games/{id}/change", route(s.changeGame))
	mux.Handle("POST /api/games/{id}/engine", route(s.playEngine))
	mux.HandleFunc("GET /api/games/{id}/pgn", s.exportGame)
	mux.HandleFunc("POST /api/games/{id}/analysis", s.analyse)
	return guard(mux, o.Host), nil
}

// Page returns what follows the server's address in that of a game's own page.
func Page(v *game.Variant) string { return "#/new/" + url.PathEscape(v.Name) }

// Serve answers on a listener until the context ends, which also ends the searches.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	const patience = 30 * time.Second
	srv := &http.Server{
		Handler: handler, ReadTimeout: patience, IdleTimeout: patience, MaxHeaderBytes: maxHeader,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if srv.Shutdown(grace) != nil {
		return srv.Close() // A browser keeps connections open that it has never used.
	}
	return nil
}

// random returns dice of the caller's own.
func (s *server) random() *rand.Rand {
	s.diceMutex.Lock()
	defer s.diceMutex.Unlock()
	return rand.New(rand.NewPCG(s.dice.Uint64(), 0))
}

// failure is an error with an HTTP status. Any other error is a refusal: an answer that a person can expect in the
// course of a game, such as why a move is not legal.
type failure struct {
	status int
	error
}

func failf(status int, format string, args ...any) error {
	return failure{status, fmt.Errorf(format, args...)}
}

// route answers with what a function returns, as JSON.
type route func(*http.Request) (any, error)

func (f route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, err := f(r)
	if err != nil {
		writeError(w, err)
		return
	}
	writeJSON(w, http.StatusOK, answer)
}

func writeError(w http.ResponseWriter, err error) {
	if f, failed := errors.AsType[failure](err); failed {
		writeJSON(w, f.status, map[string]string{"error": err.Error()})
		return
	}
	writeJSON(w, http.StatusOK, map[string]string{"refused": err.Error()})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // Only a client that has gone makes it fail.
}

func readJSON(r *http.Request, into any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, into); err != nil {
		return failf(http.StatusBadRequest, "the request cannot be read: %w", err)
	}
	return nil
}
