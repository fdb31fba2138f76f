package main

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"careen/game"
	"careen/internal/format/gamefile"
)

// gameJSON is a game as --json shows it.
type gameJSON struct {
	Name       string      `json:"name"`
	Title      string      `json:"title"`
	Summary    string      `json:"summary"`
	Credit     string      `json:"credit"`
	Start      string      `json:"start"`
	Parameters []paramJSON `json:"parameters"`
	Rules      string      `json:"rules,omitempty"`
}

type paramJSON struct {
	Name    string `json:"name"`
	Default string `json:"default"`
	Range   string `json:"range"`
	Help    string `json:"help"`
}

func describeGame(v *game.Variant) gameJSON {
	g := gameJSON{Name: v.Name, Title: v.Title, Summary: v.Summary, Credit: v.Credit, Start: v.Start, Parameters: []paramJSON{}}
	for _, p := range v.Params {
		g.Parameters = append(g.Parameters, paramJSON{p.Name, p.Format(p.Default), p.Range(), p.Help})
	}
	return g
}

type variantsCommand struct {
	Files []string `arg:"" optional:"" help:"Game files, or folders of them, to list as well."`
	encodingFlag
	jsonFlag
}

func (c *variantsCommand) Run(e *env) error {
	games, err := gamefile.Add(e.games, c.Encoding, c.Files...)
	for _, v := range games {
		e.warnOnce(v.Warning)
	}
	if c.JSON {
		var described []gameJSON
		for _, v := range games {
			described = append(described, describeGame(v))
		}
		return errors.Join(err, e.printJSON(described))
	}
	table := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	for _, v := range games {
		fmt.Fprintf(table, "%s\t%s: %s\n", v.Name, v.Title, v.Summary)
	}
	return errors.Join(err, table.Flush())
}

type rulesCommand struct {
	Name string `arg:"" help:"The game, or a game file."`
	encodingFlag
	jsonFlag
}

func (c *rulesCommand) Run(e *env) error {
	v, err := gamefile.Find(e.games, c.Name, c.Encoding)
	if err != nil {
		return wrongCall{err}
	}
	g := describeGame(v)
	if g.Rules = v.Page; c.JSON {
		return e.printJSON(g)
	}
	fmt.Fprintf(e.out, "%s\nGame: %s (%s, %s)\nStart: %s\n", g.Rules, g.Name, g.Title, g.Credit, g.Start)
	if len(g.Parameters) == 0 {
		fmt.Fprintln(e.out, "Parameters: none")
		return nil
	}
	fmt.Fprintln(e.out, "Parameters, with their defaults (--set NAME=VALUE, or the option Rules):")
	table := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	for _, p := range g.Parameters {
		fmt.Fprintf(table, "  %s=%s\t%s; %s\n", p.Name, p.Default, p.Help, p.Range)
	}
	return table.Flush()
}
