// Package match plays engines against each other in any game, and referees.
//
// A [Plan] holds all that decides the games, and [Prepare] checks it. The match is then a numbered series of
// jobs: two in a row share an opening, with the colours swapped, and each [Job] depends only on the plan and its
// number. A job and its plan make a [Task], which is plain data. A [Worker] plays a task and returns a [Game], a
// [Pool] keeps several workers busy, and a [Report] counts games in the order of their numbers.
// So the figures do not depend on how many workers there are, nor on whether the run was interrupted.
// [Match.Run] puts these together, with a journal and a PGN file.
package match
