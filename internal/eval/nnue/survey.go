package nnue

import (
	"encoding/binary"

	"careen/game"
)

// A network that sees only pieces must find out about mobility, threats and shelter square by square, which takes
// hundreds of millions of positions. One that is also told of them, by a survey of the board, learns from far fewer.
// The survey's terms are dense inputs of the first WidthStep units. Their meaning is a part of the file's format.

// Terms is how many each player has.
const Terms = len(game.Terms{})

// Survey has each term as the sum of both players', and then as White's less Black's, plus game.TermLimit. Both perspectives
// weigh those alike but for the sign of the second, so one product serves the two.
type Survey [2][Terms]uint8

// Lead returns White's term less Black's.
func (s *Survey) Lead(term int) int { return int(s[1][term]) - game.TermLimit }

// Read surveys a board, as if its pieces were those of chess.
func (s *Survey) Read(p *Planes) {
	var white, black army
	white.muster(p, ^p.black, game.White)
	black.muster(p, p.black, game.Black)
	white.deploy(&black)
	black.deploy(&white)
	white.measure(&black)
	black.measure(&white)
	s.Join(&white.terms, &black.terms)
}

// Join sets it from the players' terms.
func (s *Survey) Join(white, black *game.Terms) {
	const each = 0x0101010101010101
	for i := 0; i < Terms; i += 8 {
		// Only a board full of queens loses a bit here.
		w, b := binary.LittleEndian.Uint64(white[i:])&(each*(game.TermLimit-1)), binary.LittleEndian.Uint64(black[i:])&(each*(game.TermLimit-1))
		binary.LittleEndian.PutUint64(s[0][i:], w+b)
		binary.LittleEndian.PutUint64(s[1][i:], w+each*game.TermLimit-b)
	}
}
