package fairyeval

import (
	"fmt"
	"slices"
	"sync"

	"careen/game"
	"careen/internal/rules/fairy"
	"careen/internal/rules/fairy/spec"
)

// A network knows squares in blocks of 8x8, which it flips for Black and may mirror. So a board is folded onto them from
// its four corners, and what lies more than four squares from an edge goes onto further blocks. A square of a middle rank or
// file is listed from both sides. Each kind of piece is a mark for each block.

// slot is one place of a cell.
type slot struct {
	cell          fairy.Cell
	block, square uint8
}

// folds returns the blocks and the places from 0 to 7 of one of so many files, or ranks.
func folds(i, size int) (places [][2]int) {
	if 2*i < size {
		places = append(places, [2]int{i / 4, i % 4})
	}
	if far := size - 1 - i; 2*far < size {
		places = append(places, [2]int{far / 4, 7 - far%4})
	}
	return places
}

func slotsOf(shape game.Shape) (slots []slot) {
	for square := range shape.Squares() {
		for _, file := range folds(square.File(), shape.Files()) {
			for _, rank := range folds(square.Rank(), shape.Ranks()) {
				cell := fairy.Cell(square.Rank()*shape.Files() + square.File())
				slots = append(slots, slot{cell, uint8(rank[0]*blocksFor(shape.Files()) + file[0]), uint8(8*rank[1] + file[1])})
			}
		}
	}
	return slots
}

func blocksFor(size int) int { return 1 + game.Truth(size > 8) }

// Features returns what a network sees of a game: its pieces and walls by square, the hands, and the checks to give.
func Features(s spec.Spec, shape game.Shape) *game.Features {
	f, letters := &game.Features{Corrects: "a game file on " + shape.String()}, s.Letters()
	blocks := blocksFor(shape.Files()) * blocksFor(shape.Ranks())
	if s.HasWalls() || s.Capture.Kind == "push" { // In a game of pushes, it marks where a piece will drift to.
		letters = append(letters, game.Wall.Letter())
	}
	if s.Capture.Kind == "push" { // The other side of a piece is a careening one.
		for _, letter := range s.Letters() {
			letters = append(letters, "+"+letter)
		}
	}
	var marks [game.Roles]uint8
	var held []game.Role
	for _, letter := range letters {
		role := game.RoleOf(letter)
		marks[role] = uint8(len(f.Marks))
		for block := range blocks {
			f.Marks = append(f.Marks, fmt.Sprint(letter, " ", s.Pieces[letter].Moves, s.Pieces[letter].As, " ", block))
		}
		if role < game.Wall && (s.Drops.Allowed || s.Drops.Gating) {
			f.Counts, held = append(f.Counts, letter+" in hand"), append(held, role)
		}
	}
	checks := s.End.Checks.Count > 0
	if checks {
		f.Counts = append(f.Counts, "checks to give")
	}
	if s.Turn.IsSeries() {
		f.Counts = append(f.Counts, "moves left")
	}
	slots := sync.OnceValue(func() []slot { return slotsOf(shape) })
	firsts := sync.OnceValue(func() (byCell *[256]slot) {
		byCell = new([256]slot)
		for _, s := range slices.Backward(slots()) {
			byCell[s.cell] = s
		}
		return byCell
	})
	f.List = func(position game.Position, in *game.Inputs) {
		p := position.(*fairy.Position)
		g := p.Game()
		in.Others = p.Side(game.White).Count() + p.Side(game.Black).Count()
		if g.Pushes {
			listCrowds(p, firsts(), &marks, in)
			return
		}
		for _, at := range slots() { // An empty square keeps its place in the list.
			var fact game.Fact
			if piece := p.At(at.cell); piece == fairy.Wall {
				fact = game.Fact{Class: game.MarkFact, Owner: game.White, Kind: marks[game.Wall] + at.block, Value: at.square}
			} else if piece != 0 {
				fact = game.Fact{Class: game.MarkFact, Owner: piece.Color(), Kind: marks[g.Kinds[piece.Kind()].Role] + at.block, Value: at.square}
			}
			in.Facts = append(in.Facts, fact)
		}
		for c := range game.Neutral {
			var room [28]int
			counts := room[:len(held)]
			for kind := 1; kind < len(g.Kinds) && len(held) > 0; kind++ {
				if n := p.Held(fairy.PieceOf(c, kind)); n > 0 {
					counts[slices.Index(held, g.Kinds[kind].Role)] = n
					in.Others += n
				}
			}
			if checks {
				if counts = append(counts, 0); g.ChecksLeft != nil {
					counts[len(counts)-1] = g.ChecksLeft(p, c)
				}
			}
			if g.Series {
				counts = append(counts, p.Left()*game.Truth(c == p.Player()))
			}
			in.Count(c, counts...)
		}
	}
	return f
}

// listCrowds gives each piece one of the places of its square, and a careening one a mark on the next.
func listCrowds(p *fairy.Position, slots *[256]slot, marks *[game.Roles]uint8, in *game.Inputs) {
	g := p.Game()
	fact := func(c game.Color, role game.Role, cell fairy.Cell) game.Fact {
		if cell == fairy.NoCell {
			return game.Fact{}
		}
		return game.Fact{Class: game.MarkFact, Owner: c, Kind: marks[role] + slots[cell].block, Value: slots[cell].square}
	}
	for i := range p.Slots() {
		var here, next game.Fact
		if m := p.Member(i); m.Heading != game.NoDirection {
			here, next = fact(m.Piece.Color(), g.Kinds[m.Piece.Kind()].Role+game.Promoted, m.At), fact(m.Piece.Color(), game.Wall, g.Drift(m))
		} else if m.Piece != 0 {
			here = fact(m.Piece.Color(), g.Kinds[m.Piece.Kind()].Role, m.At)
		}
		in.Facts = append(in.Facts, here, next)
	}
}
