// Package record reads and writes the files in which people keep positions and games, for every game.
//
// [ScanEPD] streams positions with their operations. [ReadPGN] streams the games of a file as text, [Game.Replay]
// turns one into actions, and [Game.String] writes it. [SAN] and [PlayTurn] write and read one turn in
// algebraic notation, knowing no more of a game than its positions describe. [Play] reads the turns that a
// person has typed or pasted.
//
// Every reader takes its input through package plaintext, so byte-order marks and line ends are settled in one
// place. Bytes that are not UTF-8 stay as they are in tags and comments.
package record
