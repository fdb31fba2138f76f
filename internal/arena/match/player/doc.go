// Package player runs a chess engine as a process and asks it for turns, in UCI or the XBoard protocol.
// Careen can also play from within the runner.
//
// A [Spec] says how to start an engine, and [Probe] completes it by trying it once. An [Engine] is one running
// process. It is never trusted: every exchange has a time limit and a limit on its size, and whatever goes wrong
// is a [Fault] that says why.
package player
