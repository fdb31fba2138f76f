package player

import (
	"fmt"
	"time"
)

// Fault is something that an engine did or failed to do, and that costs it the game.
type Fault struct {
	// Reason is one of the constants below, and Detail says what happened this time.
	Reason, Detail string
}

// The reasons for a Fault.
const (
	Crashed      = "engine crashed"
	Hung         = "engine hung"
	Flooded      = "engine flooded its output"
	IllegalMove  = "illegal move"
	RejectedMove = "legal move rejected"
	FalseClaim   = "false claim"
	OutOfTime    = "time forfeit"
)

// Faultf returns a Fault with a formatted Detail.
func Faultf(reason, format string, args ...any) error {
	return Fault{reason, fmt.Sprintf(format, args...)}
}

func hungFor(limit time.Duration) Fault {
	return Fault{Hung, "no answer in " + limit.Round(time.Millisecond).String()}
}

func (f Fault) Error() string { return f.Reason + ": " + f.Detail }
