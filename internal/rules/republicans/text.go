package republicans

import (
	"errors"
	"fmt"

	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Reader returns the FEN reader of the game in which White and Black have these armies.
func Reader(white, black Army) func(game.Rules, string) (game.Position, error) {
	return func(_ game.Rules, fen string) (game.Position, error) {
		state, extra, err := common.ReadFEN(fen, common.NoCastling)
		if err != nil {
			return nil, err
		}
		if err := extra.Err(); err != nil {
			return nil, err
		}
		p := &Position{State: state, armies: [2]Army{white, black}}
		if err := p.check(); err != nil {
			return nil, err
		}
		b := &p.Board
		b.Passant &= b.Pieces(b.Turn, game.Pawn).PawnAttacks(b.Turn)
		p.Attach(&p.State, &p.Counts)
		p.Begin(p.Key())
		return p, nil
	}
}

// check refuses pieces that an army cannot have, and a game that both players have won.
func (p *Position) check() error {
	b := p.Board
	var won [2]bool
	for c := range game.Neutral {
		if p.Army(c) == Monarchist {
			if b.Pieces(c, game.King).Many() || b.Pieces(c, game.Queen).Many() {
				return fmt.Errorf("%v is a monarchist, and has at most one king and one queen", c)
			}
		} else if p.Royals()&b.Side(c) != 0 {
			return fmt.Errorf("%v is a republican, and has no king or queen", c)
		} else if president := b.Pieces(c, game.Pawn) & movegen.Rank(c, 7); president != 0 {
			b.Remove(president.First()) // the one pawn that may stand on an end rank
			won[c] = true
		}
		won[c] = won[c] || p.Vital(c.Other()) == 0
	}
	if won[game.White] && won[game.Black] {
		return errors.New("both players have already won")
	}
	return common.CheckPawns(&b)
}

// FEN writes the position.
func (p *Position) FEN() string { return p.PlainFEN() }

// Describe explains an action.
func (p *Position) Describe(a game.Action) game.Description { return p.DescribeMove(a) }

// Parse reads a move or a pass. It ignores a suffix on the move that makes a president.
func (p *Position) Parse(text string) (game.Action, error) {
	b := &p.Board
	w, err := common.ReadMove(text)
	if err == nil && p.Army(b.Turn) == Republican && b.RoleAt(w.From) == game.Pawn && movegen.EndRanks.Has(w.To) {
		text = text[:4]
	}
	if err == nil && (p.Royals() & b.Side(b.Turn)).Has(w.From) {
		return game.NoAction, fmt.Errorf("a monarchist's %v never moves", b.RoleAt(w.From))
	}
	return common.ParseMove(b, game.Legal(p), text, nil)
}

// View shows the pieces, and says when the player must pass.
func (p *Position) View() game.View {
	view := p.PlainView()
	if !p.Outcome().Over() && p.MustPass() {
		view.Status = "no move, so a pass"
	}
	return view
}
