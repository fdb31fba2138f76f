package main

import (
	"fmt"
	"io"
	"slices"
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

// completeCommand serves the shells' completions in the folder packaging.
type completeCommand struct {
	Words []string `arg:"" optional:"" passthrough:"all" help:"A double dash, the words after careen, and the one to complete."`
}

// Run lists what the last word could become. Where it lists nothing, a shell offers files.
func (c completeCommand) Run(e *env, call *kong.Context) error {
	if len(c.Words) < 2 {
		return nil
	}
	node, before, word := call.Model.Node, c.Words[:len(c.Words)-1], c.Words[len(c.Words)-1]
	for _, earlier := range before {
		if i := slices.IndexFunc(node.Children, func(n *kong.Node) bool { return n.Name == earlier }); i >= 0 {
			node = node.Children[i]
		}
	}
	var choices []string
	switch last := before[len(before)-1]; {
	case last == "--variant" || last == "rules":
		choices = e.games.Names()
	case strings.HasPrefix(word, "-"):
		for _, flag := range slices.Concat(node.AllFlags(true)...) {
			choices = append(choices, "--"+flag.Name)
		}
	default:
		for _, child := range node.Children {
			if !child.Hidden {
				choices = append(choices, child.Name)
			}
		}
	}
	for _, choice := range slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, word) }) {
		if _, err := fmt.Fprintln(e.out, choice); err != nil {
			return err
		}
	}
	return nil
}
