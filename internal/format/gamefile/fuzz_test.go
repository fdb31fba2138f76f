package gamefile_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
	"careen/internal/rules/fairy/spec"
	"careen/internal/testing/need"
	"careen/variant"
)

// survives fails if a game that was accepted cannot be stored, or breaks in a random game.
func survives(t *testing.T, v *game.Variant) {
	if _, err := gamefile.FromText(variant.All(), v.Source); err != nil {
		t.Fatalf("its own text is refused: %v\n%s", err, v.Source)
	}
	rules, _ := v.Rules("")
	p, err := rules.Position("")
	if rules.Definition(); err != nil {
		t.Fatal(err)
	}
	node, random := v.Node(p), rand.New(rand.NewPCG(1, 2))
	for range 60 {
		legal := game.Legal(p)
		if len(legal) == 0 {
			break
		}
		a := legal[random.IntN(len(legal))]
		if node.Eval(); !node.Legal(a) {
			t.Fatalf("%s is listed and not legal", p.Describe(a).Text)
		}
		node.SEE(a, 0)
		node.Hint(a)
		new(game.Inputs).Read(v.Features, p)
		p.View()
		p.Do(a)
		if read, err := rules.Position(p.FEN()); err != nil || read.Key() != p.Key() {
			t.Fatalf("%s does not read back: %v", p.FEN(), err)
		}
	}
}

func FuzzFormat2(f *testing.F) {
	sample, _ := os.ReadFile("testdata/format-2.toml")
	f.Add(string(sample))
	for _, name := range []string{"xiangqi", "shouse", "spartan", "duck", "atomic", "micro", "makruk", "placement"} {
		v, _ := variant.All().Find(name)
		f.Add(v.AsFile())
	}
	for _, name := range []string{"greasedpig", "fallingoff"} {
		sample, _ := os.ReadFile("../../../examples/scratch/" + name + ".toml")
		f.Add(string(sample))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if v, err := gamefile.FromText(variant.All(), text); err == nil {
			survives(t, v)
		}
	})
}

func FuzzINI(f *testing.F) {
	sample, _ := os.ReadFile("testdata/sample.ini")
	f.Add(string(sample))
	f.Add("[a:minishogi]\npromotedPieceType = p:r\npieceDemotion = true\nflagRegion = c3\nflagMove = true\nconnectN = 4\nking = k:N\n")
	f.Add("[b]\nmaxFile = 3\nmaxRank = 3\nsoldier = p\nsoldierPromotionRank = 2\nstartFen = ppp/3/PPP\nwallingRule = past\n")
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := gamefile.Add(variant.All(), plaintext.UTF8, saved(t, "v.ini", text))
		for _, v := range games {
			if v.Source != "" {
				survives(t, v)
			}
		}
	})
}

// Random bytes seldom get past the syntax, so these give real keys odd values. CAREEN_THOROUGH=1 tries many more.
func TestOddValuesAreRefusedOrPlayed(t *testing.T) {
	games, keys := variant.All(), spec.Keys()
	bases := strings.Fields("gardner minishogi micro dobutsu minixiangqi seirawan placement spartan atomic duck snailtrail makruk berolina " +
		"racingkings antichess monster avalanche fallingoff8x10 losalamos clobber")
	texts := strings.Fields(`* - p k pk q+ + a1 *1 *2 last a*|- b K fmWifmnD mRcpR iN gQ fcW ifmW4 loss win none white blast hand push duck arrow free any makruk`)
	iniKeys := strings.Fields("pawnTypes promotedPieceType promotionPieceTypes promotionRegionWhite pieceDemotion mustDrop pieceDrops capturesToHand " +
		"king commoner customPiece1 soldier maxRank maxFile castling castlingRank castlingKingsideFile castlingRookPieces extinctionValue " +
		"extinctionPieceTypes extinctionPseudoRoyal flagRegion flagPiece flagMove wallingRule tripleStepRegionWhite dropNoDoubled connectN " +
		"checkCounting soldierPromotionRank chasingRule countingRule promotionLimit mobilityRegionWhiteKing blastOnCapture nFoldRule")
	iniValues := strings.Fields("true true false - * p k p:k k:p n:fsW q:1 p:imFcW a 0 1 3 5 *2 c3 loss past axf asean")
	tries := 60 + 3000*game.Truth(need.Thorough())
	path := saved(t, "odd.ini", "")
	for seed := range tries {
		random := rand.New(rand.NewPCG(uint64(seed), 19))
		pick := func(from []string) string { return from[random.IntN(len(from))] }
		base := pick(bases)
		text := fmt.Sprintf("format = 2\nname = 'odd'\nbase = '%s'\n", base)
		v, err := gamefile.FromText(games, text)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < 24 && seed%3 != 0; i++ { // A line stays if the game still loads.
			key := strings.Replace(pick(keys), ".x", "."+pick([]string{"p", "p", "k", "r"}), 1)
			value := []any{true, true, 1.0, 2.0, pick(texts), pick(texts), pick(texts), pick(texts)}[random.IntN(8)]
			if line := fmt.Sprintf("%s = %#v\n", key, value); new(spec.Spec).Set(key, value) == nil {
				if more, err := gamefile.FromText(games, text+line); err == nil {
					v, text = more, text+line
				}
			}
		}
		if seed%3 == 0 {
			text = fmt.Sprintf("[odd:%s]\n", base)
			for range 4 {
				line := pick(iniKeys) + " = " + pick(iniValues) + "\n"
				_ = os.WriteFile(path, []byte(text+line), 0o600) // If that fails, so does Find.
				if more, err := gamefile.Find(games, path, plaintext.UTF8); err == nil {
					v, text = more, text+line
				}
			}
		}
		t.Run(strings.Join(strings.Fields(text), " "), func(t *testing.T) { survives(t, v) })
	}
}
