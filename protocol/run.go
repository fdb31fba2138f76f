package protocol

import (
	"context"
	"errors"
	"io"
	"strings"

	"careen/game"
	"careen/protocol/internal/driver"
	"careen/protocol/internal/uci"
	"careen/protocol/internal/xboard"
)

// Run is the engine: it obeys the commands from in and answers on out. If the first command is "xboard" or
// "protover" it speaks XBoard's protocol, and otherwise UCI.
//
// It returns nil after "quit" or the end of input, and an error if ctx ends or in or out fails. At the end of
// input a search with a limit runs to that limit, and any other is stopped; either gives its move. If Run returns
// before the end of input, one read of in may still be waiting.
func Run(ctx context.Context, games game.Table, in io.Reader, out io.Writer) error {
	if len(games) == 0 {
		return errors.New("the table has no game to play")
	}
	d, err := driver.New(games, out)
	if err != nil {
		return err
	}
	return d.Serve(ctx, in, func(first string) driver.Dialect {
		if word, _, _ := strings.Cut(first, " "); word == "xboard" || word == "protover" {
			return xboard.New(d)
		}
		return uci.New(d)
	})
}
