// Package variant is the one table of games. It is the only place that knows them by name: all else works from
// a row of the table.
package variant

import (
	"embed"
	"strings"

	"careen/eval"
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/crediteval"
	"careen/internal/eval/falleval"
	"careen/internal/eval/indexeval"
	"careen/internal/eval/moveeval"
	"careen/internal/eval/ownereval"
	"careen/internal/eval/pigeval"
	"careen/internal/eval/republicaneval"
	"careen/internal/rules/chess"
	"careen/internal/rules/credit"
	"careen/internal/rules/cvindex"
	"careen/internal/rules/extramoves"
	"careen/internal/rules/fallingoff"
	"careen/internal/rules/greasedpig"
	"careen/internal/rules/ownership"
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

// Table returns the games that are written in Go; see also [All]. The rows are the caller's own.
func Table() game.Table {
	armies := eval.NewFamily(republicaneval.Estimates, republicaneval.New).WithNetwork(chesseval.Network)
	return game.Table{
		searched(eval.Chess(), "chess.json chess.nnue", game.Variant{
			Name: "chess", Aliases: []string{"standard"},
			Title: "Chess", Summary: "the game of the FIDE Laws", Credit: "traditional",
			Page: page("chess"), Start: chessStart,
			Read: chess.Read, List: chess.List, Orthodox: true, CannotWin: chesseval.Drawish,
			Customs: game.Customs{Standard: "normal", Implied: true, Twin960: "chess960", BareKingDraws: true},
		}),
		searched(eval.Chess(), "chess.json chess.nnue", game.Variant{
			Name: "chess960", Aliases: []string{"fischerrandom"},
			Title: "Chess960", Summary: "chess with the back rank shuffled", Credit: "by Bobby Fischer",
			Page: page("chess"), Start: chessStart,
			Read: chess.Read960, List: chess.List, CannotWin: chesseval.Drawish,
			Customs: game.Customs{Standard: "fischerandom", Castling960: true, RandomStart: true, BareKingDraws: true},
		}),
		searched(armies, "republicans.json republicans.nnue", game.Variant{
			Name:  "republicans",
			Title: "Republicans", Summary: "pawns that race for president, against two royals that cannot move", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
			Read: republicans.Reader(republicans.Monarchist, republicans.Republican), List: republicans.List, Odds: republicansOdds,
			Customs: game.Customs{Fairy: game.FairyFEN{OneRoyal: true, Hand: "[Pk]"}},
		}),
		searched(armies, "republicans.json republicans.nnue", game.Variant{
			Name:  "republics",
			Title: "Republics", Summary: "no kings or queens: the first pawn to the last rank wins", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR b - - 0 1",
			Read: republicans.Reader(republicans.Republican, republicans.Republican), List: republicans.List, Odds: republicansOdds,
		}),
		searched(armies, "republicans.json republicans.nnue", game.Variant{
			Name:  "monarchies",
			Title: "Monarchies", Summary: "capture both the king and the queen, which cannot move", Credit: republicansCredit,
			Page: page("republicans"), Start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1",
			Read: republicans.Reader(republicans.Monarchist, republicans.Monarchist), List: republicans.List, Odds: republicansOdds,
			Customs: game.Customs{Fairy: game.FairyFEN{OneRoyal: true}},
		}),
		searched(eval.NewFamily(pigeval.Estimates, pigeval.New).WithNetwork(chesseval.Network).
			WithFeatures(pigeval.Features()), "chess.json greasedpig.json +greasedpig.nnue", game.Variant{
			Name:  "greasedpig",
			Title: "Greased Pig Chess", Summary: "the less material you have, the more you may move in a turn", Credit: "from the Halfbakery",
			Page: page("greasedpig"), Start: chessStart, Params: greasedpig.Params(),
			Read: greasedpig.Read, List: greasedpig.List, CannotWin: hasBareKing, Odds: game.Odds{Half: 390, Spread: 770},
		}, pigAsChess),
		searched(eval.NewFamily(falleval.Estimates, falleval.New).
			WithFeatures(falleval.Features()), "fallingoff.json +fallingoff.nnue", game.Variant{
			Name:  "fallingoff",
			Title: "Falling Off", Summary: "nothing is captured: pieces are pushed, slide on, and fall over the edge", Credit: "by Ralph Betza",
			Page: page("fallingoff"), Start: chessStart, Params: fallingoff.Params(),
			Read: fallingoff.Read, List: fallingoff.List, Crowds: fallingoff.Crowds, Odds: game.Odds{Half: 80, Spread: 480},
		}),
		searched(eval.NewFamily(moveeval.MarseilleEstimates, moveeval.Marseille).
			WithFeatures(moveeval.MarseilleFeatures()), "chess.json marseillais.json +marseillais.nnue", game.Variant{
			Name:  "marseillais",
			Title: "Marseillais Chess", Summary: "two moves a turn", Credit: "traditional",
			Page: page("marseillais"), Start: chessStart, Params: extramoves.MarseillaisParams(),
			Read: extramoves.ReadMarseillais, List: extramoves.ListMarseillais, CannotWin: hasBareKing, Odds: game.Odds{Half: 600, Spread: 420},
		}),
		searched(eval.NewFamily(moveeval.MarseilleEstimates, moveeval.Marseille).
			WithFeatures(moveeval.MarseilleFeatures()), "chess.json moveloans.json +moveloans.nnue", game.Variant{
			Name:  "moveloans",
			Title: "Loaning in Marseille", Summary: "two moves a turn, and a third on credit", Credit: neto,
			Page: page("moveloans"), Start: chessStart, Params: extramoves.LoanParams(),
			Read: extramoves.ReadLoans, CannotWin: hasBareKing, Odds: game.Odds{Half: 570, Spread: 460},
		}, frugal),
		searched(eval.NewFamily(moveeval.MoveInterestEstimates, moveeval.MoveInterest).
			WithFeatures(moveeval.MoveInterestFeatures()), "chess.json moveinterest.json +moveinterest.nnue", game.Variant{
			Name:  "moveinterest",
			Title: "The Interest of Some Moves", Summary: "a saved move comes back as two", Credit: neto,
			Page: page("moveinterest"), Start: chessStart, Params: extramoves.InterestParams(),
			Read: extramoves.ReadInterest, CannotWin: hasBareKing, Odds: game.Odds{Half: 200, Spread: 470},
		}, frugal),
		searched(eval.NewFamily(crediteval.PieceLoansEstimates, crediteval.PieceLoans).
			WithFeatures(crediteval.PieceLoansFeatures()), "chess.json pieceloans.json +pieceloans.nnue", game.Variant{
			Name:  "pieceloans",
			Title: "Loaning in PieceLand", Summary: "borrow a piece, and pay with a higher one", Credit: neto,
			Page: page("pieceloans"), Start: chessStart, Params: credit.LoansParams(),
			Read: credit.ReadLoans, Odds: game.Odds{Half: 80, Spread: 310},
		}, frugal),
		searched(eval.NewFamily(crediteval.PieceInterestEstimates, crediteval.PieceInterest).
			WithFeatures(crediteval.PieceInterestFeatures()), "chess.json pieceinterest.json +pieceinterest.nnue", game.Variant{
			Name:  "pieceinterest",
			Title: "The Interest of Some Pieces", Summary: "a saved piece comes back one step higher", Credit: neto,
			Page: page("pieceinterest"), Start: chessStart, Params: credit.SavingsParams(),
			Read: credit.ReadSavings, Odds: game.Odds{Half: 10, Spread: 770},
		}, frugal),
		searched(eval.NewFamily(crediteval.ZorkmidsEstimates, crediteval.Zorkmids).
			WithFeatures(crediteval.ZorkmidsFeatures()), "chess.json zorkmids.json +zorkmids.nnue", game.Variant{
			Name:  "zorkmids",
			Title: "Zorkmiding the Board", Summary: "a piece may buy one move of another's, after a warning", Credit: neto,
			Page: page("zorkmids"), Start: chessStart, Params: credit.ZorkmidsParams(),
			Read: credit.ReadZorkmids, CheckPower: credit.CheckPower, Odds: game.Odds{Half: 170, Spread: 410},
		}, frugal),
		searched(eval.Chess(), "chess.json horsebusiness.json chess.nnue", game.Variant{
			Name:  "horsebusiness",
			Title: "This Horse Business Is Mine!", Summary: "four knights against four bishops", Credit: neto,
			Page: page("horsebusiness"), Start: "rNbqkbNr/pppppppp/8/8/8/8/PPPPPPPP/RNbQKbNR w KQkq - 0 1",
			Read: chess.Read, List: chess.List, Orthodox: true, CannotWin: chesseval.Drawish, Odds: game.Odds{Half: 190, Spread: 240},
		}),
		searched(eval.NewFamily(ownereval.TakingTurnsEstimates, ownereval.TakingTurns).
			WithFeatures(ownereval.TakingTurnsFeatures()), "chess.json takingturns.json chess.nnue +takingturns.nnue", game.Variant{
			Name:  "takingturns",
			Title: "Taking Turns", Summary: "the rooks change hands every round", Credit: neto,
			Page: page("takingturns"), Start: chessStart,
			Read: ownership.ReadTakingTurns, Odds: game.Odds{Half: 240, Spread: 230},
		}),
		searched(eval.NewFamily(ownereval.PortfolioEstimates, ownereval.Portfolio).
			WithFeatures(ownereval.PortfolioFeatures()), "chess.json portfolio.json +portfolio.nnue", game.Variant{
			Name:  "portfolio",
			Title: "Making a Portfolio", Summary: "a piece goes as far as your shares of it reach", Credit: neto,
			Page: page("portfolio"), Start: chessStart, Params: ownership.PortfolioParams(),
			Read: ownership.ReadPortfolio, Odds: game.Odds{Half: 600, Spread: 260},
		}, spender, frugal),
		jobs("jobs", "Do You Want a Job?", "a piece works for the highest bidder", 0),
		jobs("hardtimes", "Hard Times", "jobs, with salaries that rise", 10),
		jobs("expectations", "Great Expectations", "jobs, with salaries that fall", -10),
		searched(eval.NewFamily(indexeval.Estimates, indexeval.New).
			WithFeatures(indexeval.Features()), "chess.json cvindex.json +cvindex.nnue", game.Variant{
			Name:  "cvindex",
			Title: "The CV Index", Summary: "a stock market that the play moves", Credit: neto,
			Page: page("cvindex"), Start: chessStart, Params: cvindex.Params(),
			Read: cvindex.Read, Odds: game.Odds{Half: 0, Spread: 800},
		}, spender, frugal),
		searched(eval.KingOfTheHill(), "chess.json kingofthehill.json kingofthehill.nnue", game.Variant{
			Name: "kingofthehill", Aliases: []string{"koth"},
			Title: "King of the Hill", Summary: "a king that reaches the centre wins", Credit: lichess,
			Page: page("kingofthehill"), Start: chessStart,
			Read: chess.ReadKingOfTheHill, List: chess.ListKingOfTheHill, Orthodox: true, Odds: game.Odds{Half: 50, Spread: 240},
		}),
		searched(eval.NewFamily(chesseval.ThreeCheckEstimates, chesseval.Race).WithNetwork(chesseval.Network).
			WithFeatures(chesseval.RaceFeatures("checks to give")), "chess.json threecheck.json threecheck.nnue", game.Variant{
			Name: "threecheck", Aliases: []string{"3check"},
			Title: "Three-check", Summary: "the third check wins", Credit: lichess,
			Page: page("threecheck"), Start: chessStart,
			Read: chess.ReadThreeCheck, Orthodox: true, CannotWin: hasBareKing, Odds: game.Odds{Half: 20, Spread: 280},
			Customs: game.Customs{Standard: "3check"},
		}),
	}
}

// jobs returns a game of jobs in which salaries change by so many per cent.
func jobs(name, title, summary string, inflation float64) *game.Variant {
	return searched(eval.NewFamily(ownereval.JobsEstimates, ownereval.Jobs).
		WithFeatures(ownereval.JobsFeatures()), "chess.json jobs.json +jobs.nnue", game.Variant{
		Name: name, Title: title, Summary: summary, Credit: neto,
		Page: page("jobs"), Start: chessStart, Params: ownership.JobsParams(inflation),
		Read: ownership.ReadJobs, Odds: game.Odds{Half: 200, Spread: 310},
	}, spender, frugal)
}

func hasBareKing(p game.Position, c game.Color) bool {
	var bare game.Census
	bare[c][game.King] = 1
	return p.Census()[c] == bare[c]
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
