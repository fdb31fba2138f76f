// Package falleval evaluates Falling Off.
package falleval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/fallingoff"
	"careen/movegen"
)

const (
	// lesserCost is the depth that a push or a promotion uses up.
	lesserCost = game.Ply / 4
	// One that looks worse than the best costs a move more for each regretPerPly, up to mostDoubt.
	regretPerPly, mostDoubt = 100, 3
	// secondChoice is what a push or a promotion loses just by not being the one that looks best. So quiescence
	// tries one of them, and search tries more the deeper it goes.
	secondChoice = 20
	// crowdedChoice takes its place while further victims wait, since their choices multiply.
	crowdedChoice = 100
)

var fallPrices = chesseval.Prices{game.Pawn: 100, game.Knight: 325, game.Bishop: 325, game.Rook: 500, game.Queen: 975, game.King: 3000}

type expert struct {
	*fallingoff.Position
	weights *Weights
	// scenes are those of the line in hand, since search comes back to a position after each of its actions.
	scenes [32]scene
	// tuning says that the weights may change, so that no scene can be trusted.
	tuning  bool
	scratch game.List
}

// New returns the expert on a position of the game.
func New(p game.Position, weights *Weights, o chesseval.Options) chesseval.Expert {
	return &expert{Position: p.(*fallingoff.Position), weights: weights, tuning: o.Tuning}
}

func (n *expert) Ambush(game.Color, *game.List) {}

func (n *expert) Threats() uint64 {
	return uint64(n.scene().sides[n.Player()&1^1].attacks[game.NoRole])
}

func (n *expert) Assumptions() uint64 { return 0 }

func (n *expert) scene() *scene {
	s := &n.scenes[n.Played()%len(n.scenes)]
	if key := n.Key(); s.key != key || n.tuning {
		s.survey(n.Position, n.weights)
		s.key = key
	}
	return s
}

func (n *expert) Eval() game.Score { return n.weights.eval(n.Position, n.scene()) }

// Traits treats an attack on the king as check, since a king that is pushed is seldom saved.
func (n *expert) Traits() game.Traits {
	if n.Due() != game.Move {
		return game.Traits{Unsettled: true}
	}
	s, us := n.scene(), n.Player()
	own := n.Army(us)
	canWin := s.sides[us&1].attacks[game.NoRole]&s.sides[us&1^1].king&rim != 0
	return game.Traits{
		Attacked:  s.answers != movegen.All,
		Unsettled: canWin || n.MidTurn(),
		MayNull:   !n.MidTurn() && own.Standing(game.King) != 0 && own.Standing(game.NoRole)&^own.Standing(game.Pawn)&^own.Standing(game.King) != 0,
	}
}

// scope returns the moves that push, rescue or promote, or else the others.
func (n *expert) scope(stage game.Stage) movegen.Scope {
	rescues := n.Army(n.Player()).Careening()
	targets, pawnTargets, captures := rescues|n.Army(n.Player().Other()).Occupied(), rescues|movegen.EndRanks, movegen.All
	if stage == game.Quiet {
		targets, pawnTargets, captures = ^targets, ^pawnTargets, 0
	}
	return movegen.Scope{Movers: movegen.All, Targets: targets, PawnTargets: pawnTargets, Captures: captures}
}

func (n *expert) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	if n.Due() == game.Move {
		n.Moves(list, n.scope(stage))
	} else if stage == game.Noisy {
		n.Actions(list)
	}
	s, entries := n.scene(), (*list)[start:]
	for i, e := range entries {
		if stage == game.Noisy {
			entries[i].Order = n.gain(s, e.Action) - game.Score(e.Action.Role())
		} else {
			entries[i].Order = n.quietOrder(s, e.Action)
		}
	}
}

// quietOrder puts first the moves that leave an attack or attack the king, and last those that walk into one.
func (n *expert) quietOrder(s *scene, m game.Action) game.Score {
	if !s.heeds(m) {
		return -fallPrices[game.King]
	}
	them := &s.sides[n.Player()&1^1]
	feared := them.feared[m.Role()]
	return chesseval.PawnFright*(game.Score(feared>>m.From()&1)-game.Score(feared>>m.To()&1)) + chesseval.CheckOrder*game.Score(s.checks[m.Role()]>>m.To()&1)
}

func (n *expert) Legal(a game.Action) bool {
	n.scratch.Clear()
	if n.Due() == game.Move {
		n.Moves(&n.scratch, movegen.Around(a))
	} else {
		n.Actions(&n.scratch)
	}
	return n.scratch.Has(a)
}

func (n *expert) SEE(a game.Action, least game.Score) bool { return n.gain(n.scene(), a) >= least }

// gain estimates what an action wins. That of a push or a promotion is counted from the best one.
func (n *expert) gain(s *scene, a game.Action) game.Score {
	switch {
	case a.Verb() == fallingoff.Push && a.Arg() != int(s.bestPush):
		regret := s.pushes[s.bestPush] - s.pushes[a.Arg()]
		if s.sides[n.Player()&1^1].crowds.Has(a.From()) {
			return -regret - crowdedChoice
		}
		return -regret - secondChoice
	case a.Promotion() != game.NoRole && a.Promotion() != game.Queen:
		return fallPrices[a.Promotion()] - fallPrices[game.Queen] - secondChoice
	case a.Verb() >= game.PassVerb:
		return 0
	case a.Victim() == game.King:
		return fallPrices[game.King]
	case !s.heeds(a):
		return -fallPrices[game.King]
	}
	return n.exchange(s, a)
}

// exchange estimates a move as if all that is pushed fell: the move's victims, then the crowd that it joins,
// then the cheapest piece that can push that crowd.
func (n *expert) exchange(s *scene, m game.Action) game.Score {
	player, to := n.Player(), m.To()
	us, them := &s.sides[player&1], &s.sides[player&1^1]
	if m.Verb() == game.Castle {
		to, _ = movegen.CastleTargets(m)
	}
	gain := fallPrices.Won(m)
	if m.Verb() == game.Move && m.Victim() != game.NoRole && them.crowds.Has(to) {
		gain += crowdPrice(n.Army(player.Other()), to) - fallPrices[m.Victim()]
	}
	if own := n.Army(player); own.Careening().Has(to) {
		gain += fallPrices[own.Highest(to)]
	}
	if !them.attacks[game.NoRole].Has(to) {
		return gain
	}
	loss := fallPrices[movegen.Arriving(m)&7] + crowdPrice(n.Army(player), to)
	guards := us.twice
	if m.Role() == game.Pawn && m.From().File() == to.File() {
		guards = us.attacks[game.NoRole]
	}
	if guards.Has(to) && m.Role() != game.King {
		cheapest := game.Pawn
		for !them.attacks[cheapest&7].Has(to) {
			cheapest++
		}
		loss = max(loss-fallPrices[cheapest&7], 0)
	}
	return gain - loss
}

// crowdPrice adds up an army's pieces on a square.
func crowdPrice(army *fallingoff.Army, at game.Square) (sum game.Score) {
	if !army.Occupied().Has(at) {
		return 0
	}
	for r := game.Pawn; r <= game.King; r++ {
		sum += fallPrices[r] * game.Score(army.Standing(r)>>(at&63)&1)
	}
	for _, m := range army.Loose() {
		if m.Square() == at {
			sum += fallPrices[m.Role()]
		}
	}
	return sum
}

func (n *expert) Hint(a game.Action) game.Hint {
	switch a.Verb() {
	case fallingoff.Push, fallingoff.Promote:
		regret := -n.gain(n.scene(), a)
		return game.Hint{Cost: lesserCost + min(game.Depth(regret+regretPerPly-1)/regretPerPly, mostDoubt)*game.Ply, Noisy: true}
	case game.PassVerb:
		return game.Hint{Cost: game.Ply, Noisy: true}
	}
	noisy := n.scope(game.Noisy)
	if a.Role() == game.Pawn {
		noisy.Targets = noisy.PawnTargets
	}
	return game.Hint{
		Cost:    game.Ply,
		Noisy:   a.WinsMaterial() || noisy.Targets.Has(a.To()),
		Forcing: n.scene().checks[movegen.Arriving(a)&7].Has(a.To()),
	}
}
