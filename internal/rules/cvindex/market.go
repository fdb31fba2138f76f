package cvindex

import (
	"careen/game"
	"careen/movegen"
)

// Share is one of the twelve: for each colour the army, and each kind of piece but the king.
type Share uint8

// Shares is the number of shares.
const Shares Share = 12

// army stands in for a role, to name an army's share.
const army = game.NoRole

// ShareOf returns the share of c's pieces of a kind.
func ShareOf(c game.Color, r game.Role) Share { return Share(c)*6 + Share(r) }

func (s Share) String() string { return "wb"[s/6:s/6+1] + "apnbrq"[s%6:s%6+1] }

// par is the price at which a share is listed, in hundredths.
const par = 100

// What the events of a round add to a share, in hundredths.
const (
	checkRise     = 20
	forkRise      = 5
	pawnForkRise  = 25
	capturedFall  = 30
	pawnLostFall  = 10
	doubledFall   = 10 // for each further pawn on the file, up to three
	sixthRise     = 5
	seventhRise   = 20
	promotionRise = 50
	rooksRise     = 20
	// pieceTrade is the inventor's Position.Impact.
	pieceTrade = 20
)

// captureRises is by victim: for the army, and for the capturer's own share, which is doubled for a pawn.
var captureRises = [8]struct{ army, capturer int32 }{
	game.Knight: {5, 15}, game.Bishop: {5, 20}, game.Rook: {10, 30}, game.Queen: {20, 50},
}

// Market is the shares' prices, and the changes that this round has added up. Both are in hundredths.
type Market struct {
	prices, changes [Shares]int32
}

// Price returns today's price of a share.
func (m *Market) Price(s Share) game.Money { return game.Money(m.prices[s]) }

// Closing returns the price at which a share would close now, or 0 if it would be void.
func (m *Market) Closing(s Share) game.Money { return game.Money(max(m.prices[s]+m.changes[s], 0)) }

// change notes a change for the close. A king has no share.
func (m *Market) change(c game.Color, r game.Role, hundredths int32) {
	if r != game.King {
		m.changes[ShareOf(c, r)] += hundredths
	}
}

// close applies the changes, and returns a bit for each share that is void and listed afresh.
func (m *Market) close() (voided uint16) {
	for s := range Shares {
		if m.prices[s] += m.changes[s]; m.prices[s] <= 0 {
			m.prices[s], voided = par, voided|1<<s
		}
	}
	m.changes = [Shares]int32{}
	return voided
}

func (m *Market) hash(h hash) hash {
	for s := range Shares {
		h = h.with(uint64(m.prices[s])<<32 | uint64(uint32(m.changes[s])))
	}
	return h
}

// react notes what a move or a drop has done, on the board after it.
func (m *Market) react(b *movegen.Board, a game.Action) {
	us, them := b.Turn, b.Turn.Other()
	if b.Checkers(them) != 0 {
		m.change(us, army, checkRise)
		m.change(them, army, -checkRise)
	}
	if a.Verb() == game.Castle {
		return
	}
	piece := movegen.Arriving(a)
	if (movegen.Attacks(us, piece, a.To(), b.Occupied()) & b.Side(them) &^ b.Roles(game.Pawn)).Many() {
		m.change(us, piece, forPawn(piece, pawnForkRise, forkRise))
	}
	if victim := a.Victim(); victim != game.NoRole {
		rise := captureRises[victim]
		m.change(us, army, rise.army)
		m.change(us, a.Role(), forPawn(a.Role(), 2, 1)*rise.capturer)
		m.change(them, victim, -forPawn(victim, pawnLostFall, capturedFall))
	}
	m.reactToFormation(b, a)
}

func forPawn(r game.Role, pawn, other int32) int32 {
	if r == game.Pawn {
		return pawn
	}
	return other
}

// reactToFormation notes the formations that a move has just made. Each counts once, when it arises.
func (m *Market) reactToFormation(b *movegen.Board, a game.Action) {
	us, from, to := b.Turn, a.From(), a.To()
	reaches := func(rank int) bool { return from.Rank() != to.Rank() && to.For(us).Rank() == rank-1 }
	switch {
	case a.Promotion() != game.NoRole:
		m.change(us, game.Pawn, promotionRise)
	case a.Role() == game.Pawn:
		if from.File() != to.File() {
			others := (b.Pieces(us, game.Pawn) & movegen.File(to.File())).Count() - 1
			m.change(us, army, -doubledFall*int32(min(others, 3)))
		}
		if reaches(6) {
			m.change(us, game.Pawn, sixthRise)
		} else if reaches(7) {
			m.change(us, game.Pawn, seventhRise)
		}
	case a.Role() == game.Rook && reaches(7) && (b.Pieces(us, game.Rook) & movegen.Rank(us, 6)).Many():
		m.change(us, army, rooksRise)
	}
}
