package gametest

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/variant"
)

// vector is a line of a file in testdata/vectors, whose README gives the fields.
type vector struct {
	Kind, Game, Rules, FEN, Turns, Name, Result string
	Counts                                      []uint64
	Count                                       int
	Legal, Illegal                              []string
	Cash                                        []game.Money
	Prices                                      map[string]game.Money
}

func TestVectors(t *testing.T) {
	for _, v := range variant.Table() {
		if v.Name == "kingofthehill" || v.Name == "threecheck" {
			continue // Their package checks them against Fairy-Stockfish's counts.
		}
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile("testdata/vectors/" + v.Name + ".jsonl")
			if err != nil {
				t.Fatal(err)
			}
			for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
				var vec vector
				if err := json.Unmarshal([]byte(line), &vec); err != nil {
					t.Fatal(err)
				}
				t.Run(fmt.Sprint("line ", i+1, " ", vec.Name), vec.check)
			}
		})
	}
}

func (v vector) check(t *testing.T) {
	_, p, err := Setup(v.Game, v.Rules, v.FEN, "")
	if err != nil {
		t.Fatal(err)
	}
	start := p.Clone()
	played, err := game.Play(p, v.Turns)
	if err != nil {
		t.Fatal(err)
	}
	switch v.Kind {
	case "perft":
		Case{Perft: v.Counts}.check(t, p)
		return
	case "case":
		Case{Legal: strings.Join(v.Legal, " "), Illegal: strings.Join(v.Illegal, " ")}.check(t, p)
		if texts := Texts(p); len(texts) != v.Count {
			t.Errorf("there are %d actions, want %d: %s", len(texts), v.Count, texts)
		}
	case "trace":
		if len(played)+1 != len(v.Counts) {
			t.Fatalf("%d actions were read, for %d counts", len(played), len(v.Counts))
		}
		for i, want := range v.Counts {
			if got := len(game.Legal(start)); uint64(got) != want {
				t.Fatalf("%s has %d actions, want %d: %s", start.FEN(), got, want, Texts(start))
			}
			if i < len(played) {
				start.Do(played[i])
			}
		}
	default:
		t.Fatalf("unknown kind %q", v.Kind)
	}
	if got := game.Judge(p); got.Result.String() != v.Result {
		t.Errorf("the result is %v, want %s", got, v.Result)
	}
	for share, price := range v.Prices {
		if ledger := fmt.Sprint(p.View().Ledger); !strings.Contains(ledger, fmt.Sprint(share, " ", price)) {
			t.Errorf("the ledger is %s, want %s at %v", ledger, share, price)
		}
	}
	if v.Cash != nil {
		want := game.Account{Label: "Cash", Values: [2]string{v.Cash[0].String(), v.Cash[1].String()}}
		if ledger := p.View().Ledger; !slices.Contains(ledger, want) {
			t.Errorf("the ledger is %v, want %v in it", ledger, want)
		}
	}
}
