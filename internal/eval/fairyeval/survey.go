package fairyeval

import (
	"cmp"
	"slices"

	"careen/game"
	"careen/internal/rules/fairy"
)

// The officers are surveyed in groups, from the cheapest up, each with so many terms. The other terms follow those.
const (
	groups, groupTerms = 6, 6
	firstOther         = groups * groupTerms
)

// group puts the officers into their groups, a kind to each if there are few enough.
func (m *model) group() {
	for c, officers := range m.officers {
		officers = slices.SortedStableFunc(slices.Values(officers), func(a, b *piece) int { return cmp.Compare(a.weight, b.weight) })
		for i, k := range officers {
			k.group = i * groups / max(len(officers), groups)
			for _, post := range k.posts {
				if post.lines != rareLines {
					m.lines |= post.lines
				}
			}
		}
		for at := range m.g.All.Cells {
			if 2*m.g.RankFor(at, game.Color(c)) >= m.g.Ranks {
				m.farHalf[c] = m.farHalf[c].Or(fairy.Only(at))
			}
		}
	}
}

// force is what a survey finds of one player.
type force struct {
	// king is NoCell if they have none, and then has no zone.
	king         fairy.Cell
	zone, guards fairy.Set
	// cells and attacks are by group. All is what any piece attacks, and twice what two do.
	cells, attacks       [groups]fairy.Set
	officers, all, twice fairy.Set
	free                 [groups]int
	attackers            int
}

// Survey counts mobility, threats, the kings' safety and the pawns' structure. The terms' meaning is a part of the format of networks.
func (n *node) Survey(terms *[2]game.Terms) {
	pawns := n.pawnEntry()
	var forces [2]force
	for c := range forces {
		f := &forces[c]
		if f.king = n.kingOf(game.Color(c)); f.king != fairy.NoCell {
			f.zone, f.guards = n.zones[f.king], n.pieces[n.p.At(f.king).Plain()].posts[f.king].steps
		}
	}
	for c := range game.Neutral {
		n.deploy(c, &forces[c&1], pawns, forces[c&1^1].zone)
	}
	for c := range game.Neutral {
		t, us, them := &terms[c&1], &forces[c&1], &forces[c&1^1]
		*t = game.Terms{}
		n.surveyThreats(t, c, us, them, pawns)
		n.surveyPawns(t, c, us, them, pawns)
		if us.king != fairy.NoCell {
			n.surveyKing(t, c, us, them, pawns)
		}
	}
}

// freedom is about twice the root of a number of cells, since the first few count most.
var freedom = [32]int{0, 3, 5, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 16, 16, 16, 16, 17, 17, 17, 17, 17, 18, 18, 18, 18, 18, 18}

// deploy finds what c's pieces attack.
func (n *node) deploy(c game.Color, f *force, pawns *pawnEntry, enemyZone fairy.Set) {
	p, byPawn := n.p, pawns.attacks[c&1]
	room, all, twice := n.g.All.Less(n.pawnCells[c&1]).Less(pawns.attacks[c&1^1]), byPawn.Or(f.guards), byPawn.And(f.guards)
	for _, k := range n.officers[c&1] {
		cells := p.Pieces(k.code)
		if !cells.Any() {
			continue
		}
		seen := f.attacks[k.group]
		f.cells[k.group], f.officers = f.cells[k.group].Or(cells), f.officers.Or(cells)
		for ; cells.Any(); cells = cells.Rest() {
			at := cells.First()
			post := &k.posts[at]
			attacks := post.steps
			if post.lines != 0 {
				attacks = n.farAttacks(post, at, p.Occupied())
			}
			seen, twice, all = seen.Or(attacks), twice.Or(all.And(attacks)), all.Or(attacks)
			f.free[k.group] += freedom[min(attacks.And(room).Count(), len(freedom)-1)]
			f.attackers += game.Truth(attacks.Meets(enemyZone))
		}
		f.attacks[k.group] = seen
	}
	f.all, f.twice = all, twice
}

func (n *node) surveyThreats(t *game.Terms, c game.Color, us, them *force, pawns *pawnEntry) {
	byLesser, own, enemyPawns := pawns.attacks[c&1^1], n.pawnCells[c&1], n.pawnCells[c&1^1]
	safe := n.g.All.Less(n.p.Side(c)).Less(them.all.Less(us.twice))
	for i := range groups {
		if cells, attacks := us.cells[i], us.attacks[i]; cells.Any() {
			t.Set(i*groupTerms, 6*cells.Count())
			t.Set(i*groupTerms+1, us.free[i])
			t.Set(i*groupTerms+2, attacks.And(safe).Less(byLesser).Count())
			t.Set(i*groupTerms+3, 2*attacks.And(them.zone).Count())
			t.Set(i*groupTerms+4, 12*cells.And(byLesser).Count())
		}
		byLesser = byLesser.Or(them.attacks[i])
	}
	held, loose := us.all.Less(them.all).Or(us.twice.Less(them.twice).Less(pawns.attacks[c&1^1])), them.officers.Less(them.all)
	t.Set(firstOther, 4*us.attackers)
	t.Set(firstOther+1, 4*loose.Count())
	t.Set(firstOther+2, 12*loose.And(us.all).Count())
	t.Set(firstOther+3, 8*held.And(them.officers).Less(loose).Count())
	t.Set(firstOther+4, 6*held.And(enemyPawns).Count())
	t.Set(firstOther+5, 3*own.Less(us.all).Count())
	t.Set(firstOther+6, held.And(n.farHalf[c&1]).Count())
	t.Set(firstOther+7, held.Count()/2)
}

func (n *node) surveyPawns(t *game.Terms, c game.Color, us, them *force, pawns *pawnEntry) {
	const first = firstOther + 8
	g, own, s := n.g, n.pawnCells[c&1], &pawns.structures[c&1]
	t.Set(first, 3*own.Count())
	t.Set(first+1, 6*int(s.doubled))
	t.Set(first+2, 4*int(s.isolated))
	t.Set(first+3, 4*pawns.attacks[c&1].And(own).Count())
	t.Set(first+4, 8*pawns.attacks[c&1].And(n.pawnCells[c&1^1]).Count())
	t.Set(first+5, 4*pawns.attacks[c&1].And(us.officers).And(n.farHalf[c&1]).Count())
	t.Set(first+6, 4*us.officers.Less(s.files).Count())
	var all, free, escort int
	for passed := s.passed; passed.Any(); passed = passed.Rest() {
		at := passed.First()
		k := n.pieces[n.p.At(at).Plain()]
		urgency := max(12/max(int(k.posts[at].run), 1)-1, 1)
		way := k.ahead[at].And(g.File(int(g.FileOf[at])))
		all, free = all+urgency, free+urgency*game.Truth(!way.Meets(n.p.Side(c^1).Or(them.all.Less(us.all))))
		if us.king != fairy.NoCell && them.king != fairy.NoCell {
			escort += urgency * (5 + min(g.Distance(them.king, at), 5) - min(g.Distance(us.king, at), 5))
		}
	}
	t.Set(first+7, 2*all)
	t.Set(first+8, 3*free)
	t.Set(first+9, escort/2)
}

// surveyKing has the terms of c's own king. It takes it that a piece attacks a cell if its enemy twin there would attack it.
func (n *node) surveyKing(t *game.Terms, c game.Color, us, them *force, pawns *pawnEntry) {
	const first = firstOther + 18
	p, own, empty := n.p, n.p.Side(c), n.g.All.Less(n.p.Occupied())
	weak := them.all.Less(us.twice).And(us.guards.Or(n.g.All.Less(us.all)))
	safe, open := n.g.All.Less(us.all).Or(weak.And(them.twice)), n.g.Slide(us.king, n.lines, p.Occupied())
	var checks [groups]int
	var parried fairy.Set
	for _, k := range n.officers[c&1] {
		reach, post := them.attacks[k.group], &k.posts[us.king]
		if n.g.Hands && p.Held(fairy.PieceOf(c^1, k.code.Kind())) > 0 {
			reach = reach.Or(empty)
		}
		if from := open.And(post.threats).Or(post.steps).And(reach).Less(p.Side(c ^ 1)); from.Any() {
			checks[k.group], parried = checks[k.group]+from.And(safe).Count(), parried.Or(from.Less(safe))
		}
	}
	for i, count := range checks {
		t.Set(i*groupTerms+5, 8*count)
	}
	t.Set(first, 4*parried.Count())
	t.Set(first+1, open.Count())
	t.Set(first+2, 4*us.guards.And(weak).Count())
	t.Set(first+3, 6*us.guards.And(them.twice).Count())
	t.Set(first+4, 3*us.guards.Less(them.all).Less(own).Count())
	t.Set(first+5, 5*us.zone.And(n.pawnCells[c&1]).Count())
	t.Set(first+6, 4*us.zone.And(us.officers).Count())
	t.Set(first+7, 2*us.zone.And(us.twice).Count())
	t.Set(first+8, 3*us.zone.And(them.all).Count())
	t.Set(first+9, 3*us.zone.Less(pawns.structures[c&1].files).Count())
}
