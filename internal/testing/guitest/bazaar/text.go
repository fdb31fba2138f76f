package bazaar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/corentings/chess/v2"

	"careen/game"
)

func read(rules game.Rules, fen string) (game.Position, error) {
	var board chess.Position
	if err := board.UnmarshalText([]byte(fen)); err != nil {
		return nil, err
	}
	cash := game.Money(rules.Hundredths("cash"))
	p := &position{rules: rules, state: state{cash: [2]game.Money{cash, cash}, round: 1, victim: game.NoSquare}}
	if board.Turn() == chess.Black {
		p.player = game.Black
	}
	for square, piece := range board.Board().SquareMap() {
		f := game.Figure{Square: game.Square(square), Piece: game.Piece{Role: game.ParseRole(piece.Type().String()[0])}}
		if f.Role == game.Knight || f.Role == game.Bishop {
			f.Color = game.Neutral
		} else if piece.Color() == chess.Black {
			f.Color = game.Black
		}
		p.put(f)
	}
	return p, nil
}

// FEN tells positions apart, but unlike that of a real game it does not read back.
func (p *position) FEN() string { return fmt.Sprint(p.state) }

func (p *position) Parse(text string) (game.Action, error) {
	legal := game.Legal(p)
	i := slices.IndexFunc(legal, func(a game.Action) bool { return p.Describe(a).Text == text })
	if i < 0 {
		return game.NoAction, errors.New("the rules do not allow it")
	}
	return legal[i], nil
}

func (p *position) Describe(a game.Action) game.Description {
	var d game.Description
	verb := func(kind string, args ...string) game.Description {
		return game.NewDescription(strings.Join(append([]string{kind}, args...), ":"), kind, args...)
	}
	switch a.Verb() {
	case bidVerb:
		d = verb("bid", a.From().String(), fmt.Sprint(int(amountOf(a)/100)))
		d.Piece, d.From, d.Price = p.figures[p.find(game.Neutral, a.From())].Piece, a.From(), amountOf(a)
	case pushVerb:
		direction := game.Direction(a.Arg())
		d = verb("push", direction.String())
		d.Piece, d.From, d.To = p.figures[p.find(p.player.Other(), p.victim)].Piece, p.victim, p.victim.Step(direction)
	case game.Drop:
		d = game.NewDescription(a.Role().Capital()+"@"+a.To().String(), game.KindDrop)
		d.Piece, d.To, d.Price = game.Piece{Color: p.player, Role: a.Role()}, a.To(), p.price()
	case game.Move:
		d = game.NewDescription(a.From().String()+a.To().String()+strings.Trim(a.Promotion().Letter(), "-"), game.KindMove)
		d.Piece, d.From, d.To, d.Promotion = game.Piece{Color: p.player, Role: a.Role()}, a.From(), a.To(), a.Promotion()
		if p.find(p.player.Other(), a.To()) >= 0 {
			d.Victim = a.To()
		}
	default:
		d = verb(game.KindPass)
	}
	return d
}

func (p *position) View() game.View {
	v := game.View{Figures: p.figures, Round: p.round}
	v.Ledger = []game.Account{{Label: "Cash", Values: [2]string{p.cash[game.White].String(), p.cash[game.Black].String()}}}
	if p.victim != game.NoSquare {
		v.Status, v.Marks = "a push is due", []game.Mark{{Square: p.victim, Label: "victim"}}
	}
	return v
}
