package web

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"careen/game"
	"careen/internal/ui/play"
	"careen/variant"
)

// example is an action in its position.
type example struct {
	position game.Position
	action   game.Action
}

// kindOf names a kind of action as finely as the rules or the page tell them apart.
func kindOf(d game.Description, a game.Action) string {
	switch {
	case d.Rook != game.NoSquare:
		return "castle"
	case a.Verb() == game.EnPassant:
		return "passant"
	case d.Kind != game.KindMove:
		parts := []string{d.Kind}
		for _, arg := range d.Args {
			switch _, notSquare := game.ParseSquare(arg); {
			case notSquare == nil:
				arg = "SQ"
			case strings.Trim(arg, "0123456789") == "":
				arg = "N"
			case len(arg) <= 2:
				arg = "X"
			}
			parts = append(parts, arg)
		}
		return strings.Join(parts, ":")
	case d.Promotion != game.NoRole:
		return "promotion"
	case a.Arg() != 0:
		return "powered"
	case d.Text[0] < 'a':
		return "crowd"
	case d.Victim != game.NoSquare:
		return "capture"
	}
	return "move"
}

const (
	chessKinds      = "move capture castle passant promotion"
	republicanKinds = "move capture passant pass"
	jobsKinds       = chessKinds + " bid:SQ:N fire:SQ pass"
)

// kinds are all that each game's rules name, so that none can be missed. A game that is not here has those of chess.
var kinds = map[string]string{
	"republicans":   republicanKinds + " promotion",
	"republics":     republicanKinds,
	"monarchies":    republicanKinds + " promotion",
	"greasedpig":    chessKinds + " pass",
	"fallingoff":    chessKinds + " crowd push:X promote:X pass",
	"moveloans":     chessKinds + " borrow repay",
	"moveinterest":  chessKinds + " save pass",
	"pieceloans":    chessKinds + " borrow:X repay:SQ drop",
	"pieceinterest": chessKinds + " save:SQ drop",
	"zorkmids":      chessKinds + " warn:SQ:X powered",
	"portfolio":     chessKinds + " buy:SQ:N",
	"jobs":          jobsKinds,
	"hardtimes":     jobsKinds,
	"expectations":  jobsKinds,
	"cvindex": chessKinds + " pass drop powered buy:X buy:move buy:X:N sell:SQ sell:X sell:move sell:X:N" +
		" power:SQ:X sellpower:SQ future:X option:X option:power:X",
}

// walkStarts are near the kinds that are rare. Each game takes those that it can read.
var walkStarts = []string{
	"r3k2r/1P4p1/8/3pP3/8/8/P6P/R3K2R w KQkq d6 0 1",
	"7r/1P4p1/8/3pP3/8/8/P7/3QK3 w - d6 0 1",
	"7r/6p1/8/3pP3/8/8/P7/8 w - d6 0 1",
	"4k3/8/8/p7/P7/8/7p/3QK3 w - - 0 1",
	"7r/8/8/p7/P7/8/8/8 w - - 0 1",
	"7r/8/8/p7/P7/8/8/3QK3 w - - 0 1",
	"4k3/P7/8/8/4K3/8/8/8 w - - 0 1 careening=a7:n,e4:e",
	"startpos",
}

// findExamples walks at random from those positions, with an even chance for each kind of action.
func findExamples(t *testing.T, v *game.Variant) map[string]example {
	rules, err := v.Rules("")
	if err != nil {
		t.Fatal(err)
	}
	found, random := map[string]example{}, rand.New(rand.NewPCG(1, 0))
	wanted := strings.Fields(cmp.Or(kinds[v.Name], chessKinds))
	missing := func() []string {
		return slices.DeleteFunc(slices.Clone(wanted), func(kind string) bool { return found[kind].position != nil })
	}
	for walk := 0; walk < 40*len(walkStarts) && (walk < len(walkStarts) || len(missing()) > 0); walk++ {
		p, err := rules.Position(walkStarts[walk%len(walkStarts)])
		for step := 0; err == nil && step < 60 && !game.Judge(p).Over(); step++ {
			byKind := smallActions(p)
			names := slices.Sorted(maps.Keys(byKind))
			for _, kind := range names {
				if actions := byKind[kind]; found[kind].position == nil {
					found[kind] = example{p.Clone(), actions[len(actions)-1]}
				}
			}
			actions := byKind[names[random.IntN(len(names))]]
			p.Do(actions[random.IntN(len(actions))])
		}
	}
	if len(missing()) > 0 {
		t.Fatalf("%s: no walk came to %s", v.Name, missing())
	}
	return found
}

// smallActions sorts a position's actions by kind, and leaves out amounts that take many clicks.
func smallActions(p game.Position) map[string][]game.Action {
	byKind := map[string][]game.Action{}
	for _, offer := range play.Offers(p) {
		a := offer.Action
		if n := len(offer.Amounts); n > 0 {
			a, _ = p.Parse(offer.Amounts[min(n-1, 2)].Text)
		}
		kind := kindOf(offer.Description, a)
		byKind[kind] = append(byKind[kind], a)
	}
	return byKind
}

// everyKindByClicks has a phone's screen, which is quicker to paint. The other scenes have a desktop's.
func everyKindByClicks(b *browser) {
	b.do(chromedp.EmulateViewport(360, 740))
	made := 0
	for _, v := range variant.Table() {
		examples := findExamples(b.t, v)
		for _, kind := range slices.Sorted(maps.Keys(examples)) {
			p, a := examples[kind].position, examples[kind].action
			id := b.create(map[string]any{"game": v.Name, "fen": p.FEN()}).ID
			b.visit("#/game/" + id)
			b.act(p, a)
			b.await(1)
			text := p.Describe(a).Text
			p.Do(a)
			if got := b.state(id); got.Last[0].Text != text || got.FEN != p.FEN() {
				b.t.Errorf("%s, %s: the clicks for %s made %s, and led to %s", v.Name, kind, text, got.Last[0].Text, got.FEN)
			}
			made++
		}
	}
	b.t.Logf("%d kinds of action in %d games", made, len(variant.Table()))
}
