package player

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"careen/game"
	"careen/variant"
)

// conversation is a transcript in which ">" marks the runner's lines and "<" the engine's. The engine lacks
// "sd" and "setboard", and stops at a draw that the referee does not declare. The times of a later turn must
// come before the move and outside force mode, where HoiChess would not heed them.
const conversation = `> xboard
> protover 2
< feature ping=1 usermove=1 myname="Old Timer" memory=1 highlight=1 option="Own Book -check 1" done=1
> accepted ping
> accepted usermove
> accepted myname
> accepted memory
> rejected highlight
> accepted option
> accepted done
> memory 16
> option Own Book=0
> new
> force
> easy
> post
> usermove a2a3
> edit
> #
> Nb1
> Ke1
> c
> Nb8
> Ke8
> .
> ping 1
< pong 1
> level 0 0:02 0.01
> ping 2
< pong 2
> sd 3
> ping 3
< Illegal move: sd 3
< pong 3
> depth 3
> ping 4
< pong 4
> time 150
> otim 150
> go
< 3 -20 1 400 Nc6
< move Nc6
> time 150
> otim 150
> usermove b1c3
< 1/2-1/2 {Insufficient material}
> ping 5
< pong 5
> force
> go
< move e8e7
`

// recorder adds what the runner writes, and what it has read by then, to one transcript.
type recorder struct {
	io.Closer
	script     []string
	transcript strings.Builder
}

func (r *recorder) Write(data []byte) (int, error) {
	for line := range strings.Lines(string(data)) {
		r.transcript.WriteString("> " + line)
	}
	return len(data), nil
}

func (r *recorder) Read(data []byte) (int, error) {
	line := r.script[0]
	r.script = r.script[1:]
	r.transcript.WriteString("< " + line)
	return copy(data, line), nil
}

func TestXBoardConversation(t *testing.T) {
	r := &recorder{}
	for line := range strings.Lines(conversation) {
		if answer, found := strings.CutPrefix(line, "< "); found {
			r.script = append(r.script, answer)
		}
	}
	rules, _ := variant.Table()[0].Rules("")
	p, _ := rules.Position("1n2k3/8/8/8/8/8/8/1N2K3 b - - 0 1")
	control := TimeControl{Base: 1500 * time.Millisecond, Increment: 10 * time.Millisecond}
	spec := Spec{Limit: Limit{Clock: control, Depth: 3}, Options: []Option{{"own book", "false"}}}
	x := &xboard{process: &process{input: r, lines: bufio.NewScanner(r)}, spec: spec, rules: rules}
	if name, err := x.greet(); name != "Old Timer" || err != nil {
		t.Fatal(name, err)
	}
	if err := x.newGame(p); err != nil {
		t.Fatal(err)
	}
	request := Request{Position: p, Clocks: [2]Clock{NewClock(control, 0), NewClock(control, 0)}}
	if reply, err := x.think(request); reply != (Reply{Turn: "b8c6", Thought: Thought{Depth: 3, Score: -20}}) || err != nil {
		t.Fatal(reply, err)
	}
	request.Turns = []string{"b8c6", "b1c3"}
	if _, err := game.Play(p, "b8c6 b1c3"); err != nil {
		t.Fatal(err)
	}
	if reply, err := x.think(request); reply.Turn != "e8e7" || err != nil {
		t.Fatal(reply, err)
	}
	if diff := cmp.Diff(conversation, r.transcript.String()); diff != "" {
		t.Error(diff)
	}
}
