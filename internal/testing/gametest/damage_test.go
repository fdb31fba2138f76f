package gametest

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"careen/game"
	"careen/variant"
)

var damages = flag.Int("damages", 1500, "the number of damaged FENs and actions for each game")

var token = regexp.MustCompile(`[0-9]+|[a-h][1-8]|[a-z]+=|.`)

// damage changes, drops or repeats a few tokens of a text, with spare parts from another.
func damage(random *rand.Rand, text, spare string) string {
	tokens := token.FindAllString(text, -1)
	spares := append(token.FindAllString(spare, -1), strings.Fields("0 1 2 9 64 255 -1 99999999999999999999 w b k K P q é")...)
	for range 1 + random.IntN(2) {
		// The later tokens are picked more often, since those of the placement are many and alike.
		i := max(random.IntN(len(tokens)), random.IntN(len(tokens)))
		part := spares[random.IntN(len(spares))]
		tokens[i] = []string{part, part, "", tokens[i] + part}[random.IntN(4)]
	}
	return strings.Join(tokens, "")
}

// TestDamagedInput sees that a FEN or an action is either refused, or as good as any other.
func TestDamagedInput(t *testing.T) {
	for _, v := range variant.Table() {
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			rules, err := v.Rules("")
			if err != nil {
				t.Fatal(err)
			}
			engine, fen := smallEngine(t), ""
			defer func() {
				if t.Failed() {
					t.Log("the FEN was ", fen)
				}
			}()
			c := &checker{rules: rules, random: rand.New(rand.NewPCG(5, 5))}
			for i := range *damages {
				if c.position == nil || game.Judge(c.position).Over() || i%300 == 0 {
					c.position = Node(t, v.Name, "", "", "")
				}
				p, legal := c.position, game.Legal(c.position)
				text := damage(c.random, p.Describe(c.choose(legal)).Text, p.Describe(c.choose(legal)).Text)
				if a, err := p.Parse(text); err == nil && !p.(game.Node).Legal(a) {
					t.Fatalf("%s reads %q as an illegal action", p.FEN(), text)
				}
				p.Do(c.choose(legal))

				fen = damage(c.random, p.FEN(), p.FEN())
				if read, err := rules.Position(fen); err == nil {
					checkRead(t, engine, rules, read)
				}
			}
		})
	}
}
