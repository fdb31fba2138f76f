package gametest

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/eval/weights"
	"careen/search"
	"careen/variant"
)

func smallEngine(t testing.TB) *search.Engine {
	engine := search.New()
	if err := engine.SetHash(1); err != nil {
		t.Fatal(err)
	}
	return engine
}

// checkRead holds a position that has been read to the contracts of any other. It searches that, and one that follows.
func checkRead(t *testing.T, engine *search.Engine, rules game.Rules, p game.Position) {
	t.Helper()
	if err := (&checker{rules: rules, position: p}).checkFEN(); err != nil {
		t.Fatalf("%s %s, %s: %v", rules.Variant.Name, rules, p.FEN(), err)
	}
	node := rules.Variant.Node(p.Clone())
	checkPlays(t, engine, node)
	wander(node, node.Key(), 12)
	checkPlays(t, engine, node)
}

// checkPlays sees that a short search gives a whole legal turn, if there is one.
func checkPlays(t *testing.T, engine *search.Engine, node game.Node) {
	t.Helper()
	lines := engine.Search(t.Context(), node, search.Limits{Nodes: 100}, nil).Lines
	if legal := game.Legal(node); (len(lines) == 0) != (len(legal) == 0) {
		t.Fatalf("%s has %d actions, and search finds %d turns", node.FEN(), len(legal), len(lines))
	}
	if len(lines) > 0 {
		if err := CheckLine(node, lines[0]); err != nil {
			t.Fatalf("%s: %v", node.FEN(), err)
		}
	}
}

// wander makes up to n random actions, of as many kinds as it can.
func wander(p game.Position, seed uint64, n int) (actions []game.Action) {
	c := &checker{random: rand.New(rand.NewPCG(seed, 1))}
	for legal := game.Legal(p); len(legal) > 0 && len(actions) < n; legal = game.Legal(p) {
		actions = append(actions, c.choose(legal))
		p.Do(actions[len(actions)-1])
	}
	return actions
}

// pick returns the rules of a row of the table, which counts round.
func pick(table game.Table, row uint8, settings string) (game.Rules, error) {
	return table[int(row)%len(table)].Rules(settings)
}

// FuzzFEN sees that in every game a FEN is refused, or is as good as one that play has reached.
func FuzzFEN(f *testing.F) {
	table, engine := variant.Table(), smallEngine(f)
	for i, v := range table {
		for _, n := range []int{0, 9, 40, 91} {
			p := Node(f, v.Name, "", "", "")
			wander(p, uint64(n), n)
			f.Add(uint8(i), p.FEN())
		}
	}
	f.Fuzz(func(t *testing.T, row uint8, fen string) {
		rules, _ := pick(table, row, "")
		if p, err := rules.Position(fen); err == nil {
			checkRead(t, engine, rules, p)
		}
	})
}

// FuzzActions sees that in every game some turns are refused with no trace, or are legal and read back.
func FuzzActions(f *testing.F) {
	table := variant.Table()
	for i, v := range table {
		for _, before := range []uint8{0, 30} {
			p := Node(f, v.Name, "", "", "")
			wander(p, 0, int(before))
			f.Add(uint8(i), before, game.Format(p, wander(p.Clone(), 1, 8)))
		}
	}
	f.Fuzz(func(t *testing.T, row, before uint8, text string) {
		rules, _ := pick(table, row, "")
		p, _ := rules.Position("")
		wander(p, 0, int(before%64))
		start := p.Clone()
		actions, err := game.Play(p, text)
		if err != nil && !take(p).equal(take(start)) {
			t.Fatalf("%v, and %s has become %s", err, start.FEN(), p.FEN())
		}
		replay := start.Clone()
		for _, a := range actions {
			if !slices.Contains(game.Legal(replay), a) {
				t.Fatalf("%#x is illegal in %s", a, replay.FEN())
			}
			replay.Do(a)
		}
		if err := checkNotation(start, actions, take(p)); err != nil {
			t.Fatal(err)
		}
	})
}

// FuzzRules sees that settings are refused, or read back and can be played.
func FuzzRules(f *testing.F) {
	table, engine := variant.Table(), smallEngine(f)
	for i, v := range table {
		var lowest, highest string
		for _, p := range v.Params {
			lowest, highest = lowest+" "+p.Name+"="+p.Format(p.Min), highest+" "+p.Name+"="+p.Format(p.Max)
		}
		f.Add(uint8(i), lowest)
		f.Add(uint8(i), highest)
	}
	f.Fuzz(func(t *testing.T, row uint8, settings string) {
		rules, err := pick(table, row, settings)
		if err != nil {
			return
		}
		if again, err := pick(table, row, rules.String()); err != nil || again.String() != rules.String() {
			t.Fatalf("%q reads back as %q, %v", rules, again, err)
		}
		p, err := rules.Position("")
		if err != nil {
			t.Fatal(err)
		}
		wander(p, uint64(len(settings)), 30)
		checkRead(t, engine, rules, p)
	})
}

// checkLoaded sees that a file of `careen train` is refused, or can be played with.
func checkLoaded(t *testing.T, engine *search.Engine, rules game.Rules, file []byte) (loaded bool) {
	if rules.Variant.Load == nil {
		return false
	}
	e, err := rules.Variant.Load(file)
	if err != nil {
		return false
	}
	p, _ := rules.Position("")
	wander(p, uint64(len(file)), 30)
	checkPlays(t, engine, e.Node(p))
	return true
}

func FuzzWeights(f *testing.F) {
	table, engine := variant.Table(), smallEngine(f)
	number := regexp.MustCompile(`([\[,])-?\d+([,\]])`)
	for i, v := range table {
		written, err := v.Evaluation("written")
		if err != nil {
			continue
		}
		own, _ := written.Tunable()
		file := weights.Encode(own)
		for _, value := range []string{"0", "30000", "-30000"} {
			with := []byte("${1}" + value + "${2}")
			// Neighbours share a comma, so it takes two passes to reach them all.
			f.Add(uint8(i), number.ReplaceAll(number.ReplaceAll(file, with), with))
		}
		f.Add(uint8(i), []byte(`{"format": "careen weights", "version": 1, "terms": {"Tempo": [9]}}`))
	}
	f.Fuzz(func(t *testing.T, row uint8, file []byte) {
		rules, _ := pick(table, row, "")
		checkLoaded(t, engine, rules, file)
	})
}

// FuzzNetwork makes a file from a head and a pattern that fills the rest, so that its length and checksum can be right.
func FuzzNetwork(f *testing.F) {
	table, engine := variant.Table(), smallEngine(f)
	network, err := nnue.New(nnue.WidthStep, nnue.Shape{})
	if err != nil {
		f.Fatal(err)
	}
	const headSize, sumSize = 24, 4
	empty := network.Encode()
	for _, pattern := range []string{"\x00", "\x7f\x00", "\x81\xff\x05\x00"} {
		f.Add(empty[:headSize], []byte(pattern), uint32(len(empty)-sumSize))
	}
	f.Fuzz(func(t *testing.T, head, pattern []byte, size uint32) {
		rules, _ := pick(table, 0, "")
		file := slices.Clone(head)
		for len(pattern) > 0 && len(file) < int(size%(1<<18)) {
			file = append(file, pattern...)
		}
		file = binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
		if n, err := nnue.Decode(file); err == nil && (!slices.Equal(n.Encode(), file) || !checkLoaded(t, engine, rules, file)) {
			t.Error("the network is written as another, or cannot be loaded")
		}
	})
}
