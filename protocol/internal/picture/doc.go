// Package picture shows any game on XBoard's board, which knows only alternating plies with one piece a square.
//
// XBoard holds a picture of the position. Each action becomes a run of plies, which two engines work out alike:
//
//  1. The head says which action it is. A pass is a null ply, and a move or a drop is itself where XBoard allows
//     it on the picture. Any other action is coded: its number among such actions is spelt by dropping markers.
//  2. The repaint drops and erases pieces until the picture is right.
//  3. A null follows if XBoard has the wrong side on move.
//
// In a game that XBoard knows, a run is just its head.
//
// A [Board] follows a game on both levels. It also says what a person can do there with the mouse.
package picture
