// Package stockfish asks the Stockfish engine for a second opinion. Only developers'
// programs and tests use it. Stockfish crashes on a board that lacks a king.
package stockfish

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

// debianPath is where Debian puts the program, which root's PATH lacks.
const debianPath = "/usr/games/stockfish"

// Engine is a running Stockfish with its default options: one thread, 16 MB of hash.
type Engine struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

// Start runs Stockfish.
func Start() (*Engine, error) {
	path, err := exec.LookPath("stockfish")
	if err != nil {
		path = debianPath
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
	return &Engine{process, in, bufio.NewScanner(out)}, nil
}

// Close ends the engine. Its answers are in by then, so its exit does not matter.
func (e *Engine) Close() {
	_ = e.in.Close()
	_ = e.process.Wait()
}

// Ask returns the lines of the answer to a UCI command, up to the one that starts with last.
func (e *Engine) Ask(command, last string) (lines []string, err error) {
	if _, err := fmt.Fprintln(e.in, command); err != nil {
		return nil, err
	}
	for e.out.Scan() {
		lines = append(lines, e.out.Text())
		if strings.HasPrefix(e.out.Text(), last) {
			return lines, nil
		}
	}
	return nil, fmt.Errorf("stockfish ended during %q", command)
}
