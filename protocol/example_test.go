package protocol_test

import (
	"context"
	"log"
	"os"
	"strings"

	"careen/protocol"
	"careen/variant"
)

// A lone king in Greased Pig has four steps a turn. The comma leaves its turn unfinished after one of them.
func ExampleRun() {
	commands := strings.NewReader(`
		setoption name UCI_Variant value greasedpig
		position fen 7k/8/8/8/8/8/8/1K6 w - - 0 1 moves b1a1,
		go perft 1`)
	if err := protocol.Run(context.Background(), variant.Table(), commands, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// a1a2: 1
	// a1b1: 1
	// a1b2: 1
	// pass: 1
	//
	// Nodes searched: 4
}
