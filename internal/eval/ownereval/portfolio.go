// Package ownereval evaluates the games in which pieces have unusual owners.
package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// portfolioExpert knows how far shares reach, and that a purchase can win material in its own turn.
type portfolioExpert struct {
	*chesseval.Dealer
	broker *broker
}

// Portfolio returns the expert on a position of Making a Portfolio.
func Portfolio(p game.Position, weights *PortfolioWeights, o chesseval.Options) chesseval.Expert {
	b := &broker{Portfolio: p.(*ownership.Portfolio), weights: weights}
	n := &portfolioExpert{chesseval.NewDealer(b.Portfolio, b, &weights.Weights, o), b}
	n.Allows, n.Spend, n.Complete = b.Allows, b.spend, n.complete
	n.Attack = b.attack
	return n
}

// spenderLot is how many shares the spender buys at a time.
const spenderLot = 2

// spend buys, whenever it can pay, two shares or else one of the piece of its own colour of which it holds the
// fewest, the knights first.
func (p *broker) spend(list *game.List) {
	us, start := p.Player(), len(*list)
	for sq := range (p.Company & p.Board.Side(us)).Squares() {
		a := p.Purchase(sq, min(spenderLot, p.Unsold(sq), p.Affordable(us)))
		if p.Allows(a) {
			chesseval.Rank(list, start, 1, game.Entry{Action: a, Order: -game.Score(8*p.Shares(us, sq)) - game.Score(a.Role())})
		}
	}
}

func (n *portfolioExpert) Eval() game.Score {
	p := n.broker
	// A piece that is nobody's stands with its home colour, so that the terms do not swing with the move.
	b := p.Seen
	ownership.Idle(&b, p.Company&p.Board.Side(b.Turn)&^p.Held[b.Turn&1^1]&^b.Side(b.Turn), b.Turn)
	return n.Handcrafted.Eval(&b) + p.Worth(b.Turn) - p.Worth(b.Turn.Other())
}

// complete puts a purchase into the noisy stage if it brings a good capture within reach. One that the player's
// policy calls for comes before any move.
func (n *portfolioExpert) complete(stage game.Stage, list *game.List, start int) {
	p := n.broker
	switch deals := n.PolicyDeals(); {
	case len(deals) > 0:
		if *list = (*list)[:start]; n.Hint(deals[0].Action).Noisy == (stage == game.Noisy) {
			*list = append(*list, deals...)
		}
	case stage == game.Noisy:
		for i, e := range (*list)[start:] {
			(*list)[start+i].Order = p.won(e.Action) - game.Score(e.Action.Role())
		}
		if !n.FollowsPolicy() || !p.PawnCanStep() && !n.HasMove(movegen.Everything()) {
			p.raids(list)
		}
	case len(*list) == start && !n.HasMove(p.Seen.Stage(game.Noisy)):
		p.Deals(list)
		list.Keep(start, func(a game.Action) bool { return !p.isRaid(a) })
	case !n.FollowsPolicy():
		p.Propose(list)
	}
}

func (n *portfolioExpert) SEE(a game.Action, least game.Score) bool {
	p := n.broker
	if common.IsDeal(a) {
		return max(p.raid(a), 0) >= least
	}
	won, mover := p.won(a), p.swing(a.From())
	if won < least || won-mover >= least || a.Verb() == game.Castle {
		return won >= least
	}
	return won-p.risk(a.From(), a.To(), mover) >= least
}
