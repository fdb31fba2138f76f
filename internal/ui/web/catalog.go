package web

import (
	"context"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"careen/game"
	"careen/internal/format/record"
	"careen/internal/ui/play"
	"careen/search"
)

type variantJSON struct {
	Name    string      `json:"name"`
	Title   string      `json:"title"`
	Summary string      `json:"summary"`
	Credit  string      `json:"credit"`
	Params  []paramJSON `json:"params"`
	// Rules is HTML, without any that the game's Markdown had in it.
	Rules string `json:"rules"`
	// Scene is the gallery's picture.
	Scene viewJSON `json:"scene"`
	// Crowds says that pieces may share a square and careen, and RandomStart that each game's start is drawn by lot.
	Crowds      bool `json:"crowds"`
	RandomStart bool `json:"shuffled"`
}

type paramJSON struct {
	Name    string  `json:"name"`
	Help    string  `json:"help"`
	Kind    string  `json:"kind"`
	Default float64 `json:"default"`
	Min     float64 `json:"min"`
	Max     float64 `json:"max"`
}

func showParam(p game.Param) paramJSON {
	kind := [...]string{game.Whole: "whole", game.Decimal: "decimal", game.Switch: "switch"}[p.Kind]
	return paramJSON{p.Name, p.Help, kind, p.Default, p.Min, p.Max}
}

func (s *server) listVariants(*http.Request) (any, error) {
	variants, err := s.catalog()
	if err != nil {
		return nil, failure{http.StatusInternalServerError, err}
	}
	return variants, nil
}

func describeVariants(table game.Table) ([]variantJSON, error) {
	markdown, engine := goldmark.New(goldmark.WithExtensions(extension.Table)), search.New()
	if err := engine.SetHash(1); err != nil {
		return nil, err
	}
	var variants []variantJSON
	for _, v := range table {
		var rules strings.Builder
		if err := markdown.Convert([]byte(v.Page), &rules); err != nil {
			return nil, err
		}
		p, err := scene(v, engine)
		if err != nil {
			return nil, err
		}
		variants = append(variants, variantJSON{
			Name: v.Name, Title: v.Title, Summary: v.Summary, Credit: v.Credit, Params: each(v.Params, showParam),
			Rules: rules.String(), Scene: showView(p), Crowds: v.Crowds != nil, RandomStart: v.RandomStart,
		})
	}
	return variants, nil
}

// A scene is the position after plainTurns, unless one up to sceneTurns has more tokens on its pieces.
const (
	plainTurns = 6
	sceneTurns = 20
	sceneNodes = 300
)

// scene plays the beginning of a game, since most games' starts look alike.
func scene(v *game.Variant, engine *search.Engine) (game.Position, error) {
	rules, err := v.Rules("")
	if err != nil {
		return nil, err
	}
	g, err := play.Begin(play.Setup{Rules: rules}, rand.New(rand.NewPCG(0, 0)))
	if err != nil {
		return nil, err
	}
	p := g.Now()
	engine.Clear()
	best, most := p.Clone(), 0
	for node, turn := v.Node(p), 0; turn < sceneTurns && !game.Judge(p).Over(); turn++ {
		record.Advance(node, engine.Search(context.Background(), node, search.Limits{Nodes: sceneNodes}, nil).Lines[0].Turn)
		tokens := 0
		for _, f := range p.View().Figures {
			tokens += len(f.Tokens)
		}
		if tokens > most || tokens == most && turn < plainTurns {
			best, most = p.Clone(), tokens
		}
	}
	return best, nil
}
