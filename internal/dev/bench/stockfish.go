package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"ficheall/rules"
)

// stockfish is a running engine with its default options: one thread, 16 MB of hash.
type stockfish struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func startStockfish() (*stockfish, error) {
	path, err := exec.LookPath("stockfish")
	if err != nil {
		// Debian's place for it, which root's PATH lacks.
		path = "/usr/games/stockfish"
	}
	process := exec.Command(path)
	in, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, fmt.Errorf("stockfish is needed for comparison: %w", err)
	}
	return &stockfish{process, in, bufio.NewScanner(out)}, nil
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

// close ends the engine. Its figures are in by then, so its exit does not matter.
func (s *stockfish) close() {
	_ = s.in.Close()
	_ = s.process.Wait()
}

// ask returns the lines of the answer, up to the one that starts with last.
func (s *stockfish) ask(command, last string) (lines []string, err error) {
	if _, err := fmt.Fprintln(s.in, command); err != nil {
		return nil, err
	}
	for s.out.Scan() {
		lines = append(lines, s.out.Text())
		if strings.HasPrefix(s.out.Text(), last) {
			return lines, nil
		}
	}
	return nil, fmt.Errorf("stockfish ended during %q", command)
}

// timed sets up a new game, and then times the command alone.
func (s *stockfish) timed(p *rules.Position, command, last string) ([]string, time.Duration, error) {
	if _, err := s.ask("ucinewgame\nposition fen "+p.FEN()+"\nisready", "readyok"); err != nil {
		return nil, 0, err
	}
	start := time.Now()
	lines, err := s.ask(command, last)
	return lines, time.Since(start), err
}
