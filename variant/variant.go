// Package variant is the one table of games. It is the only place that knows them by name: all else works from
// a row of the table.
package variant

import (
	"embed"
	"slices"
	"strings"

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

//go:embed bench
var bench embed.FS

const (
	chessStart        = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	neto              = "by João Pedro Neto"
	lichess           = "traditional, as Lichess plays it"
	republicansCredit = "from an online post that proposes chess with its symmetry broken"
)

var republicansOdds = game.Odds{Half: 30, Spread: 260}

// Table returns all the games. The rows are the caller's own.
func Table() game.Table {
	return slices.Concat(game.Table{
		searched(eval.Chess(), "chess.json chess.nnue", game.Variant{
			Name: "chess", Aliases: []string{"standard"},
			Title: "Chess", Summary: "the game of the FIDE Laws", Credit: "traditional",
			Page: page("chess"), Start: chessStart,
			Read: chess.Read, CannotWin: eval.Drawish,
			Customs: game.Customs{Standard: "normal", Implied: true, Twin960: "chess960", BareKingDraws: true},
		}),
		searched(eval.Chess(), "chess.json chess.nnue", game.Variant{
			Name: "chess960", Aliases: []string{"fischerrandom"},
			Title: "Chess960", Summary: "chess with the back rank shuffled", Credit: "by Bobby Fischer",
			Page: page("chess"), Start: chessStart,
			Read: chess.Read960, CannotWin: eval.Drawish,
			Customs: game.Customs{Standard: "fischerandom", Castling960: true, RandomStart: true, BareKingDraws: true},
		}),
		searched(eval.Republicans(), "republicans.json republicans.nnue", game.Variant{
			Name:  "republicans",
			Title: "Republicans", Summary: "pawns that race for president, against two royals that cannot move", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
			Read: republicans.Reader(republicans.Monarchist, republicans.Republican), Odds: republicansOdds,
			Customs: game.Customs{Fairy: game.FairyFEN{OneRoyal: true, Hand: "[Pk]"}},
		}),
		searched(eval.Republicans(), "republicans.json republicans.nnue", game.Variant{
			Name:  "republics",
			Title: "Republics", Summary: "no kings or queens: the first pawn to the last rank wins", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR b - - 0 1",
			Read: republicans.Reader(republicans.Republican, republicans.Republican), Odds: republicansOdds,
		}),
		searched(eval.Republicans(), "republicans.json republicans.nnue", game.Variant{
			Name:  "monarchies",
			Title: "Monarchies", Summary: "capture both the king and the queen, which cannot move", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
			Read: republicans.Reader(republicans.Monarchist, republicans.Monarchist), Odds: republicansOdds,
			Customs: game.Customs{Fairy: game.FairyFEN{OneRoyal: true}},
		}),
		searched(eval.GreasedPig(), "chess.json greasedpig.json", game.Variant{
			Name:  "greasedpig",
			Title: "Greased Pig Chess", Summary: "the less material you have, the more you may move in a turn", Credit: "from the Halfbakery",
			Page: page("greasedpig"), Start: chessStart, Params: greasedpig.Params(),
			Read: greasedpig.Read, CannotWin: hasBareKing, Odds: game.Odds{Half: 390, Spread: 770},
		}, pigAsChess),
		fallingOff(),
		searched(eval.Marseille(), "chess.json marseillais.json", game.Variant{
			Name:  "marseillais",
			Title: "Marseillais Chess", Summary: "two moves a turn", Credit: "traditional",
			Page: page("marseillais"), Start: chessStart, Params: extramoves.MarseillaisParams(),
			Read: extramoves.ReadMarseillais, CannotWin: hasBareKing, Odds: game.Odds{Half: 600, Spread: 420},
		}),
		searched(eval.Marseille(), "chess.json moveloans.json", game.Variant{
			Name:  "moveloans",
			Title: "Loaning in Marseille", Summary: "two moves a turn, and a third on credit", Credit: neto,
			Page: page("moveloans"), Start: chessStart, Params: extramoves.LoanParams(),
			Read: extramoves.ReadLoans, CannotWin: hasBareKing, Odds: game.Odds{Half: 570, Spread: 460},
		}, eval.Frugal),
		searched(eval.MoveInterest(), "chess.json moveinterest.json", game.Variant{
			Name:  "moveinterest",
			Title: "The Interest of Some Moves", Summary: "a saved move comes back as two", Credit: neto,
			Page: page("moveinterest"), Start: chessStart, Params: extramoves.InterestParams(),
			Read: extramoves.ReadInterest, CannotWin: hasBareKing, Odds: game.Odds{Half: 200, Spread: 470},
		}, eval.Frugal),
		searched(eval.PieceLoans(), "chess.json pieceloans.json", game.Variant{
			Name:  "pieceloans",
			Title: "Loaning in PieceLand", Summary: "borrow a piece, and pay with a higher one", Credit: neto,
			Page: page("pieceloans"), Start: chessStart, Params: credit.LoansParams(),
			Read: credit.ReadLoans, Odds: game.Odds{Half: 80, Spread: 310},
		}, eval.Frugal),
		searched(eval.PieceInterest(), "chess.json pieceinterest.json", game.Variant{
			Name:  "pieceinterest",
			Title: "The Interest of Some Pieces", Summary: "a saved piece comes back one step higher", Credit: neto,
			Page: page("pieceinterest"), Start: chessStart, Params: credit.SavingsParams(),
			Read: credit.ReadSavings, Odds: game.Odds{Half: 10, Spread: 770},
		}, eval.Frugal),
		searched(eval.Zorkmids(), "chess.json zorkmids.json", game.Variant{
			Name:  "zorkmids",
			Title: "Zorkmiding the Board", Summary: "a piece may buy one move of another's, after a warning", Credit: neto,
			Page: page("zorkmids"), Start: chessStart, Params: credit.ZorkmidsParams(),
			Read: credit.ReadZorkmids, Odds: game.Odds{Half: 170, Spread: 410},
		}, eval.Frugal),
	}, ownershipGames(), game.Table{
		searched(eval.CVIndex(), "chess.json cvindex.json", game.Variant{
			Name:  "cvindex",
			Title: "The CV Index", Summary: "a stock market that the play moves", Credit: neto,
			Page: page("cvindex"), Start: chessStart, Params: cvindex.Params(),
			Read: cvindex.Read, Odds: game.Odds{Half: 0, Spread: 800},
		}, eval.Spender, eval.Frugal),
		searched(eval.KingOfTheHill(), "chess.json kingofthehill.json", game.Variant{
			Name: "kingofthehill", Aliases: []string{"koth"},
			Title: "King of the Hill", Summary: "a king that reaches the centre wins", Credit: lichess,
			Page: page("kingofthehill"), Start: chessStart,
			Read: chess.ReadKingOfTheHill, Odds: game.Odds{Half: 50, Spread: 390},
		}),
		searched(eval.ThreeCheck(), "chess.json threecheck.json", game.Variant{
			Name: "threecheck", Aliases: []string{"3check"},
			Title: "Three-check", Summary: "the third check wins", Credit: lichess,
			Page: page("threecheck"), Start: chessStart,
			Read: chess.ReadThreeCheck, CannotWin: hasBareKing, Odds: game.Odds{Half: 0, Spread: 370},
			Customs: game.Customs{Fairy: game.FairyFEN{ChecksToGo: true}},
		}),
	})
}

func hasBareKing(p game.Position, c game.Color) bool {
	var bare game.Census
	bare[c][game.King] = 1
	return p.Census()[c] == bare[c]
}

func pigAsChess(game.Evaluation) game.Evaluation {
	return written("chess", eval.GreasedPigAsChess(), "chess.json")
}

// benchOf returns the positions of a game's benchmark, which come from games of Careen's own.
func benchOf(name string) []string {
	text, _ := bench.ReadFile("bench/" + name + ".fen")
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// page returns a page of rules. A test sees that every game has one.
func page(name string) string {
	text, _ := pages.ReadFile("pages/" + name + ".md")
	return string(text)
}
