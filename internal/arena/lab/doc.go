// Package lab measures games by having an engine play itself, and searches for fairer versions of them.
//
// A [Setting] is one version of a game. [Vary] makes settings, [Lab.Compare] measures them, and [Lab.Balance]
// thinks up its own. Either returns a [Study], which package report shows.
//
// The games are those of matches between an engine and itself. Each is a match.Task that depends only on the
// setting, the series, the seed and its number, and all the figures are worked out from the finished games. So they
// do not depend on who plays the tasks, in what order, or over how many runs.
package lab
