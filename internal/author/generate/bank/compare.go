package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"ficheall/internal/author/generate"
	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/dev/bench/samples"
	"ficheall/puzzles"
	"ficheall/rules"
)

// compared is the most Lichess puzzles of one length that are measured.
const compared = 2000

type measure struct {
	name string
	of   func(*generate.Candidate) int
}

func share(name string, holds func(*generate.Candidate) bool) measure {
	return measure{name + ", %", func(c *generate.Candidate) int {
		if holds(c) {
			return 100
		}
		return 0
	}}
}

func measures() []measure {
	type puzzle = *generate.Candidate
	pieces := func(c puzzle) int { return c.Position.Occupied().Count() }
	lead := func(c puzzle) int { return engine.Balance(&c.Position, c.Position.Turn()) }
	kingRank := func(c puzzle, side rules.Color) int { return c.Position.King(side).Rank() ^ 7*int(side) }
	list := []measure{
		{"Pieces, mean", pieces},
		share("14 pieces or fewer", func(c puzzle) bool { return pieces(c) <= 14 }),
		share("24 pieces or more", func(c puzzle) bool { return pieces(c) >= 24 }),
		{"Move number, mean", func(c puzzle) int { return c.Position.MoveNumber() }},
		{"Solver's lead in points, mean", lead},
		share("Solver 3 or more ahead", func(c puzzle) bool { return lead(c) >= 3 }),
		share("Solver 3 or more behind", func(c puzzle) bool { return lead(c) <= -3 }),
		share("Hunted king on its first rank", func(c puzzle) bool { return kingRank(c, c.Position.Turn().Other()) == 0 }),
		share("Hunted king past its second rank", func(c puzzle) bool { return kingRank(c, c.Position.Turn().Other()) > 1 }),
		share("Solver's king past its second rank", func(c puzzle) bool { return kingRank(c, c.Position.Turn()) > 1 }),
		share("Defender has a queen", func(c puzzle) bool { return c.Position.Pieces(c.Position.Turn().Other(), rules.Queen) != 0 }),
		share("Doubled pawns", func(c puzzle) bool { return hasDoubledPawns(&c.Position) }),
		share("White to move", func(c puzzle) bool { return c.Position.Turn() == rules.White }),
		share("Solver in check", func(c puzzle) bool { return c.Position.InCheck() }),
		share("Key is a check", func(c puzzle) bool { next := c.Position.Play(c.Line[0]); return next.InCheck() }),
		share("Key is a capture", func(c puzzle) bool { return c.Position.Captured(c.Line[0]) != rules.NoSquare }),
		share("Several keys", func(c puzzle) bool { return len(c.Keys) > 1 }),
		{"Computed difficulty, mean", func(c puzzle) int { return c.Difficulty }},
	}
	for _, theme := range puzzles.Themes() {
		list = append(list, share("`"+string(theme)+"`", func(c puzzle) bool { return slices.Contains(c.Themes, theme) }))
	}
	return list
}

func hasDoubledPawns(p *rules.Position) bool {
	for _, side := range []rules.Color{rules.White, rules.Black} {
		var files [8]bool
		for s := range p.Pieces(side, rules.Pawn).All() {
			if files[s.File()] {
				return true
			}
			files[s.File()] = true
		}
	}
	return false
}

// compare prints a Markdown table of the bank beside Lichess's mates, both
// labelled by our prover.
func compare(ctx context.Context, w io.Writer, content, lichessPath string) error {
	rated, err := samples.LichessMates(lichessPath, levels)
	if err != nil {
		return err
	}
	var columns [][]generate.Candidate
	var table strings.Builder
	table.WriteString("| |")
	for mate := 1; mate <= levels; mate++ {
		bank, err := readPuzzles(content, puzzlekind.Numbered(mate))
		if err != nil {
			return err
		}
		var theirs []rules.Position
		for i := range rated {
			if rated[i].Mate == mate && len(theirs) < compared {
				theirs = append(theirs, rated[i].Position)
			}
		}
		for _, side := range [][]rules.Position{positions(bank), theirs} {
			column, err := analyse(ctx, side, mate)
			if err != nil {
				return err
			}
			columns = append(columns, column)
		}
		fmt.Fprintf(&table, " Ours, in %d | Lichess |", mate)
	}
	table.WriteString("\n|---|" + strings.Repeat("--:|", len(columns)))
	for _, m := range measures() {
		fmt.Fprintf(&table, "\n| %s |", m.name)
		for _, column := range columns {
			sum := 0
			for i := range column {
				sum += m.of(&column[i])
			}
			fmt.Fprintf(&table, " %.1f |", float64(sum)/float64(max(len(column), 1)))
		}
	}
	_, err = fmt.Fprintln(w, table.String())
	return err
}

// analyse leaves out positions that have no mate of the given length.
func analyse(ctx context.Context, positions []rules.Position, mate int) (mates []generate.Candidate, err error) {
	prover := puzzles.NewProver()
	for i := range positions {
		analysis, err := prover.Analyse(ctx, &positions[i], mate)
		if err != nil {
			return nil, err
		}
		if analysis.Mate == mate {
			mates = append(mates, generate.Candidate{Position: positions[i], Analysis: analysis})
		}
	}
	return mates, nil
}
