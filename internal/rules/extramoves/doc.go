// Package extramoves is the games of several moves a turn: Marseillais Chess, and João Pedro Neto's games in which
// moves are borrowed (Loaning in Marseille) and saved (The Interest of Some Moves).
package extramoves
