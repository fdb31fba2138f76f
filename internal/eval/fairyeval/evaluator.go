package fairyeval

import (
	"careen/game"
	"careen/internal/rules/fairy"
)

// pawnEntry is what the pawns alone decide.
type pawnEntry struct {
	key        uint64
	score      pair
	attacks    [2]fairy.Set
	structures [2]structure
}

// structure is that of one player's pawns.
type structure struct {
	passed, files     fairy.Set
	doubled, isolated uint8
}

// pawnEntries is a power of two, and small since each search clears a table of its own.
const pawnEntries = 1 << 9

// siege is the attack on a king.
type siege struct {
	// king is NoCell if the player has none.
	king             fairy.Cell
	zone             fairy.Set
	attackers, units int
	// reach has at least what the enemy attacks in the zone, open where their officers could safely go, and others their own kings.
	reach, open, others fairy.Set
}

// Eval estimates the position for the player.
func (n *node) Eval() game.Score {
	p, g := n.p, n.g
	pawns := n.pawnEntry()
	var (
		sides   [2]pair
		armies  [2]game.Score
		sieges  [2]siege
		reserve [2]int
	)
	for c := range game.Neutral {
		s := &sieges[c]
		s.king, s.reach = fairy.NoCell, pawns.attacks[c^1]
		for _, k := range n.kings[c] {
			for cells := p.Pieces(k.code); cells.Any(); cells = cells.Rest() {
				s.king = cells.First()
				s.zone, sides[c], sieges[c^1].others = n.zones[s.king], sides[c].plus(k.posts[s.king].value), sieges[c^1].others.Or(fairy.Only(s.king))
			}
		}
	}
	for c := range game.Neutral {
		sides[c], armies[c] = n.officersOf(c, sides[c], pawns.attacks[c^1], &sieges[c^1])
		if g.Hands {
			sides[c], reserve[c] = n.hand(c, sides[c])
		}
	}
	for c := range game.Neutral {
		if sieges[c].king != fairy.NoCell && !g.Losing {
			sides[c] = sides[c].plus(n.safety(c, &sieges[c], reserve[c^1]))
		}
		if n.isUnusual {
			sides[c] = sides[c].plus(both(float64(n.goals(c))))
		}
	}

	sum, full := pawns.score.plus(sides[game.White]).minus(sides[game.Black]), max(n.army, 1)
	present := min(armies[0]+armies[1], full)
	if g.ToHand {
		present = full
	}
	score := n.edge + sum.late + game.Score(int64(sum.early-sum.late)*int64(present)/int64(full))
	if !g.Hands && sieges[0].king != fairy.NoCell && sieges[1].king != fairy.NoCell && !g.Losing && !n.isUnusual {
		score = n.ending(score, &armies, sieges[0].king, sieges[1].king)
	}
	if p.Player() == game.Black {
		score = -score
	}
	return min(max(score+tempo, -game.MaxEval), game.MaxEval)
}

// officersOf adds a player's officers to a score, and their attacks to the siege of the other's king.
func (n *node) officersOf(c game.Color, score pair, unsafe fairy.Set, s *siege) (_ pair, army game.Score) {
	p := n.p
	officers := p.Side(c).Less(n.pawnCells[c&1]).Less(s.others)
	if officers.Meets(unsafe) && !n.g.Losing {
		score = score.minus(pair{pawnThreat, pawnThreat}.times(officers.And(unsafe).Count()))
	}
	s.open = n.g.All.Less(p.Side(c)).Less(unsafe)
	for ; officers.Any(); officers = officers.Rest() {
		at := officers.First()
		k := n.pieces[p.At(at).Plain()]
		post := &k.posts[at]
		attacks := post.steps
		if post.lines != 0 && (k.mobility.late != 0 || post.threats.Meets(s.zone)) {
			attacks = n.farAttacks(post, at, p.Occupied())
		}
		if score, army = score.plus(post.value), army+k.weight; k.mobility.late != 0 {
			score = score.plus(k.mobility.times(attacks.And(s.open).Count()))
		}
		if attacks.Meets(s.zone) {
			s.reach, s.attackers, s.units = s.reach.Or(attacks), s.attackers+1, s.units+attacks.And(s.zone).Count()+k.menace
		}
	}
	return score, army
}

// farAttacks returns those of a piece whose post has lines.
func (n *node) farAttacks(post *post, at fairy.Cell, occupied fairy.Set) fairy.Set {
	if post.lines == rareLines {
		return n.p.Reach(at)
	}
	return n.g.Slide(at, post.lines, occupied).And(post.threats).Or(post.steps)
}

// hand adds what a player holds to a score, and returns how much that menaces the other's king.
func (n *node) hand(c game.Color, score pair) (_ pair, menace int) {
	for _, k := range n.all[c&1] {
		if held := n.p.Held(k.code); held > 0 {
			worth := k.held*game.Score(held) - k.held/12*game.Score(held-1) // A second one adds less.
			score, menace = score.plus(pair{worth, worth}), menace+(k.menace-game.Truth(k.weight < 200))*min(held, 2)
		}
	}
	return score, menace
}

// safety is what the state of their king is worth to a player.
func (n *node) safety(c game.Color, s *siege, reserve int) pair {
	g, own := n.g, n.p.Side(c)
	around := g.Around[s.king]
	guards := around.And(own)
	if g.Blasts { // A neighbour that is taken takes the king along.
		threats := guards.And(s.reach).Count() * (1 + 2*game.Truth(n.p.Player() != c))
		return both(float64(-blastThreat*threats - blastCrowd*guards.Count() - 4*s.units))
	}
	units := s.units + 2*around.And(s.reach).Count()
	var cover, danger int
	if g.ToHand {
		holes := around.And(g.All).Less(own).Count()
		units += reserve * (2 + holes + 2*s.attackers) / 6
		cover, danger = houseShelter*min(s.zone.And(own).Count(), 6), units*units*2/5
	} else {
		cover, danger = shelter*min(s.zone.And(n.pawnCells[c&1]).Count(), 3), units*units*min(s.attackers, 3)/8
	}
	if g.ChecksLeft != nil {
		danger = danger*2 + 8*units
	}
	danger = min(danger, maxDanger)
	return pair{game.Score(cover - danger), game.Score(-danger / 6)}
}

// goals is what the other ways to win or lose are worth to a player.
func (n *node) goals(c game.Color) (score game.Score) {
	p, g := n.p, n.g
	if g.ChecksLeft != nil {
		score += checksWorth / game.Score(max(g.ChecksLeft(p, c), 1))
	}
	for _, group := range g.Scarce {
		spare := -g.Fewest
		for _, kind := range group {
			spare += p.Pieces(fairy.PieceOf(c, kind)).Count() + p.Held(fairy.PieceOf(c, kind))
		}
		score -= scarcity / game.Score(max(spare, 1))
	}
	if g.Zugzwang && len(n.kings[c&1]) == 0 { // It is a fight for moves.
		moves := 0
		for at := range p.Side(c).Cells {
			moves += p.Steps(at).Count()
		}
		score += room * game.Score(moves) / game.Score(1+game.Truth(g.Losing))
	}
	return score
}

// ending corrects White's score where a side has too little to mate, or has only to drive a bare king to the edge.
func (n *node) ending(score game.Score, armies *[2]game.Score, white, black fairy.Cell) game.Score {
	g, strong, sign, hunted := n.g, game.White, game.Score(1), black
	if score < 0 {
		strong, sign, hunted = game.Black, -1, white
	}
	switch {
	case !n.pawnCells[strong].Any() && armies[strong] < 400:
		return score / 8
	case !n.pawnCells[strong].Any() && armies[strong]-armies[strong^1] < 350 && armies[strong] < 1000:
		return score / 3
	case !n.p.Side(strong ^ 1).Rest().Any():
		file, rank := int(g.FileOf[hunted]), int(g.RankOf[hunted])
		inland := min(file, g.Files-1-file) + min(rank, g.Ranks-1-rank)
		return score + sign*game.Score(20*(g.Files+g.Ranks)-22*inland-14*g.Distance(white, black))
	}
	return score
}

// pawnKey returns a hash of the pawns.
func (n *node) pawnKey() (key uint64) {
	if n.p.Key() == n.lastKey && n.lastPawns != 0 {
		return n.lastPawns
	}
	for c := range n.pawns {
		var all fairy.Set
		for _, k := range n.pawns[c] {
			cells := n.p.Pieces(k.code)
			all, key = all.Or(cells), key*0x2545f4914f6cdd1d+cells.Hash()
		}
		n.pawnCells[c] = all
	}
	n.lastKey, n.lastPawns = n.p.Key(), key|1
	return n.lastPawns
}

func (n *node) pawnEntry() *pawnEntry {
	key := n.pawnKey()
	if n.pawnTable == nil {
		n.pawnTable = new([pawnEntries]pawnEntry)
	}
	e := &n.pawnTable[key>>32%pawnEntries]
	if e.key != key {
		var sides [2]pair
		for c := range game.Neutral {
			sides[c], e.attacks[c], e.structures[c] = n.pawnsOf(c)
		}
		e.key, e.score = key, sides[game.White].minus(sides[game.Black])
	}
	return e
}

func (n *node) pawnsOf(c game.Color) (score pair, attacks fairy.Set, s structure) {
	g, own, others := n.g, n.pawnCells[c&1], n.pawnCells[c&1^1]
	for _, k := range n.pawns[c&1] {
		for cells := n.p.Pieces(k.code); cells.Any(); cells = cells.Rest() {
			at := cells.First()
			if score, attacks = score.plus(k.posts[at].value), attacks.Or(k.posts[at].threats); k.passed == nil {
				continue
			}
			file := int(g.FileOf[at])
			if s.files = s.files.Or(g.File(file)); k.ahead[at].And(own).Meets(g.File(file)) {
				s.doubled++
				score = score.minus(pair{doubledPawn, doubledPawn * 3 / 2}.times(game.Truth(own.Count() <= g.Files))) // A horde needs depth.
			} else if !k.ahead[at].Meets(others) {
				score, s.passed = score.plus(pair{k.passed[at] / 2, k.passed[at]}), s.passed.Or(fairy.Only(at))
			}
			if !n.neighbours[file].Meets(own) {
				score, s.isolated = score.minus(pair{isolatedPawn, isolatedPawn}), s.isolated+1
			}
		}
	}
	return score.plus(pair{supportedPawn, supportedPawn}.times(attacks.And(own).Count())), attacks, s
}
