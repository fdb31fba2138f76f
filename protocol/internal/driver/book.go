package driver

import (
	"fmt"

	"careen/game"
	"careen/internal/format/book"
	"careen/internal/sys/files"
	"careen/search"
)

// maxBook is above the megabytes of the largest books in use.
const maxBook = 1024

func (d *Driver) setBookFile(path string) error {
	if path == "" {
		d.book = nil
		return nil
	}
	file, err := files.Read(path, maxBook)
	if err != nil {
		return err
	}
	read, err := book.Decode(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	d.book = read
	return nil
}

// BookMoves returns what the book has for a position of the game in hand, with the weights as Order.
func (d *Driver) BookMoves(p game.Position) game.List {
	if d.book == nil || !d.Rules.Variant.Implied {
		return nil
	}
	return d.book.Moves(p)
}

// consultBook narrows a search for a move to a glance at the book's, if it has one. Analysis is left alone.
func (d *Driver) consultBook(r *Request) {
	if !d.ownBook || r.Endless || r.Limits.Mate > 0 || len(r.Limits.Only)+len(r.Limits.Exclude) > 0 {
		return
	}
	if move := book.Pick(d.BookMoves(r.Root), d.random); move != game.NoAction {
		r.Limits = search.Limits{Depth: 1, Only: [][]game.Action{{move}}}
	}
}
