// Package gamefile reads and writes games that are kept in TOML files.
//
//	format = 1
//	name = "hungrypig"
//	base = "greasedpig"
//	start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1"
//
//	[parameters]
//	one = 25
//
// Such a game is a row of a table like any other: a copy of its base, with other defaults and another start,
// and with the [Network] that `careen learn` has put beside the file.
// [Find] takes a game's name or a file's path, and [Add] puts a file, or a folder of them, into a table.
package gamefile
