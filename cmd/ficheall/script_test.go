package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"ficheall": main}) }

var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "lists": lists}

// TestScripts drives the real program through each script in testdata.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("FICHEALL_DATA", filepath.Join(env.WorkDir, ".data"))
			env.Setenv("LANG", "en_IE.UTF-8")
			handIns, err := filepath.Abs("../../internal/school/inbox/testdata")
			env.Setenv("HAND_INS", handIns)
			return err
		},
		Cmds: scriptCommands,
	})
}

// exits runs "exits STATUS ficheall ARGS...", and also fails on a message that
// could not be worded.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM [ARGS...]")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
	if output := ts.ReadFile("stdout") + ts.ReadFile("stderr"); strings.Contains(output, "!(") || strings.Contains(output, "goroutine ") {
		ts.Fatalf("a message is missing or unfilled, or the program panicked")
	}
}

// lists runs "lists FOLDER NAME...", which fails unless the folder holds just those, hidden ones too.
func lists(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 1 {
		ts.Fatalf("usage: lists FOLDER [NAME...]")
	}
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, args[1:]) {
		ts.Fatalf("the folder holds %q", names)
	}
}
