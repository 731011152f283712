package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"ficheall/internal/dev/stockfish"
	"ficheall/rules"
)

// referee says how play goes on after a move. A doubt that its first look raises is put to it again, for a closer one.
type referee interface {
	lookAtAll(p *rules.Position) (map[rules.Move]stockfish.Line, error)
	lookClosely(p *rules.Position, m rules.Move) (stockfish.Line, error)
}

// The limits of Stockfish's two looks.
const (
	firstDepth = 10
	closeDepth = 30
	closeNodes = 1_000_000
)

// opinions asks Stockfish each question once.
type opinions struct {
	engine *stockfish.Engine
	known  map[string][]stockfish.Line
	// file is "" if the answers are not kept.
	file       string
	closeNodes int
}

func loadOpinions(engine *stockfish.Engine, file string) (*opinions, error) {
	o := &opinions{engine: engine, known: map[string][]stockfish.Line{}, file: file, closeNodes: closeNodes}
	data, err := os.ReadFile(file)
	switch {
	case file == "" || errors.Is(err, fs.ErrNotExist):
		return o, nil
	case err != nil:
		return nil, err
	}
	if err := json.Unmarshal(data, &o.known); err != nil {
		return nil, fmt.Errorf("%s is not a cache of this command: %w", file, err)
	}
	return o, nil
}

func (o *opinions) save() error {
	if o.file == "" {
		return nil
	}
	data, err := json.Marshal(o.known)
	if err != nil {
		return err
	}
	return os.WriteFile(o.file, data, 0o600)
}

func (o *opinions) ask(p *rules.Position, query stockfish.Query) ([]stockfish.Line, error) {
	question := fmt.Sprint(p.FEN(), " depth ", query.Depth)
	if query.Only != nil {
		question += fmt.Sprint(" nodes ", query.Nodes, " only ", query.Only)
	}
	if o.known[question] != nil {
		return o.known[question], nil
	}
	answer, err := o.engine.Lines(p, query)
	if err != nil {
		return nil, err
	}
	if len(answer) != query.Lines {
		return nil, fmt.Errorf("stockfish gave %d lines, not %d, for %s", len(answer), query.Lines, question)
	}
	o.known[question] = answer
	return answer, nil
}

func (o *opinions) lookAtAll(p *rules.Position) (map[rules.Move]stockfish.Line, error) {
	lines, err := o.ask(p, stockfish.Query{Depth: firstDepth, Lines: p.CountMoves()})
	byMove := map[rules.Move]stockfish.Line{}
	for _, line := range lines {
		byMove[line.Moves[0]] = line
	}
	return byMove, err
}

func (o *opinions) lookClosely(p *rules.Position, m rules.Move) (stockfish.Line, error) {
	lines, err := o.ask(p, stockfish.Query{Depth: closeDepth, Nodes: o.closeNodes, Lines: 1, Only: []rules.Move{m}})
	if err != nil {
		return stockfish.Line{}, err
	}
	return lines[0], nil
}
