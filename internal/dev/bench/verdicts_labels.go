package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"

	uci "ficheall/internal/dev/stockfish"
	"ficheall/rules"
)

// label is what Stockfish makes of a move.
type label string

const (
	bad     label = "bad"
	fine    label = "fine"
	between label = "between"
)

const (
	badLoss       = 300 // centipawns
	badChanceLoss = 20  // points of winning chance
	fineLoss      = 40  // centipawns
)

var labellingDepths = []int{8, 15}

func labelOf(best, played int) label {
	chance := func(score int) float64 { return 100 / (1 + math.Exp(-0.00368208*float64(score))) }
	switch {
	case best-played <= fineLoss:
		return fine
	case best-played >= badLoss && chance(best)-chance(played) >= badChanceLoss:
		return bad
	}
	return between
}

// labeller keeps Stockfish's answers in the user's cache folder, since they take minutes and never change.
type labeller struct {
	engine  *stockfish
	file    *os.File
	answers map[string]uci.Line
}

type keptAnswer struct {
	Question string
	Line     uci.Line
}

func newLabeller() (*labeller, error) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(folder, "ficheall-bench "+stockfishName()+".json"), os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	l := &labeller{file: file, answers: map[string]uci.Line{}}
	for decoder := json.NewDecoder(file); decoder.More(); {
		var kept keptAnswer
		if err := decoder.Decode(&kept); err != nil {
			return nil, fmt.Errorf("%s is damaged, and can be deleted: %w", file.Name(), err)
		}
		l.answers[kept.Question] = kept.Line
	}
	l.engine, err = startStockfish()
	return l, err
}

func (l *labeller) close() {
	l.engine.close()
	_ = l.file.Close()
}

func (l *labeller) line(p *rules.Position, q uci.Query) (uci.Line, error) {
	question := fmt.Sprint(p.FEN(), q)
	if line, known := l.answers[question]; known {
		return line, nil
	}
	lines, err := l.engine.Lines(p, q)
	if err != nil {
		return uci.Line{}, err
	}
	if len(lines) == 0 {
		return uci.Line{}, fmt.Errorf("stockfish gave no line for %s", question)
	}
	l.answers[question] = lines[0]
	return lines[0], json.NewEncoder(l.file).Encode(keptAnswer{question, lines[0]})
}

// opinion is Stockfish's label for a move, with the scores of its deepest search.
type opinion struct {
	label        label
	best, played uci.Line
}

// opinionOf calls a move bad or fine only if every depth agrees.
func (l *labeller) opinionOf(r *row) (o opinion, err error) {
	for i, depth := range labellingDepths {
		o.best, err = l.line(&r.position, uci.Query{Depth: depth})
		o.played = o.best
		if err == nil && o.best.Moves[0] != r.move {
			o.played, err = l.line(&r.position, uci.Query{Depth: depth, Only: []rules.Move{r.move}})
		}
		found := labelOf(o.best.Score, o.played.Score)
		if err != nil || found == between || i > 0 && found != o.label {
			o.label = between
			return o, err
		}
		o.label = found
	}
	return o, nil
}
