package ownership_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
)

// auditor keeps a second set of books from the actions' descriptions alone, in numbers that cannot overflow.
type auditor struct {
	rules game.Rules
	cash  [2]*big.Int
	// contracts is by square: the employees, and the leading bids.
	contracts map[game.Square]*contract
	// hasAuction says that this is a game of jobs, and bid that the turn in hand has had a bid.
	hasAuction, bid bool
}

type contract struct {
	payer  game.Color
	salary *big.Int
	fired  bool
}

func (a *auditor) amount(name string) *big.Int { return big.NewInt(int64(a.rules.Hundredths(name))) }

func (a *auditor) pay(c game.Color, amount *big.Int) { a.cash[c].Sub(a.cash[c], amount) }

// enter books an action of c's.
func (a *auditor) enter(t *testing.T, c game.Color, d game.Description) {
	price := new(big.Int)
	switch d.Kind {
	case "buy":
		shares, _ := strconv.ParseInt(d.Args[1], 10, 64)
		a.pay(c, price.Mul(big.NewInt(shares), a.amount("price")))
	case "bid":
		salary, _ := strconv.ParseInt(d.Args[1], 10, 64)
		a.contracts[d.From], a.bid = &contract{payer: c, salary: big.NewInt(100 * salary)}, true
	case "fire":
		a.contracts[d.From].fired = true
	case game.KindPass:
		if c == game.Black && !a.bid {
			a.payday()
		}
		a.bid = false
	default:
		a.move(d)
	}
	if int64(d.Price) != price.Int64() {
		t.Fatalf("%s has the price %v, want %v hundredths", d.Text, d.Price, price)
	}
}

func (a *auditor) payday() {
	for sq, contract := range a.contracts {
		if contract.fired {
			delete(a.contracts, sq)
		} else {
			a.pay(contract.payer, contract.salary)
		}
	}
}

func (a *auditor) move(d game.Description) {
	from, to := d.From, d.To
	if d.Rook != game.NoSquare {
		from, to = d.Rook, (d.From+d.To)/2
	}
	delete(a.contracts, d.Victim)
	if contract, ok := a.contracts[from]; ok {
		delete(a.contracts, from)
		a.contracts[to] = contract
	}
}

// begin books what the start of a round brings.
func (a *auditor) begin(round int) {
	cycleEnds := (round-1)%a.rules.Int("every") == 0
	if cycleEnds || a.hasAuction {
		for _, cash := range a.cash {
			cash.Add(cash, a.amount("income"))
		}
	}
	if !cycleEnds {
		return
	}
	for _, contract := range a.contracts {
		salary := contract.salary
		salary.Mul(salary, big.NewInt(int64(10000+a.rules.Hundredths("inflation"))))
		if salary.Add(salary, big.NewInt(5000)).Div(salary, big.NewInt(10000)).Sign() == 0 {
			salary.SetInt64(1)
		}
	}
}

func (a *auditor) check(t *testing.T, p game.Position) {
	want := game.Account{Label: "Cash"}
	for c, cash := range a.cash {
		if cash.Sign() < 0 || !cash.IsInt64() {
			t.Fatalf("%s: %v has %v hundredths", p.FEN(), game.Color(c), cash)
		}
		want.Values[c] = game.Money(cash.Int64()).String()
	}
	if ledger := p.View().Ledger; !slices.Contains(ledger, want) {
		t.Fatalf("%s: the ledger is %v, want %v", p.FEN(), ledger, want)
	}
}

// pick passes often and favours the first few actions, which are cheap bids, so that employees last.
func pick(p game.Position, random *rand.Rand) game.Action {
	legal := game.Legal(p)
	if slices.Contains(legal, game.Pass) && random.IntN(4) > 0 {
		return game.Pass
	}
	if random.IntN(2) == 0 {
		legal = legal[:min(len(legal), 3)]
	}
	return legal[random.IntN(len(legal))]
}

func TestEveryChangeOfCashIsExplained(t *testing.T) {
	for _, c := range []struct{ game, rules string }{
		{"portfolio", ""},
		{"portfolio", "cash=1000000 income=999999.99 every=1 price=777777.77"},
		{"jobs", ""},
		{"hardtimes", ""},
		{"hardtimes", "cash=1000000 income=1000000 every=1 inflation=99.99"},
		{"expectations", ""},
		{"expectations", "cash=30 income=0.37 every=2 inflation=-83.33"},
	} {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(c.game, " ", c.rules, " ", seed), func(t *testing.T) {
				rules, p, err := gametest.Setup(c.game, c.rules, "", "")
				if err != nil {
					t.Fatal(err)
				}
				a := &auditor{rules: rules, contracts: map[game.Square]*contract{}, hasAuction: c.game != "portfolio"}
				a.cash = [2]*big.Int{a.amount("cash"), a.amount("cash")}
				random := rand.New(rand.NewPCG(seed, 6))
				for i := 0; i < 400 && len(game.Legal(p)) > 0; i++ {
					action, round := pick(p, random), p.View().Round
					a.enter(t, p.Player(), p.Describe(action))
					if p.Do(action); p.View().Round > round {
						a.begin(round + 1)
					}
					a.check(t, p)
				}
			})
		}
	}
}
