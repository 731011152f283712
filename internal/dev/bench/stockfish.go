package main

import (
	"strings"
	"time"

	uci "ficheall/internal/dev/stockfish"
	"ficheall/rules"
)

// stockfish is a running engine whose commands can be timed.
type stockfish struct{ *uci.Engine }

func startStockfish() (*stockfish, error) {
	engine, err := uci.Start()
	return &stockfish{engine}, err
}

// stockfishName returns the name and version that the engine gives itself.
func stockfishName() string {
	engine, err := startStockfish()
	if err != nil {
		return "no Stockfish"
	}
	defer engine.close()
	lines, err := engine.ask("uci", "id name ")
	if err != nil {
		return "no Stockfish"
	}
	return strings.TrimPrefix(lines[len(lines)-1], "id name ")
}

func (s *stockfish) close() { s.Close() }

func (s *stockfish) ask(command, last string) ([]string, error) { return s.Ask(command, last) }

// timed sets up a new game, and then times the command alone.
func (s *stockfish) timed(p *rules.Position, command, last string) ([]string, time.Duration, error) {
	if _, err := s.Ask("ucinewgame\nposition fen "+p.FEN()+"\nisready", "readyok"); err != nil {
		return nil, 0, err
	}
	start := time.Now()
	lines, err := s.Ask(command, last)
	return lines, time.Since(start), err
}
