// Package variant is the one table of games. It is the only place that knows them by name: all else works from
// a row of the table.
package variant

import (
	"embed"
	"slices"

	"careen/eval"
	"careen/game"
	"careen/internal/rules/chess"
	"careen/internal/rules/credit"
	"careen/internal/rules/cvindex"
	"careen/internal/rules/extramoves"
	"careen/internal/rules/greasedpig"
	"careen/internal/rules/republicans"
)

//go:embed pages
var pages embed.FS

const (
	chessStart        = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	neto              = "by João Pedro Neto"
	republicansCredit = "from an online post that proposes chess with its symmetry broken"
)

// Table returns all the games. The rows are the caller's own.
func Table() game.Table {
	return slices.Concat(game.Table{{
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
	}, fallingOff(), {
		Name:  "marseillais",
		Title: "Marseillais Chess", Summary: "two moves a turn", Credit: "traditional",
		Page: page("marseillais"), Start: chessStart, Params: extramoves.MarseillaisParams(),
		Read: extramoves.ReadMarseillais, Evaluations: evaluations(eval.Marseille),
	}, {
		Name:  "moveloans",
		Title: "Loaning in Marseille", Summary: "two moves a turn, and a third on credit", Credit: neto,
		Page: page("moveloans"), Start: chessStart, Params: extramoves.LoanParams(),
		Read: extramoves.ReadLoans, Evaluations: economic(eval.Marseille),
	}, {
		Name:  "moveinterest",
		Title: "The Interest of Some Moves", Summary: "a saved move comes back as two", Credit: neto,
		Page: page("moveinterest"), Start: chessStart, Params: extramoves.InterestParams(),
		Read: extramoves.ReadInterest, Evaluations: economic(eval.MoveInterest),
	}, {
		Name:  "pieceloans",
		Title: "Loaning in PieceLand", Summary: "borrow a piece, and pay with a higher one", Credit: neto,
		Page: page("pieceloans"), Start: chessStart, Params: credit.LoansParams(),
		Read: credit.ReadLoans, Evaluations: economic(eval.PieceLoans),
	}, {
		Name:  "pieceinterest",
		Title: "The Interest of Some Pieces", Summary: "a saved piece comes back one step higher", Credit: neto,
		Page: page("pieceinterest"), Start: chessStart, Params: credit.SavingsParams(),
		Read: credit.ReadSavings, Evaluations: economic(eval.PieceInterest),
	}, {
		Name:  "zorkmids",
		Title: "Zorkmiding the Board", Summary: "a piece may buy one move of another's, after a warning", Credit: neto,
		Page: page("zorkmids"), Start: chessStart, Params: credit.ZorkmidsParams(),
		Read: credit.ReadZorkmids, Evaluations: economic(eval.Zorkmids),
	}}, ownershipGames(), game.Table{{
		Name:  "cvindex",
		Title: "The CV Index", Summary: "a stock market that the play moves", Credit: neto,
		Page: page("cvindex"), Start: chessStart, Params: cvindex.Params(),
		Read: cvindex.Read, Evaluations: economic(eval.CVIndex, game.Evaluation{Name: "spender", Node: eval.CVIndexSpender}),
	}})
}

// evaluations lists a game's own written evaluation, any others, and the fallback.
func evaluations(written func(game.Position) game.Node, others ...game.Evaluation) []game.Evaluation {
	list := append([]game.Evaluation{{Name: "written", Node: written}}, others...)
	return append(list, game.Evaluation{Name: "material", Node: eval.Material})
}

// economic is evaluations for a game with economic actions, which also gets a player who avoids them.
func economic(written func(game.Position) game.Node, others ...game.Evaluation) []game.Evaluation {
	return evaluations(written, append(others, game.Evaluation{Name: "frugal", Node: eval.Frugal(written)})...)
}

// page returns a page of rules. A test sees that every game has one.
func page(name string) string {
	text, _ := pages.ReadFile("pages/" + name + ".md")
	return string(text)
}
