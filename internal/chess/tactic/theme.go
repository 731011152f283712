// Package tactic describes a tactics puzzle from its line: its themes and its difficulty.
// It takes the line on trust, and searches nothing.
package tactic

import (
	"slices"

	"ficheall/puzzles"
)

// The themes of tactics, besides [puzzles.Promotion]. All but the last two have Lichess's ids.
const (
	HangingPiece      puzzles.Theme = "hangingPiece"
	Fork              puzzles.Theme = "fork"
	Pin               puzzles.Theme = "pin"
	Skewer            puzzles.Theme = "skewer"
	DiscoveredAttack  puzzles.Theme = "discoveredAttack"
	CapturingDefender puzzles.Theme = "capturingDefender"
	TrappedPiece      puzzles.Theme = "trappedPiece"
	DefensiveMove     puzzles.Theme = "defensiveMove"
	StopMate          puzzles.Theme = "stopMate"
	SavePiece         puzzles.Theme = "savePiece"
)

// Themes lists every theme that a tactic can have, in the order in which they are taught.
func Themes() []puzzles.Theme {
	return []puzzles.Theme{
		HangingPiece, Fork, Pin, Skewer, DiscoveredAttack, CapturingDefender, TrappedPiece, puzzles.Promotion,
		StopMate, SavePiece, DefensiveMove,
	}
}

// AllThemes lists the themes of mates and then those of tactics, each once.
func AllThemes() []puzzles.Theme {
	all := puzzles.Themes()
	for _, theme := range Themes() {
		if !slices.Contains(all, theme) {
			all = append(all, theme)
		}
	}
	return all
}
