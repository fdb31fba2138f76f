package fallingoff

import (
	"slices"

	"careen/game"
	"careen/movegen"
)

// maxPieces is the most pieces that a player may have.
const maxPieces = 32

// Piece is a piece of an Army: its role, heading and square. Pieces compare in that order, which a drift keeps.
type Piece uint16

// newPiece returns a piece. One that stands has the heading NoDirection.
func newPiece(r game.Role, s game.Square, heading game.Direction) Piece {
	return Piece(r)<<10 | Piece(heading)<<6 | Piece(s)
}

func stander(r game.Role, s game.Square) Piece { return newPiece(r, s, game.NoDirection) }

// Role is the kind of piece.
func (m Piece) Role() game.Role { return game.Role(m >> 10 & 7) }

// Heading is the direction in which the piece careens.
func (m Piece) Heading() game.Direction { return game.Direction(m >> 6 & 15) }

// Square is where the piece is.
func (m Piece) Square() game.Square { return game.Square(m & 63) }

// Careens reports whether the piece has a heading.
func (m Piece) Careens() bool { return m.Heading() != game.NoDirection }

func (m Piece) key() uint64 { return movegen.Mix(0xfa11, uint64(m)) }

// Army is one player's pieces, any number to a square.
//
// Bitboards hold the standing pieces. The few that a bit cannot tell of are loose: those that careen, and those
// that stand on the same square as one of their own kind.
type Army struct {
	// standing is by role, and has all roles together at NoRole.
	standing  [8]movegen.Bitboard
	careening movegen.Bitboard
	// key is the sum of the pieces' keys. An exclusive or would let like pieces cancel.
	key uint64
	// The first looseCount of loose are in use, in ascending order.
	loose      [maxPieces]Piece
	looseCount uint8
	census     [game.King + 1]uint8
}

// Standing returns the squares on which pieces of one kind stand, or of any kind for NoRole.
func (a *Army) Standing(r game.Role) movegen.Bitboard { return a.standing[r&7] }

// Careening returns the squares of the careening pieces.
func (a *Army) Careening() movegen.Bitboard { return a.careening }

// Occupied returns the squares of all the pieces.
func (a *Army) Occupied() movegen.Bitboard { return a.standing[game.NoRole] | a.careening }

// Loose returns the pieces that Standing does not account for, the lowest role first. The slice is the army's own.
func (a *Army) Loose() []Piece { return a.loose[:a.looseCount] }

// Count returns the number of pieces of one kind.
func (a *Army) Count(r game.Role) int { return int(a.census[r]) }

// Highest returns the highest kind of piece on a square, or NoRole.
func (a *Army) Highest(s game.Square) (highest game.Role) {
	if !a.Occupied().Has(s) {
		return game.NoRole
	}
	for highest = game.King; highest > game.NoRole && !a.standing[highest&7].Has(s); {
		highest--
	}
	for _, m := range a.Loose() {
		if m.Square() == s {
			highest = max(highest, m.Role())
		}
	}
	return highest
}

// pieces lists all the pieces.
func (a *Army) pieces() []Piece {
	pieces := slices.Clone(a.Loose())
	for r := game.Pawn; r <= game.King; r++ {
		for s := range a.standing[r].Squares() {
			pieces = append(pieces, stander(r, s))
		}
	}
	return pieces
}

func (a *Army) add(m Piece) {
	a.key += m.key()
	a.census[m.Role()]++
	here := movegen.Bit(m.Square())
	switch {
	case m.Careens():
		a.careening |= here
	case a.standing[m.Role()]&here == 0:
		a.standing[m.Role()] |= here
		a.standing[game.NoRole] |= here
		return
	}
	i := a.looseCount
	for ; i > 0 && a.loose[i-1] > m; i-- {
		a.loose[i] = a.loose[i-1]
	}
	a.loose[i] = m
	a.looseCount++
}

func (a *Army) remove(m Piece) {
	a.key -= m.key()
	a.census[m.Role()]--
	i := slices.Index(a.Loose(), m)
	if i < 0 {
		s := &a.standing
		s[m.Role()] &^= movegen.Bit(m.Square())
		s[game.NoRole] = s[game.Pawn] | s[game.Knight] | s[game.Bishop] | s[game.Rook] | s[game.Queen] | s[game.King]
		return
	}
	copy(a.loose[i:], a.Loose()[i+1:])
	a.looseCount--
	a.careening = 0
	for _, other := range a.Loose() {
		if other.Careens() {
			a.careening |= movegen.Bit(other.Square())
		}
	}
}

// stop makes all the pieces on a square stand.
func (a *Army) stop(s game.Square) {
	for a.careening.Has(s) {
		m := a.loose[slices.IndexFunc(a.Loose(), func(m Piece) bool { return m.Square() == s && m.Careens() })]
		a.remove(m)
		a.add(stander(m.Role(), s))
	}
}

// drift takes each careening piece one square on, or over the edge.
func (a *Army) drift() {
	pieces := a.Loose()
	a.looseCount, a.careening = 0, 0
	for _, m := range pieces {
		if m.Careens() {
			a.key -= m.key()
			next := m.Square().Step(m.Heading())
			if next == game.NoSquare {
				a.census[m.Role()]--
				continue
			}
			m = newPiece(m.Role(), next, m.Heading())
			a.key += m.key()
			a.careening |= movegen.Bit(next)
		}
		a.loose[a.looseCount] = m
		a.looseCount++
	}
}
