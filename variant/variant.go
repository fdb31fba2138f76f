// Package variant is the one table of games. It is the only place that knows them by name: all else works from
// a row of the table.
package variant

import (
	"embed"

	"careen/eval"
	"careen/game"
	"careen/internal/rules/chess"
	"careen/internal/rules/greasedpig"
	"careen/internal/rules/republicans"
)

//go:embed pages
var pages embed.FS

const (
	chessStart        = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	republicansCredit = "from an online post that proposes chess with its symmetry broken"
)

// Table returns all the games. The rows are the caller's own.
func Table() game.Table {
	return game.Table{{
		Name: "chess", Aliases: []string{"standard"}, Standard: "normal", Shuffled: "chess960",
		Title: "Chess", Summary: "the game of the FIDE Laws", Credit: "traditional",
		Page: page("chess"), Start: chessStart,
		Read: chess.Read, Evaluations: evaluations(eval.Chess),
	}, {
		Name: "chess960", Aliases: []string{"fischerrandom"}, Standard: "fischerandom",
		Title: "Chess960", Summary: "chess with the back rank shuffled", Credit: "by Bobby Fischer",
		Page: page("chess"), Start: chessStart,
		Read: chess.Read960, Evaluations: evaluations(eval.Chess),
	}, {
		Name:  "republicans",
		Title: "Republicans", Summary: "pawns that race for president, against two royals that cannot move", Credit: republicansCredit,
		Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
		Read: republicans.Reader(republicans.Monarchist, republicans.Republican), Evaluations: evaluations(eval.Republicans),
	}, {
		Name:  "republics",
		Title: "Republics", Summary: "no kings or queens: the first pawn to the last rank wins", Credit: republicansCredit,
		Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR b - - 0 1",
		Read: republicans.Reader(republicans.Republican, republicans.Republican), Evaluations: evaluations(eval.Republicans),
	}, {
		Name:  "monarchies",
		Title: "Monarchies", Summary: "capture both the king and the queen, which cannot move", Credit: republicansCredit,
		Page: page("republicans"), Start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
		Read: republicans.Reader(republicans.Monarchist, republicans.Monarchist), Evaluations: evaluations(eval.Republicans),
	}, {
		Name:  "greasedpig",
		Title: "Greased Pig Chess", Summary: "the less material you have, the more you may move in a turn", Credit: "from the Halfbakery",
		Page: page("greasedpig"), Start: chessStart, Params: greasedpig.Params(),
		Read: greasedpig.Read, Evaluations: evaluations(eval.GreasedPig, game.Evaluation{Name: "chess", Node: eval.GreasedPigAsChess}),
	}}
}

// evaluations lists a game's own written evaluation, any others, and the fallback.
func evaluations(written func(game.Position) game.Node, others ...game.Evaluation) []game.Evaluation {
	list := append([]game.Evaluation{{Name: "written", Node: written}}, others...)
	return append(list, game.Evaluation{Name: "material", Node: eval.Material})
}

// page returns a page of rules. A test sees that every game has one.
func page(name string) string {
	text, _ := pages.ReadFile("pages/" + name + ".md")
	return string(text)
}
