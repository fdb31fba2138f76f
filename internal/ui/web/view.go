package web

import (
	"careen/game"
	"careen/internal/ui/play"
)

// This file turns the types of package game into what the page reads; js/types.js is its twin. Squares, colours,
// roles and directions are words, and empty for none. Money is in hundredths.

type pieceJSON struct {
	Color string `json:"color"`
	Role  string `json:"role"`
}

type figureJSON struct {
	pieceJSON
	Square  string      `json:"square"`
	Heading string      `json:"heading,omitempty"`
	Badges  []string    `json:"badges,omitempty"`
	Tokens  []tokenJSON `json:"tokens,omitempty"`
}

type tokenJSON struct {
	pieceJSON
	Text string `json:"text"`
}

type markJSON struct {
	Square string `json:"square"`
	Label  string `json:"label"`
}

type accountJSON struct {
	Label  string    `json:"label"`
	Values [2]string `json:"values"`
}

type quoteJSON struct {
	pieceJSON
	Name   string     `json:"name"`
	Title  string     `json:"title"`
	Price  game.Money `json:"price"`
	Change game.Money `json:"change"`
	Held   [2]int     `json:"held"`
}

type viewJSON struct {
	Figures []figureJSON  `json:"figures"`
	Marks   []markJSON    `json:"marks"`
	Ledger  []accountJSON `json:"ledger"`
	Market  []quoteJSON   `json:"market"`
	Round   int           `json:"round"`
	Status  string        `json:"status"`
	Player  string        `json:"player"`
}

type actionJSON struct {
	pieceJSON
	Text      string        `json:"text"`
	Kind      string        `json:"kind"`
	From      string        `json:"from,omitempty"`
	To        string        `json:"to,omitempty"`
	Rook      string        `json:"rook,omitempty"`
	Victim    string        `json:"victim,omitempty"`
	Promotion string        `json:"promotion,omitempty"`
	Direction string        `json:"direction,omitempty"`
	Price     game.Money    `json:"price,omitempty"`
	Title     string        `json:"title,omitempty"`
	Choice    string        `json:"choice,omitempty"`
	Unit      string        `json:"unit,omitempty"`
	Amounts   []play.Amount `json:"amounts,omitempty"`
}

var colorNames = [...]string{game.White: "white", game.Black: "black", game.Neutral: "neutral"}

func roleName(r game.Role) string {
	if r == game.NoRole {
		return ""
	}
	return r.String()
}

func squareName(s game.Square) string {
	if s == game.NoSquare {
		return ""
	}
	return s.String()
}

// each converts a slice. The result is never nil, so the page always gets an array.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func showPiece(p game.Piece) pieceJSON { return pieceJSON{colorNames[p.Color], roleName(p.Role)} }

func showFigure(f game.Figure) figureJSON {
	shown := figureJSON{pieceJSON: showPiece(f.Piece), Square: f.Square.String(), Heading: f.Heading.String(), Badges: f.Badges}
	shown.Tokens = each(f.Tokens, func(t game.Token) tokenJSON {
		return tokenJSON{showPiece(game.Piece{Color: t.Color, Role: t.Role}), t.Text}
	})
	return shown
}

func showView(p game.Position) viewJSON {
	v := p.View()
	shown := viewJSON{Figures: each(v.Figures, showFigure), Ledger: []accountJSON{}, Round: v.Round, Status: v.Status, Player: colorNames[p.Player()]}
	shown.Marks = each(v.Marks, func(m game.Mark) markJSON { return markJSON{m.Square.String(), m.Label} })
	shown.Market = each(v.Market, func(q game.Quote) quoteJSON {
		return quoteJSON{showPiece(q.Piece), q.Name, q.Title, q.Price, q.Change, q.Held}
	})
	for _, account := range v.Ledger {
		if !account.Quoted {
			shown.Ledger = append(shown.Ledger, accountJSON{account.Label, account.Values})
		}
	}
	return shown
}

func showAction(d game.Description) actionJSON {
	return actionJSON{
		pieceJSON: showPiece(d.Piece), Text: d.Text, Kind: d.Kind,
		From: squareName(d.From), To: squareName(d.To), Rook: squareName(d.Rook), Victim: squareName(d.Victim),
		Promotion: roleName(d.Promotion), Direction: d.Direction.String(), Price: d.Price,
		Title: d.Form.Title, Choice: d.Form.Choice, Unit: d.Form.Unit,
	}
}

func showOffer(o play.Offer) actionJSON {
	shown := showAction(o.Description)
	shown.Amounts = o.Amounts
	return shown
}
