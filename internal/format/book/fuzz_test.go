package book_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"careen/game"
	"careen/internal/format/book"
	"careen/internal/testing/gametest"
)

// FuzzBook sees that whatever a book says of the start, only legal moves come out of it.
func FuzzBook(f *testing.F) {
	const start = "\x46\x3b\x96\x18\x16\x91\xfc\x9c"
	f.Add([]byte(start + "\x03\x1c\x00\x05\x00\x00\x00\x00" + start + "\xff\xff\xff\xff\x00\x00\x00\x00"))
	p := gametest.Node(f, "chess", "", "", "")
	f.Fuzz(func(t *testing.T, file []byte) {
		b, err := book.Decode(file)
		if err != nil {
			return
		}
		moves := b.Moves(p)
		if picked := book.Pick(moves, rand.New(rand.NewPCG(1, 1))); slices.Contains(game.Legal(p), picked) != (len(moves) > 0) {
			t.Errorf("%#x is picked from %v", picked, moves)
		}
	})
}
