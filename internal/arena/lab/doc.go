// Package lab measures games by having an engine play itself, and searches for fairer versions of them.
//
// A [Setting] is one version of a game. [Vary] makes settings, [Lab.Compare] measures them, and [Lab.Balance]
// thinks up its own. Either returns a [Study], which package report shows.
//
// The games are those of matches between an engine and itself. Each is a match.Task that depends only on the
// setting, the series, the seed and its number, and all the figures are worked out from the finished games. So they
// do not depend on who plays the tasks, in what order, or over how many runs.
//
// Between equal players a second game with the colours swapped would repeat the first, so each game has an opening of
// its own. The search that judges the openings has half the players' nodes, and at least 1,000.
//
// # The search for balance
//
//  1. The game as given plays a quarter of the games of a confirmation. If it scores 42% to 58%, it goes to step 4.
//  2. Each change plays 8 games. The better half goes on to twice as many, and so on up to the quarter. A change of
//     size 5 needs twice the chance of being fair that no change would.
//  3. The best two go on in turn, if they score 42% to 58%.
//  4. A version plays fresh games, from other openings, and wins if it scores 45% to 55% in those alone. It drops out
//     after a third of them if it clearly favours a player.
//  5. With no winner, step 2 changes the nearest version further, up to three changes in all.
//
// # Files
//
//   - journal.jsonl: the first line has format ("careen-lab"), version (1), settings and build. Each other is a match's
//     game, with its variant, rules, start and series ("level", "fresh" or "deeper").
//   - report.csv: a figure in each row, with setting, measure, of (which ending or action), value, low, high, games, and
//     the setting's game, rules and start. Shares run from 0 to 1.
//   - written.sha256: the checksums of what the lab has written. It replaces no other file.
package lab
