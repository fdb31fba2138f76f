package match

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/protocol"
	"careen/variant"
)

// TestMain makes this program its own engine: Careen with no argument, and otherwise a fake with that vice.
func TestMain(m *testing.M) {
	const role = "CAREEN_TEST_ENGINE"
	switch {
	case os.Getenv(role) == "", slices.Contains(os.Args, "-test.fuzzworker"):
		_ = os.Setenv(role, "1")
		m.Run()
	case len(os.Args) == 1:
		_ = protocol.Run(context.Background(), variant.Table(), os.Stdin, os.Stdout)
	case os.Args[1] == "sleep":
		time.Sleep(time.Minute)
	default:
		fake(os.Args[1], os.Args[2:])
	}
}

// fake is an engine for both protocols that answers its first turn with its vice.
func fake(vice string, args []string) {
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch command, rest, _ := strings.Cut(in.Text(), " "); command {
		case "uci":
			fmt.Println("id name Fake\noption name UCI_Variant type combo default chess var chess var greasedpig")
			fmt.Println("option name Rules type string default\nuciok")
		case "protover":
			fmt.Println(`feature myname="Fake" ping=1 setboard=1 done=1`)
		case "isready":
			fmt.Println("readyok")
		case "ping":
			fmt.Println("pong", rest)
		case "go":
			misbehave(vice, args)
		}
	}
}

func misbehave(vice string, args []string) {
	switch vice {
	case "crash":
		fmt.Fprintln(os.Stderr, "out of {cheese}")
		os.Exit(3)
	case "late":
		time.Sleep(120 * time.Millisecond)
		fmt.Println("bestmove a2a3")
	case "say":
		fmt.Println(strings.Join(args, " "))
	case "breed": // It notes its own id and its child's, and hangs.
		child := exec.Command(os.Args[0], "sleep")
		child.Stdout = os.Stdout
		if child.Start() == nil {
			_ = os.WriteFile(args[0], fmt.Append(nil, os.Getpid(), child.Process.Pid), 0o600)
		}
		time.Sleep(time.Minute)
	case "flood", "flood-line", "flood-stderr":
		out, chunk := os.Stdout, strings.Repeat("info string more ", 500)+"\n"
		switch vice {
		case "flood-stderr":
			out = os.Stderr
		case "flood-line":
			chunk = strings.TrimSpace(chunk)
		}
		for {
			fmt.Fprint(out, chunk)
		}
	}
}

var table = variant.Table()
