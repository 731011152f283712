package main

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
)

// Under nohup, the programs that these tests start would ignore SIGHUP too. They do not
// inherit that once the signal is caught here.
func init() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}

// limitFiles with a size of 0 fails every write, as a full disk does.
func (s *terminal) limitFiles(size uint64) {
	var limit unix.Rlimit
	s.must(unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	s.must(unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func (s *terminal) signal(which syscall.Signal) { s.must(s.process.Process.Signal(which)) }

// withUnsavedAnswer gives a wrong answer once nothing can be written.
func withUnsavedAnswer(t *testing.T, data string, flags ...string) *terminal {
	s := openTerminal(t, data, append(flags, "puzzle", "--fen", backRank, "--user", "Aoife")...)
	s.find("White")
	s.limitFiles(0)
	s.press("a1 b2", enter)
	s.find("Your work is not being saved.")
	return s
}

// attemptsInCopy reads a copy of the database alone, as a user would take one.
func attemptsInCopy(s *terminal, data string) []progress.Attempt {
	if left, _ := os.ReadDir(data); len(left) != 1 {
		s.t.Errorf("the folder has %v", left)
	}
	file, err := os.ReadFile(filepath.Join(data, sqlite.FileName))
	s.must(err)
	copied := sqlite.Open(folderWith(s.t, sqlite.FileName, string(file)))
	record, err := copied.Record(1)
	s.must(err)
	s.must(copied.Close())
	return record.Attempts
}

func TestEveryWayOutSavesWhatWasWaitingOrSaysWhoseIsLost(t *testing.T) {
	t.Parallel()
	plain := []string{"--plain"}
	for name, way := range map[string]struct {
		flags  []string
		leave  func(*terminal)
		status int
	}{
		"quit":           {plain, func(s *terminal) { s.press("quit", enter) }, 1},
		"end of input":   {plain, func(s *terminal) { s.press("\x04") }, 1},
		"ctrl-c":         {plain, func(s *terminal) { s.press(ctrlC) }, 130},
		"SIGTERM":        {plain, func(s *terminal) { s.signal(syscall.SIGTERM) }, 143},
		"SIGHUP":         {plain, func(s *terminal) { s.signal(syscall.SIGHUP) }, 129},
		"screen ctrl-c":  {nil, func(s *terminal) { s.press(ctrlC) }, 1},
		"screen SIGTERM": {nil, func(s *terminal) { s.signal(syscall.SIGTERM) }, 1},
		"screen SIGHUP":  {nil, func(s *terminal) { s.signal(syscall.SIGHUP) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			s := withUnsavedAnswer(t, data, way.flags...)
			s.limitFiles(unix.RLIM_INFINITY)
			way.leave(s)
			s.ends(way.status)
			if attempts := attemptsInCopy(s, data); len(attempts) != 1 {
				t.Errorf("saved: %v", attempts)
			}

			s = withUnsavedAnswer(t, data, way.flags...)
			way.leave(s)
			s.ends(2)
			s.find("is lost. It belongs to: Aoife.")
		})
	}
}

func TestHangingUpOnTheServerClosesTheDatabase(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := openTerminal(t, data, "serve", "--addr", "127.0.0.1:0", "--no-browser")
	s.find("Ctrl")
	s.signal(syscall.SIGHUP)
	s.ends(0)
	if attempts := attemptsInCopy(s, data); len(attempts) != 0 {
		t.Errorf("saved: %v", attempts)
	}
}
