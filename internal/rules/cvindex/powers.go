package cvindex

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Powers are those that the pieces hold.
type Powers struct {
	// Holders are the squares of the pieces that have one.
	Holders movegen.Bitboard
	// held has, by square, the power and above it the rounds until it can be used.
	held [64]uint8
}

const waitShift = 3

// At returns the power of one of the Holders, and the rounds until it can be used.
func (p *Powers) At(sq game.Square) (power game.Role, wait int) {
	return game.Role(p.held[sq&63] & 7), int(p.held[sq&63] >> waitShift)
}

func (p *Powers) give(sq game.Square, power game.Role, wait int) {
	p.Holders |= movegen.Bit(sq)
	p.held[sq&63] = uint8(power) | uint8(wait)<<waitShift
}

func (p *Powers) drop(sq game.Square) { p.Holders &^= movegen.Bit(sq) }

// follow moves the powers with their pieces.
func (p *Powers) follow(m game.Action) {
	touched := p.Holders & (movegen.Bit(m.From()) | movegen.Bit(movegen.VictimSquare(m)))
	if touched == 0 {
		return
	}
	before := *p
	p.Holders &^= touched
	for sq := range touched.Squares() {
		if to := common.Follow(sq, m); to != game.NoSquare {
			power, wait := before.At(sq)
			p.give(to, power, wait)
		}
	}
}

func (p *Powers) nextRound() {
	for sq := range p.Holders.Squares() {
		if power, wait := p.At(sq); wait > 0 {
			p.give(sq, power, wait-1)
		}
	}
}

func (p *Powers) hash(h hash) hash {
	for sq := range p.Holders.Squares() {
		h = h.with(uint64(sq)<<8 | uint64(p.held[sq]))
	}
	return h
}
