package game

// Action is one decision of a player: a move, a drop, a push, a bid. From the lowest bit up it holds
//
//	From 6, To 6, Role 3, Victim 3, Promotion 3, Verb 5, Arg 6
//
// Search keeps its statistics by From, To and Role, so an action that is no move puts into them whatever makes
// like actions alike. Victim and Promotion are set only by an action that wins such a piece.
type Action uint32

// Verb says what sort of action an Action is.
type Verb uint8

// The verbs that games share. A game numbers its own from OwnVerb, up to 31.
const (
	Move      Verb = iota
	EnPassant      // To is the crossed square
	Castle         // From is the king's square and To the rook's
	Drop           // Role goes onto To
	PassVerb
	OwnVerb
)

const (
	toShift        = 6
	roleShift      = 12
	victimShift    = 15
	promotionShift = 18
	verbShift      = 21
	argShift       = 26
)

const (
	// NoAction is legal in no position.
	NoAction Action = 0
	// Pass ends a turn without doing more.
	Pass = Action(PassVerb) << verbShift
)

// NewAction returns the action with these fields, and the others zero.
func NewAction(verb Verb, role Role, from, to Square) Action {
	return Action(from) | Action(to)<<toShift | Action(role)<<roleShift | Action(verb)<<verbShift
}

// Taking returns a with its Victim set.
func (a Action) Taking(victim Role) Action { return a | Action(victim)<<victimShift }

// Promoting returns a with its Promotion set.
func (a Action) Promoting(to Role) Action { return a | Action(to)<<promotionShift }

// With returns a with its Arg set to a number from 0 to 63.
func (a Action) With(arg int) Action { return a | Action(arg)<<argShift }

// From is the square that a move leaves.
func (a Action) From() Square { return Square(a & 63) }

// To is the square where a move or a drop ends.
func (a Action) To() Square { return Square(a >> toShift & 63) }

// Role is the kind of piece that acts.
func (a Action) Role() Role { return Role(a >> roleShift & 7) }

// Victim is the kind of piece that is taken, if any.
func (a Action) Victim() Role { return Role(a >> victimShift & 7) }

// Promotion is the kind of piece that a pawn becomes, if any.
func (a Action) Promotion() Role { return Role(a >> promotionShift & 7) }

// Verb is the sort of action.
func (a Action) Verb() Verb { return Verb(a >> verbShift & 31) }

// Arg is a number whose meaning is the game's own.
func (a Action) Arg() int { return int(a >> argShift) }

// WinsMaterial reports whether a has a Victim or a Promotion.
func (a Action) WinsMaterial() bool { return a>>victimShift&63 != 0 }

// Entry is an action in a List.
type Entry struct {
	Action Action
	// Order is set by Node.Generate. Search adds its own statistics and tries the highest first.
	Order Score
}

// List collects actions. Generators append to it, so one that is emptied and used again allocates nothing.
type List []Entry

// Add appends an action.
func (l *List) Add(a Action) { *l = append(*l, Entry{Action: a}) }

// Clear empties the list and keeps its room.
func (l *List) Clear() { *l = (*l)[:0] }

// Has reports whether a is in the list.
func (l *List) Has(a Action) bool {
	for _, e := range *l {
		if e.Action == a {
			return true
		}
	}
	return false
}

// Keep removes the actions from index start on that are not wanted.
func (l *List) Keep(start int, wanted func(Action) bool) {
	for _, e := range (*l)[start:] {
		if wanted(e.Action) {
			(*l)[start] = e
			start++
		}
	}
	*l = (*l)[:start]
}
