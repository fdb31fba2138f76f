package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"careen/internal/arena/match"
	"careen/internal/testing/need"
)

// bin is the folder of the program that the tests build.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "careen-cluster-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(bin) }()
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Join(bin, "careen"), "careen/cmd/engine").CombinedOutput()
})

// process is a program that a test has started, and that ends with the test at the latest.
type process struct {
	t        *testing.T
	cmd      *exec.Cmd
	out, log output
	done     chan struct{}
}

type output struct {
	sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(text []byte) (int, error) {
	o.Lock()
	defer o.Unlock()
	return o.text.Write(text)
}

func (o *output) String() string {
	o.Lock()
	defer o.Unlock()
	return o.text.String()
}

func start(t *testing.T, env []string, program string, args ...string) *process {
	p := &process{t: t, cmd: exec.Command(program, args...), done: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = &p.out, &p.log, time.Second
	p.cmd.Env = slices.Concat(os.Environ(), []string{"TMPDIR=" + bin}, env)
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // tests look at the state
		close(p.done)
	}()
	t.Cleanup(func() {
		if p.kill(); t.Failed() {
			t.Logf("%v:\n%s", p.cmd.Args, p.log.String())
		}
	})
	return p
}

// careen starts a command, in which leading words such as A=1 are its environment.
func careen(t *testing.T, format string, args ...any) *process {
	if out, err := build(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	words, err := shellquote.Split(fmt.Sprintf(format, args...))
	if err != nil {
		t.Fatal(err)
	}
	first := slices.IndexFunc(words, func(word string) bool { return !strings.Contains(word, "=") })
	return start(t, words[:first], filepath.Join(bin, "careen"), words[first:]...)
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.done
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// exits waits for the end, and returns the standard output.
func (p *process) exits(status int) string {
	p.t.Helper()
	await(p.t, "the end of "+p.cmd.Args[1], p.ended)
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("%v: the exit status is %d, want %d", p.cmd.Args, got, status)
	}
	return p.out.String()
}

// says waits for some text on standard error.
func (p *process) says(text string) *process {
	p.t.Helper()
	await(p.t, text, func() bool { return strings.Contains(p.log.String(), text) })
	return p
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for began := time.Now(); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > 3*time.Minute {
			t.Fatalf("waited in vain for %q", what)
		}
	}
}

// server is a real one, on loopback.
type server struct {
	*process
	url  string
	args []string
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || listener.Close() != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

func newServer(t *testing.T, args ...string) *server {
	program, port := need.Program(t, "nats-server"), freePort(t)
	s := &server{url: "nats://127.0.0.1:" + port, args: append([]string{program, "-a", "127.0.0.1", "-p", port, "-sd", t.TempDir()}, args...)}
	s.start(t)
	return s
}

func (s *server) start(t *testing.T) {
	s.process = start(t, nil, s.args[0], s.args[1:]...).says("Server is ready")
}

func (s *server) worker(args string) *process {
	return careen(s.t, "worker --cluster %s --concurrency 1 %s", s.url, args).says("has joined")
}

// journal returns the games in a match's folder in order, without their times.
func journal(t *testing.T, dir string) (games []match.Game) {
	file, _ := os.ReadFile(filepath.Join(dir, "journal.jsonl")) // it may be yet to come
	lines := bytes.Split(file, []byte("\n"))
	for _, line := range lines[min(1, len(lines)-1) : len(lines)-1] {
		var g match.Game
		if err := json.Unmarshal(line, &g); err != nil {
			t.Fatal(err)
		}
		g.Started = time.Time{}
		for i := range g.Turns {
			g.Turns[i].Milliseconds = 0
		}
		games = append(games, g)
	}
	slices.SortFunc(games, func(a, b match.Game) int { return a.Number - b.Number })
	return games
}
