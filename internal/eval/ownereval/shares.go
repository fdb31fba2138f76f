package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// PortfolioWeights are the terms of Making a Portfolio.
type PortfolioWeights struct {
	chesseval.Weights
	// Stake is by role and shares: what a piece is worth to their holder. The first shares bring the most.
	Stake [8][ownership.MaxShares + 1]game.Score
	// Reach is for each square that the shares reach, and Siege for each of those next to the enemy king.
	Reach, Siege game.Score
	// Centre is for each step towards the middle of the board.
	Centre game.Score
	// The price of a share is worth Cash, and Ready more up to Raid shares, which threaten whatever stands in line
	// with a company piece.
	Cash, Ready game.Score
	Raid        game.Score `tune:"-"`
	// Purchases that lose more than Slack by these terms are not tried, and at most Choices of the others. One
	// that can give check in its turn is the more worth trying by Check.
	Slack, Check game.Score `tune:"-"`
	Choices      int        `tune:"-"`
}

// PortfolioEstimates returns the weights from which tuning starts.
func PortfolioEstimates() PortfolioWeights {
	return PortfolioWeights{
		Weights: chesseval.Estimates(),
		Stake: [8][ownership.MaxShares + 1]game.Score{
			game.Knight: {0, 75, 155, 235, 305},
			game.Bishop: {0, 95, 180, 235, 270, 290, 300, 305, 305},
			game.Rook:   {0, 125, 230, 310, 365, 400, 425, 440, 440},
		},
		Reach: 5, Siege: 14, Centre: 5,
		Cash: 85, Ready: 35, Raid: 3,
		Slack: 30, Check: 150, Choices: 3,
	}
}

// broker prices the cash and the shares of Making a Portfolio, and picks the purchases to search.
type broker struct {
	chesseval.OneMove
	*ownership.Portfolio
	weights *PortfolioWeights
}

// pawns returns what an amount of cash is worth while there are shares left to spend it on.
func (p *broker) pawns(cash game.Money) game.Score {
	if p.Company == 0 || p.Price == 0 {
		return 0
	}
	const hundredths = 100
	worthHaving := game.Money(2*p.Company.Count() + 1)
	usable := game.Score(min(cash*hundredths/p.Price, worthHaving*hundredths))
	return (p.weights.Cash*usable + p.weights.Ready*min(usable, p.weights.Raid*hundredths)) / hundredths
}

// cost returns what the player gives up to buy so many shares.
func (p *broker) cost(shares int) game.Score {
	cash := p.Cash[p.Board.Turn&1]
	return p.pawns(cash) - p.pawns(cash-game.Money(shares)*p.Price)
}

// stake returns what c's shares of a piece, and so many more, are worth wherever it stands.
func (p *broker) stake(c game.Color, sq game.Square, more int) game.Score {
	return p.weights.Stake[p.Board.RoleAt(sq)&7][p.Shares(c, sq)+more]
}

// holding is stake, with what the piece does where it stands.
func (p *broker) holding(c game.Color, sq game.Square, more int) game.Score {
	b, weights, shares := &p.Board, p.weights, p.Shares(c, sq)+more
	if shares == 0 {
		return 0
	}
	reach := ownership.Reach(b.At(sq), sq, shares, b.Occupied()) &^ (b.Side(c) &^ p.Company)
	central := min(sq.File(), 7-sq.File()) + min(sq.Rank(), 7-sq.Rank())
	return p.stake(c, sq, more) + weights.Reach*game.Score(reach.Count()) + weights.Centre*game.Score(central) +
		weights.Siege*game.Score((reach&movegen.KingAttacks(b.King(c.Other()))).Count())
}

func (p *broker) Worth(c game.Color) game.Score {
	worth := p.pawns(p.Cash[c&1])
	for held := p.Held[c&1]; held != 0; held = held.Rest() {
		worth += p.holding(c, held.First(), 0)
	}
	return worth
}

// swing returns how much more the player to move than the opponent would lose with the piece on a square.
func (p *broker) swing(sq game.Square) game.Score {
	us := p.Board.Turn
	if p.Company.Has(sq) {
		return p.stake(us, sq, 0) - p.stake(us.Other(), sq, 0)
	}
	return chesseval.ForPlayer(us^p.Board.At(sq).Color, chesseval.ChessPrices[p.Board.RoleAt(sq)&7])
}

// won returns what a move wins at once.
func (p *broker) won(m game.Action) game.Score {
	won := chesseval.ChessPrices.Won(m)
	if p.Company.Has(m.To()) && m.Victim() != game.NoRole {
		won -= chesseval.ChessPrices[m.Victim()] + p.swing(m.To())
	}
	return won
}

// risk returns what the player stands to lose by taking a piece that is worth so much to a square. It looks one
// capture ahead for each player, with the shares that they hold.
func (p *broker) risk(from, to game.Square, worth game.Score) game.Score {
	us, others := p.Board.Turn, p.Board.Occupied()&^movegen.Bit(from)
	takers := p.Attackers(us.Other(), to, others) & others
	if takers == 0 || worth <= 0 {
		return 0
	}
	if p.Attackers(us, to, others)&others == 0 {
		return worth
	}
	cheapest := worth
	for ; takers != 0; takers = takers.Rest() {
		cheapest = min(cheapest, max(-p.swing(takers.First()), 0))
	}
	return worth - cheapest
}

// prey returns the pieces that a company piece could capture to some purpose, given all its shares.
func (p *broker) prey(sq game.Square) movegen.Bitboard {
	b, them := &p.Board, p.Board.Turn.Other()
	targets := p.Seen.Side(them) &^ b.Roles(game.King) &^ (p.Company &^ p.Held[them&1])
	return movegen.Attacks(them, b.RoleAt(sq), sq, b.Occupied()) & targets
}

// lacking returns how many more shares the player needs to take a company piece from one square to another.
func (p *broker) lacking(piece, from, to game.Square) int {
	return ownership.SharesFor(p.Board.At(piece), from, to) - p.Shares(p.Board.Turn, piece)
}

// raid returns the most that a purchase wins by a capture for which it is just enough.
func (p *broker) raid(purchase game.Action) (best game.Score) {
	us, sq, shares := p.Board.Turn, purchase.To(), purchase.Arg()
	for prey := p.prey(sq); prey != 0; prey = prey.Rest() {
		if to := prey.First(); p.lacking(sq, sq, to) == shares {
			gain := p.stake(us, sq, shares) - p.stake(us, sq, 0)
			best = max(best, gain-p.cost(shares)-p.swing(to)-p.risk(sq, to, p.swing(sq)+gain))
		}
	}
	return best
}

func (p *broker) isRaid(purchase game.Action) bool { return p.raid(purchase) > 0 }

// most returns the most shares of a company piece that the player can buy now.
func (p *broker) most(sq game.Square) int { return min(p.Affordable(p.Board.Turn), p.Unsold(sq)) }

// forSale returns the company pieces, if the player can make a purchase.
func (p *broker) forSale() movegen.Bitboard {
	if p.Begun || p.Cash[p.Board.Turn&1] < p.Price {
		return 0
	}
	return p.Company
}

// raids appends the purchases that win material in their own turn.
func (p *broker) raids(list *game.List) {
	for sq := range p.forSale().Squares() {
		var lots movegen.Bitboard // a set of numbers of shares
		for to := range p.prey(sq).Squares() {
			lots |= 1 << max(p.lacking(sq, sq, to), 0)
		}
		for shares := range (lots &^ 1).Squares() {
			if a := p.Purchase(sq, int(shares)); int(shares) <= p.most(sq) && p.isRaid(a) && p.Allows(a) {
				*list = append(*list, game.Entry{Action: a, Order: p.raid(a)})
			}
		}
	}
}

// Propose appends the few other purchases that leave the player best off.
func (p *broker) Propose(list *game.List) {
	us, start, weights := p.Board.Turn, len(*list), p.weights
	for sq := range p.forSale().Squares() {
		best, most := game.Entry{Order: -weights.Slack}, p.most(sq)
		before, check := p.holding(us, sq, 0), p.sharesToCheck(sq)
		for shares := 1; shares <= most; shares++ {
			if shares > 2 && shares != check {
				continue
			}
			gain := p.holding(us, sq, shares) - before - p.cost(shares)
			if shares == check {
				gain += weights.Check
			}
			if a := p.Purchase(sq, shares); gain > best.Order && !p.isRaid(a) {
				best = game.Entry{Action: a, Order: gain}
			}
		}
		if best.Action != game.NoAction {
			chesseval.Rank(list, start, weights.Choices, best)
		}
	}
	list.Keep(start, p.Allows)
}

// sharesToCheck returns the fewest more shares with which a piece attacks the enemy king, at once or after a move.
func (p *broker) sharesToCheck(sq game.Square) int {
	b := &p.Board
	role, king := b.RoleAt(sq), b.King(b.Turn.Other())
	checks := movegen.Attacks(b.Turn, role, king, b.Occupied())
	if checks.Has(sq) {
		return p.lacking(sq, sq, king)
	}
	fewest := ownership.MaxShares + 1
	for to := range (checks & movegen.Attacks(b.Turn, role, sq, b.Occupied()) &^ p.Seen.Side(b.Turn)).Squares() {
		if shares := max(p.lacking(sq, sq, to), p.lacking(sq, to, king)); shares > 0 {
			fewest = min(fewest, shares)
		}
	}
	return fewest
}

func (p *broker) Hint(purchase game.Action) game.Hint {
	return game.Hint{Cost: game.Ply / 2, Noisy: p.isRaid(purchase), Forcing: p.sharesToCheck(purchase.To()) == purchase.Arg()}
}

// Traits lets a player in check try every purchase before giving up, since few of them answer it.
func (p *broker) Traits(usual game.Traits) game.Traits {
	usual.Partial = p.forSale() != 0
	usual.Vast = usual.Partial && !usual.Attacked && p.Affordable(p.Board.Turn)*p.Company.Count() > fewPurchases
	return usual
}

// fewPurchases is as many as search can try in every position that looks lost.
const fewPurchases = 12
