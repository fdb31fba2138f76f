package movegen_test

import (
	"math/rand/v2"
	"testing"

	"careen/game"
	"careen/internal/rules/common"
	"careen/internal/rules/ray"
	"careen/movegen"
)

func TestMagicsAgreeWithWalkingTheRays(t *testing.T) {
	for role, slider := range map[game.Role]ray.Slider{game.Rook: ray.Rook, game.Bishop: ray.Bishop} {
		for sq := range game.NoSquare {
			for occupied := range slider.Cases(sq) {
				blockers, want := movegen.Bitboard(occupied|^slider.Mask(sq)), movegen.Bitboard(0)
				for _, d := range slider {
					for to := sq.Step(d); to != game.NoSquare; to = to.Step(d) {
						if want |= movegen.Bit(to); blockers.Has(to) {
							break
						}
					}
				}
				if got := movegen.Attacks(game.White, role, sq, blockers); got != want {
					t.Fatalf("a %v on %v among %#x attacks %#x, want %#x", role, sq, blockers, got, want)
				}
			}
		}
	}
}

func legal(b *movegen.Board) (list game.List) {
	all := movegen.Everything()
	b.Legal(&list, &all)
	return list
}

// eachBoard visits the boards of seeded random games, from starts that are rich in castling, pins and promotion.
func eachBoard(t *testing.T, visit func(b *movegen.Board, moves game.List)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, fen := range []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
		"r3k2r/pPp2ppp/8/3pP3/1b4B1/8/PpP2PPP/R3K2R w KQkq d6",
		"1r3kr1/2pp3p/5n2/4P3/3p4/2N5/P1P1P2P/RK3R2 b FAgb -",
		"4k3/pppppppp/8/r6q/R6Q/8/PPPPPPPP/4K3 w - -",
	} {
		start, _, err := common.ReadFEN(fen, common.Chess960)
		if err != nil {
			t.Fatal(err)
		}
		for range 150 {
			b := start.Board
			for moves, n := legal(&b), 0; len(moves) > 0 && n < 70; moves, n = legal(&b), n+1 {
				visit(&b, moves)
				b.Do(moves[random.IntN(len(moves))].Action)
			}
		}
	}
}

func fen(b *movegen.Board) string { return (&common.State{Board: *b}).WriteFEN(common.Chess960) }

func TestPerftCountsWhatLegalLists(t *testing.T) {
	eachBoard(t, func(b *movegen.Board, moves game.List) {
		replies := 0
		for _, e := range moves {
			next := *b
			next.Do(e.Action)
			replies += len(legal(&next))
		}
		if one, two := b.Perft(1), b.Perft(2); one != uint64(len(moves)) || two != uint64(replies) {
			t.Fatalf("%s: perft is %d and %d, want %d and %d", fen(b), one, two, len(moves), replies)
		}
	})
}

func TestGivesCheckAgreesWithMakingTheMove(t *testing.T) {
	eachBoard(t, func(b *movegen.Board, moves game.List) {
		for _, e := range moves {
			next := *b
			next.Do(e.Action)
			if got := b.GivesCheck(e.Action); got != (next.Checkers(next.Turn) != 0) {
				t.Fatalf("%s: GivesCheck(%s) is %t", fen(b), common.Describe(b.Turn, e.Action).Text, got)
			}
		}
	})
}

func TestMovingAllocatesNothing(t *testing.T) {
	start, _, err := common.ReadFEN("r3k2r/pPp2ppp/8/3pP3/1b4B1/8/PpP2PPP/R2K3R w kq d6", common.Orthodox)
	if err != nil {
		t.Fatal(err)
	}
	list := make(game.List, 0, 256)
	allocations := testing.AllocsPerRun(10, func() {
		all := movegen.Everything()
		list.Clear()
		start.Board.Legal(&list, &all)
		for _, e := range list {
			next := start.Board
			next.Do(e.Action)
		}
	})
	if allocations != 0 {
		t.Errorf("generating and making moves allocates %v times", allocations)
	}
}
