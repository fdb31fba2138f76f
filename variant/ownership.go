package variant

import (
	"careen/eval"
	"careen/game"
	"careen/internal/rules/chess"
	"careen/internal/rules/ownership"
)

// ownershipGames returns the games in which pieces have unusual owners.
func ownershipGames() game.Table {
	return game.Table{
		searched(eval.Chess(), "chess.json horsebusiness.json", game.Variant{
			Name:  "horsebusiness",
			Title: "This Horse Business Is Mine!", Summary: "four knights against four bishops", Credit: neto,
			Page: page("horsebusiness"), Start: "rNbqkbNr/pppppppp/8/8/8/8/PPPPPPPP/RNbQKbNR w KQkq - 0 1",
			Read: chess.Read, CannotWin: eval.Drawish, Odds: game.Odds{Half: 190, Spread: 240},
		}),
		searched(eval.TakingTurns(), "chess.json takingturns.json", game.Variant{
			Name:  "takingturns",
			Title: "Taking Turns", Summary: "the rooks change hands every round", Credit: neto,
			Page: page("takingturns"), Start: chessStart,
			Read: ownership.ReadTakingTurns, Odds: game.Odds{Half: 240, Spread: 230},
		}),
		searched(eval.Portfolio(), "chess.json portfolio.json", game.Variant{
			Name:  "portfolio",
			Title: "Making a Portfolio", Summary: "a piece goes as far as your shares of it reach", Credit: neto,
			Page: page("portfolio"), Start: chessStart, Params: ownership.PortfolioParams(),
			Read: ownership.ReadPortfolio, Odds: game.Odds{Half: 600, Spread: 260},
		}, eval.Spender, eval.Frugal),
		jobs("jobs", "Do You Want a Job?", "a piece works for the highest bidder", 0),
		jobs("hardtimes", "Hard Times", "jobs, with salaries that rise", 10),
		jobs("expectations", "Great Expectations", "jobs, with salaries that fall", -10),
	}
}

// jobs returns a game of jobs in which salaries change by so many per cent.
func jobs(name, title, summary string, inflation float64) *game.Variant {
	return searched(eval.Jobs(), "chess.json jobs.json", game.Variant{
		Name: name, Title: title, Summary: summary, Credit: neto,
		Page: page("jobs"), Start: chessStart, Params: ownership.JobsParams(inflation),
		Read: ownership.ReadJobs, Odds: game.Odds{Half: 200, Spread: 310},
	}, eval.Spender, eval.Frugal)
}
