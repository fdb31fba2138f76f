package match

import (
	"errors"
	"testing"
	"time"

	"careen/internal/arena/match/player"
	"careen/variant"
)

func TestAConsoleIsSetUpForItsGameAndDoesNotHang(t *testing.T) {
	rules, err := variant.Table().Rules("republics", "")
	if err != nil {
		t.Fatal(err)
	}
	console, err := player.OpenConsole(t.Context(), player.Careen(player.Limit{}), rules)
	if err != nil {
		t.Fatal(err)
	}
	defer console.Close()
	if lines, err := console.Ask("d", "Fen: ", time.Minute); err != nil || lines[len(lines)-1] != "Fen: "+rules.Variant.Start {
		t.Errorf("the answer is %q: %v", lines, err)
	}
	_, err = console.Ask("isready", "bestmove", 50*time.Millisecond)
	if fault, _ := errors.AsType[player.Fault](err); fault.Reason != player.Hung {
		t.Errorf("an answer that never comes gives %v", err)
	}
}
