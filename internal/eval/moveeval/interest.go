package moveeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/extramoves"
)

// MoveInterestWeights are the terms of The Interest of Some Moves.
type MoveInterestWeights struct {
	chesseval.Weights
	// Saved is for a spendable move, and Fresh for each of the two that a deposit just made will bring. Beyond
	// the first Useful moves a bank has no more to gain than Surplus each.
	Saved, Fresh, Surplus game.Score
	Useful                int `tune:"-"`
}

// MoveInterestEstimates returns the weights from which tuning starts.
func MoveInterestEstimates() MoveInterestWeights {
	return MoveInterestWeights{Weights: chesseval.Estimates(), Saved: 220, Fresh: 110, Surplus: 20, Useful: 8}
}

// MoveInterest returns the expert on a position of The Interest of Some Moves.
func MoveInterest(p game.Position, weights *MoveInterestWeights, o chesseval.Options) chesseval.Expert {
	position := p.(*extramoves.Interest)
	n := chesseval.NewDealer(position, interestEconomy{position, weights}, &weights.Weights, o)
	n.Passes = position.MayPass
	return n
}

type interestEconomy struct {
	*extramoves.Interest
	weights *MoveInterestWeights
}

func (m interestEconomy) Worth(c game.Color) (worth game.Score) {
	useful := m.weights.Useful
	for _, d := range m.Banks[c&1].Deposits() {
		moves, each := int(d.Moves), m.weights.Saved
		if moves == 0 {
			moves, each = 2, chesseval.Ripeness(m.weights.Fresh, each, int(d.Wait), m.Terms.Term)
		}
		n := min(moves, useful)
		worth, useful = worth+each*game.Score(n)+m.weights.Surplus*game.Score(moves-n), useful-n
	}
	return worth
}

func (m interestEconomy) Spare() int {
	spendable := m.Banks[m.Board.Turn&1].Spendable()
	if m.Begun {
		return spendable - 1
	}
	return spendable
}

func (m interestEconomy) Propose(list *game.List) {
	chesseval.ProposeAll(m.Interest, list, func(game.Action) game.Score { return 400 })
}

func (m interestEconomy) Hint(game.Action) game.Hint { return game.Hint{Cost: game.Ply, Forcing: true} }

// Traits lets nobody stand pat in the middle of a turn, where to move again has a price.
func (m interestEconomy) Traits(usual game.Traits) game.Traits {
	usual.Unsettled = m.Begun
	return usual
}
