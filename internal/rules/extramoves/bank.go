package extramoves

import (
	"careen/internal/rules/common"
	"careen/movegen"
)

// maxBank is the most moves that a bank ever holds.
const maxBank = 64

// Deposit is a saved move and what it has become.
type Deposit struct {
	// Moves is what can be spent. It is 0 until the deposit is ripe.
	Moves uint8
	// Wait is the number of the player's turns that must begin before it doubles, or 0 if it never will again.
	Wait uint8
}

// Bank is one player's deposits, the oldest first. Only the oldest can hold fewer than two moves.
type Bank struct {
	n        uint8
	deposits [maxBank/2 + 1]Deposit
}

// Terms are the conditions of saving.
type Terms struct {
	Term     common.Term
	Cap      int
	Compound bool
}

// Deposits returns the deposits, the oldest first.
func (b *Bank) Deposits() []Deposit { return b.deposits[:b.n] }

// Spendable returns the number of ripe moves.
func (b *Bank) Spendable() (moves int) {
	for _, d := range b.Deposits() {
		moves += int(d.Moves)
	}
	return moves
}

// held returns the moves that count against the cap, where an unripe deposit counts as two.
func (b *Bank) held() (moves int) {
	for _, d := range b.Deposits() {
		if moves += int(d.Moves); d.Moves == 0 {
			moves += 2
		}
	}
	return moves
}

func (b *Bank) add(d Deposit) {
	b.deposits[b.n] = d
	b.n++
}

func (b *Bank) dropOldest() {
	copy(b.deposits[:], b.deposits[1:b.n])
	b.n--
}

// spend draws a move from the oldest deposit.
func (b *Bank) spend() {
	if b.deposits[0].Moves--; b.deposits[0].Moves == 0 {
		b.dropOldest()
	}
}

// grow begins one of the owner's turns.
func (b *Bank) grow(terms *Terms) {
	for i := range b.Deposits() {
		d := &b.deposits[i]
		if d.Wait == 0 {
			continue
		}
		if d.Wait--; d.Wait > 0 {
			continue
		}
		if d.Moves == 0 {
			d.Moves = 2
		} else {
			d.Moves += uint8(min(int(d.Moves), terms.Cap-b.held()))
		}
		if terms.Compound {
			d.Wait = uint8(terms.Term)
		}
	}
	// Deposits that will not grow again are all alike, so they are kept as one.
	if b.n > 1 && b.deposits[1].Wait == 0 {
		b.deposits[1].Moves += b.deposits[0].Moves
		b.dropOldest()
	}
}

func (b *Bank) mix(key uint64) uint64 {
	for _, d := range b.Deposits() {
		key = movegen.Mix(key, uint64(d.Moves)<<8|uint64(d.Wait))
	}
	return key
}
