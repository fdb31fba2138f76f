package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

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
	for _, choice := range choices {
		if strings.HasPrefix(choice, word) {
			fmt.Fprintln(e.out, choice)
		}
	}
	return nil
}
