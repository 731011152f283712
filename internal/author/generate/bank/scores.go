package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"ficheall/internal/author/generate"
	"ficheall/internal/chess/engine"
	"ficheall/internal/dev/stockfish"
	"ficheall/rules"
)

// stockfishMargin is the loss, in centipawns, from which the benchmark calls a move bad.
const stockfishMargin = 300

// confirming is the search that every tactic of the bank has passed.
var confirming = stockfish.Query{Depth: 11, Nodes: 25_000}

// askStockfish scores the worst of the right moves, and the best of the others.
func askStockfish(fish *stockfish.Engine, q stockfish.Query, p *rules.Position, right []rules.Move) (generate.Scores, error) {
	var with []engine.Score
	for _, m := range right {
		score, err := bestScore(fish, q, p, []rules.Move{m})
		if err != nil {
			return generate.Scores{}, err
		}
		with = append(with, score)
	}
	others := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return slices.Contains(right, m) })
	without, err := bestScore(fish, q, p, others)
	return generate.Scores{With: slices.Min(with), Without: without}, err
}

func bestScore(fish *stockfish.Engine, q stockfish.Query, p *rules.Position, moves []rules.Move) (engine.Score, error) {
	q.Only = moves
	lines, err := fish.Lines(p, q)
	if err != nil {
		return 0, err
	}
	if len(lines) == 0 {
		return 0, fmt.Errorf("stockfish gave no score for %s", p.FEN())
	}
	return engine.Score(lines[0].Score), nil
}

// scoreBook writes Stockfish's answers down as they come, so that a run which is stopped, or
// is short of leads, does not ask again. A line is a FEN and the right moves, a tab, and the two scores.
type scoreBook struct {
	fish  *stockfish.Engine
	file  *os.File
	known map[string]generate.Scores
}

func openScores(path string) (*scoreBook, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	book := &scoreBook{file: file}
	book.known, err = readScores(file)
	if err == nil {
		book.fish, err = stockfish.Start()
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return book, nil
}

func readScores(file *os.File) (map[string]generate.Scores, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	known, number := map[string]generate.Scores{}, 0
	for line := range strings.Lines(string(data)) {
		number++
		question, answer, _ := strings.Cut(line, "\t")
		var s generate.Scores
		if _, err := fmt.Sscan(answer, &s.With, &s.Without); err != nil {
			return nil, fmt.Errorf("%s:%d: want a position and its right moves, a tab, and two scores", file.Name(), number)
		}
		known[question] = s
	}
	return known, nil
}

func (b *scoreBook) score(_ context.Context, p *rules.Position, right []rules.Move) (generate.Scores, error) {
	question := fmt.Sprint(p.FEN(), " ", right)
	if s, ok := b.known[question]; ok {
		return s, nil
	}
	s, err := askStockfish(b.fish, confirming, p, right)
	if err != nil {
		return s, err
	}
	b.known[question] = s
	_, err = fmt.Fprintf(b.file, "%s\t%d %d\n", question, s.With, s.Without)
	return s, err
}

func (b *scoreBook) close() error {
	b.fish.Close()
	return b.file.Close()
}
