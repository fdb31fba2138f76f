package guitest

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"careen/internal/testing/need"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// TestReadme runs every command of the README, in a folder that has only bin/careen.
func TestReadme(t *testing.T) {
	readme, err := os.ReadFile(filepath.Join(need.Root(t), "README.md"))
	blocks := shellBlock.FindAllStringSubmatch(string(readme), -1)
	if err != nil || len(blocks) == 0 {
		t.Fatalf("found no commands: %v", err)
	}
	for _, block := range blocks {
		for line := range strings.Lines(block[1]) {
			line, _, _ = strings.Cut(line, "#")
			t.Run(strings.TrimSpace(line), func(t *testing.T) { runAsWritten(t, strings.Fields(line)) })
		}
	}
}

func runAsWritten(t *testing.T, words []string) {
	d := display{home: t.TempDir()}
	if words[0] == "xboard" {
		d = newDisplay(t)
	}
	if err := os.Symlink(filepath.Dir(engineFor(t, find(t, "chess"))), filepath.Join(d.home, "bin")); err != nil {
		t.Fatal(err)
	}
	switch words[0] {
	case "make": // It is what builds and runs this very test, so it only has to know the way.
		dry := exec.Command(need.Program(t, "make"), append([]string{"-n", "-C", need.Root(t)}, words[1:]...)...)
		if out, err := dry.CombinedOutput(); err != nil || !strings.Contains(string(out), "go ") {
			t.Errorf("%v: %s", err, out)
		}
	case "xboard":
		x := &xboard{display: d, t: t, dir: d.home}
		x.running = start(t, d.command(t, "xboard", append(words[1:], "-debug", "-nameOfDebugFile", "xboard.log")...))
		x.await("<first setup .*")
	default:
		runCareen(t, d.command(t, filepath.Join(d.home, words[0]), words[1:]...))
	}
}

func runCareen(t *testing.T, cmd *exec.Cmd) {
	cmd.Env = append(cmd.Env, "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "XDG_STATE_HOME=")
	if len(cmd.Args) == 1 {
		cmd.Stdin = strings.NewReader("uci\ngo depth 12\n")
	}
	if len(cmd.Args) == 1 || cmd.Args[1] != "serve" {
		var log strings.Builder
		cmd.Stderr = &log
		if out, err := cmd.Output(); err != nil || len(out) == 0 || len(cmd.Args) == 1 && !strings.Contains(string(out), "bestmove") {
			t.Errorf("%v: %s%s", err, out, &log)
		}
		return
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, cmd)
	if line, err := bufio.NewReader(out).ReadString('\n'); !strings.Contains(line, "http://") {
		t.Errorf("got %q, %v, want an address", line, err)
	}
}

// Polyglot is a UCI client of long standing. It shows the referee Careen as an XBoard engine.
func TestPolyglotPlaysAGame(t *testing.T) {
	careen := engineFor(t, find(t, "chess"))
	adapter := need.Program(t, "polyglot") + " -noini -ec " + careen + " proto=xboard"
	match := exec.Command(careen, "match", "--games", "2", "--depth", "3", "--json", "--engine", adapter)
	match.Dir = t.TempDir()
	if out, err := match.Output(); err != nil || strings.Count(string(out), `"forfeits":{}`) != 2 {
		t.Errorf("%v: %s", err, out)
	}
}
