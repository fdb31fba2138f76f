package game

import "fmt"

// Money is an amount in hundredths of a zorkmid.
type Money int64

func (m Money) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	return fmt.Sprintf("%d.%02d", m/100, m%100)
}

// The kinds of action that are not written with a verb, and pass.
const (
	KindMove = "move"
	KindDrop = "drop"
	KindPass = "pass"
)

// Description explains an action to whatever does not know the game.
type Description struct {
	// Text is the action's notation, which Parse reads: "e2e4", "N@e4", "bid:b1:5".
	Text string
	// Kind is KindMove, KindDrop or the verb of Text, and Args is what follows the verb.
	Kind string
	Args []string
	// Piece is the piece that is moved, dropped or acted on, if any, with its owner as View shows it.
	Piece Piece
	// From is where that piece stands and To where it goes; either may be NoSquare. A castling king goes To
	// its new square, however Text writes it. A piece that is pushed over the edge goes to NoSquare.
	From, To Square
	// Rook is the square of the rook in castling, and otherwise NoSquare.
	Rook Square
	// Victim is the square of what a move captures or is to push, or NoSquare. En passant, it is not To.
	Victim Square
	// Promotion is what a pawn becomes.
	Promotion Role
	// Price is what the action costs now; a sale's is negative.
	Price Money
}

// NewDescription returns a description that names no square.
func NewDescription(text, kind string, args ...string) Description {
	return Description{Text: text, Kind: kind, Args: args, From: NoSquare, To: NoSquare, Rook: NoSquare, Victim: NoSquare}
}

// View is all that a board shows of a position.
type View struct {
	// Figures are the pieces on the board, by square from a1. On one square the most important comes first.
	Figures []Figure
	// Marks are the squares that matter to the turn in hand.
	Marks []Mark
	// Ledger is what stands beside the board: money, debts, the allowance.
	Ledger []Account
	// Round is the move number.
	Round int
	// Status says what is asked of the player, where that is more than one move: "2 of 3 left".
	Status string
}

// Figure is a piece on the board.
type Figure struct {
	Piece
	Square Square
	// Heading is the direction in which the piece careens.
	Heading Direction
	// Badges are short notes on the piece: "moved", "salary 5.00".
	Badges []string
}

// Mark singles out a square.
type Mark struct {
	Square Square
	// Label says why, in a word: "check", "left", "crossed".
	Label string
}

// Account is one line of a ledger.
type Account struct {
	// Label is capitalised: "Cash".
	Label string
	// Values are White's and Black's, "-" for nothing.
	Values [2]string
}

func (a Account) String() string { return a.Label + ": " + a.Values[White] + " " + a.Values[Black] }
