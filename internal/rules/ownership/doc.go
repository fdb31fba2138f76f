// Package ownership is João Pedro Neto's games in which pieces change hands: Taking Turns, Making a Portfolio, and
// the three games of jobs. This Horse Business Is Mine! needs no rules of its own, being chess from another start.
//
// Each game keeps two orthodox boards. One says where the pieces stand. The other is made from it after each
// action, and says whose they are to the player who is to move, so that the one move generator serves.
package ownership
