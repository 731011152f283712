package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/creack/pty"
)

const dailyRuns = 11

func benchDaily(folder, binary string) error {
	for _, mode := range []struct {
		name  string
		start starter
	}{{"line mode", inPipes}, {"full screen", inTerminal}} {
		for _, level := range []string{"1", "2", "3"} {
			figures, err := timeDaily(mode.start, folder, binary, level)
			if errors.Is(err, pty.ErrUnsupported) {
				figures = "not measured on this system"
			} else if err != nil {
				return err
			}
			fmt.Printf("  %s, level %s: %s\n", mode.name, level, figures)
		}
	}
	return nil
}

func timeDaily(start starter, folder, binary, level string) (figures string, err error) {
	var times []time.Duration
	var peak float64
	for range dailyRuns {
		took, megabytes, err := firstScreen(start, folder, binary, "daily", "--level", level)
		if err != nil {
			return "", err
		}
		times, peak = append(times, took), max(peak, megabytes)
	}
	median, memory := percentile(times, 50), "not measured on this system"
	if peak > 0 {
		memory = fmt.Sprintf("%.1f MB (under 64: %s)", peak, target(peak < 64))
	}
	return fmt.Sprintf("first screen in %s (within 60: %s), slowest %s; peak memory %s",
		ms(median), target(median <= 60*time.Millisecond), ms(slices.Max(times)), memory), nil
}

// starter starts a process that writes to a screen, and returns the way to make it end.
type starter func(process *exec.Cmd, screen io.Writer) (end func() error, err error)

func inPipes(process *exec.Cmd, screen io.Writer) (func() error, error) {
	process.Stdout, process.Stderr = screen, os.Stderr
	keyboard, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	return func() error { return errors.Join(keyboard.Close(), process.Wait()) }, process.Start()
}

// inTerminal uses a pseudo-terminal of 80x24 that answers no queries.
func inTerminal(process *exec.Cmd, screen io.Writer) (func() error, error) {
	process.Env = append(process.Env, "TERM=xterm-256color")
	terminal, err := pty.StartWithSize(process, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		return nil, err
	}
	go func() { _, _ = io.Copy(screen, terminal) }()
	return func() error {
		_, err := terminal.WriteString("\x03")
		return errors.Join(err, process.Wait(), terminal.Close())
	}, nil
}

// firstScreen times a command from its start to the last byte that it prints
// before it waits for input.
func firstScreen(start starter, dataFolder, binary string, args ...string) (took time.Duration, megabytes float64, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	process := exec.CommandContext(ctx, binary, args...)
	screen := newStopwatch()
	process.Env = append(os.Environ(), "FICHEALL_DATA="+dataFolder)
	began := time.Now()
	end, err := start(process, screen)
	if err != nil {
		return 0, 0, err
	}
	last, output := screen.settle()
	megabytes = peakMemory(process.Process.Pid)
	err = end()
	// Status 1 is a puzzle left unsolved.
	if status := process.ProcessState.ExitCode(); len(output) == 0 || status != 0 && status != 1 {
		return 0, 0, errors.Join(fmt.Errorf("%v showed no puzzle", args), err)
	}
	return last.Sub(began), megabytes, nil
}

// peakMemory returns a running process's peak resident memory on Linux, else 0.
// The figure reported at its exit would include this program's own.
func peakMemory(pid int) (megabytes float64) { return memoryFigure(pid, "VmHWM:") }

func memoryFigure(pid int, label string) (megabytes float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0
	}
	_, rest, _ := strings.Cut(string(status), label)
	var kilobytes float64
	if _, err := fmt.Sscan(rest, &kilobytes); err != nil {
		return 0
	}
	return kilobytes / 1024
}
