package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"
)

// manualCommand writes the man page.
type manualCommand struct{}

func (manualCommand) Run(e *env, call *kong.Context) error {
	var games strings.Builder
	for _, v := range e.games {
		fmt.Fprintf(&games, "* %s: %s; %s (%s)\n", v.Name, v.Title, v.Summary, v.Credit)
	}
	page := mangokong.NewManPage(6, call.Model).
		WithLongDescription("With no command, Careen is an engine: the first line that it reads picks UCI or XBoard's protocol.").
		WithSection("Games", games.String()).
		WithSection("Exit status", "0 when done, 1 when it has failed, and 2 after a wrong call.").
		WithSection("See also", "xboard(6), and the pages in share/doc/careen.")
	_, err := io.WriteString(e.out, page.Build(roff.NewDocument())+"\n")
	return err
}
