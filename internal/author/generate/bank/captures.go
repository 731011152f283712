package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// piecesOn is how many pieces a day's board has, so that a week gets harder as the other levels' do.
var piecesOn = map[time.Weekday]int{
	time.Monday: 3, time.Tuesday: 4, time.Wednesday: 4, time.Thursday: 5, time.Friday: 5, time.Saturday: 6, time.Sunday: 6,
}

// captureKinds take turns at making the capture. There are no kings, so that check never arises.
var captureKinds = []rules.Kind{rules.Rook, rules.Bishop, rules.Queen, rules.Knight, rules.Pawn}

// A capture's difficulty is only a count of what there is to look at, below every rating.
const leastCaptureDifficulty, difficultyPerPiece = 100, 40

// addCaptures adds weeks to daily level 0.
func addCaptures(content string, seed uint64, weeks int) error {
	bank, err := readPuzzles(content, puzzlekind.Capture)
	if err != nil {
		return err
	}
	from, total := len(bank), len(bank)+7*weeks
	if total > mostPuzzles {
		return fmt.Errorf("there are ids for only %d captures", mostPuzzles)
	}
	random := rand.New(rand.NewPCG(seed, uint64(from)))
	var days []string
	for len(bank) < total {
		day := len(bank)
		weekday := (time.Tuesday + time.Weekday(day)) % 7
		puzzle := newCapture(random, captureKinds[day%len(captureKinds)], piecesOn[weekday])
		if !slices.ContainsFunc(bank, func(old puzzles.Puzzle) bool { return old.Position.Board() == puzzle.Position.Board() }) {
			puzzle.ID = puzzleID(puzzlekind.Capture, day)
			bank, days = append(bank, puzzle), append(days, puzzle.ID)
		}
	}
	files, err := puzzleFiles(content, bank, from)
	if err != nil {
		return err
	}
	schedule, err := scheduleFile(content, puzzlekind.Capture.Number(), days)
	if err != nil {
		return err
	}
	return save(append(files, schedule))
}

// newCapture scatters pieces until one kind has the only capture, and something else only looks like one.
func newCapture(random *rand.Rand, capturer rules.Kind, pieces int) puzzles.Puzzle {
	for {
		position, err := rules.NewPosition(scatter(random, capturer, pieces), rules.White)
		if err != nil {
			continue
		}
		m, isOnly := onlySafeCapture(&position)
		if isOnly && position.At(m.From()).Kind() == capturer && hasNearMiss(&position, m) {
			return puzzles.Puzzle{
				Position: position, Line: []rules.Move{m}, Themes: []puzzles.Theme{tactic.HangingPiece},
				Difficulty: leastCaptureDifficulty + difficultyPerPiece*pieces,
			}
		}
	}
}

// scatter gives Black at least two pieces, and neither side two of a kind. No pawn is a move from promotion.
func scatter(random *rand.Rand, capturer rules.Kind, pieces int) (board rules.Board) {
	for placed := 0; placed < pieces; {
		side, kind := rules.Black, captureKinds[random.IntN(len(captureKinds))]
		if placed < pieces/2 {
			side = rules.White
		}
		if placed == 0 {
			kind = capturer
		}
		piece, square := rules.NewPiece(side, kind), rules.Square(random.IntN(len(board)))
		isMisplacedPawn := kind == rules.Pawn && (square.Rank() < 2 || square.Rank() > 5)
		if board[square] == rules.NoPiece && !isMisplacedPawn && !slices.Contains(board[:], piece) {
			board[square] = piece
			placed++
		}
	}
	return board
}

// onlySafeCapture reports false unless there is just one capture, and nothing can take back.
func onlySafeCapture(p *rules.Position) (rules.Move, bool) {
	captures := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return p.Captured(m) == rules.NoSquare })
	if len(captures) != 1 {
		return rules.NoMove, false
	}
	m := captures[0]
	after := p.Play(m)
	return m, after.Attackers(rules.Black, m.To()) == 0
}

// hasNearMiss reports whether another black piece is near a white one, or in line with one.
func hasNearMiss(p *rules.Position, answer rules.Move) bool {
	others := p.Side(rules.Black) &^ answer.To().Bitboard()
	queen := rules.NewPiece(rules.White, rules.Queen)
	for from := range p.Side(rules.White).All() {
		inLine := rules.Attacks(queen, from, 0)
		for target := range others.All() {
			if inLine.Has(target) || from.Distance(target) <= 2 {
				return true
			}
		}
	}
	return false
}
