// Package checkout builds the programs of this repository for other people's computers,
// and gathers the licences that must go with them.
package checkout

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const module = "ficheall"

// ErrOutside is a working folder that is not in the repository.
var ErrOutside = errors.New("run this inside Ficheall's repository")

// GoError is a go command that failed.
type GoError struct {
	Command, Output string
	Err             error
}

func (e *GoError) Error() string { return fmt.Sprintf("go %s: %v\n%s", e.Command, e.Err, e.Output) }

func (e *GoError) Unwrap() error { return e.Err }

// Target is a system and a processor, by Go's names.
type Target struct{ OS, Arch string }

func (t Target) String() string { return t.OS + "/" + t.Arch }

// Source is the checkout and the Go that builds it.
type Source struct{ Root, GoRoot string }

// Find returns the checkout that holds the working folder.
func Find(ctx context.Context) (Source, error) {
	host := Target{runtime.GOOS, runtime.GOARCH}
	answer, err := Source{}.goTool(ctx, host, "env", "GOMOD", "GOROOT")
	if err != nil {
		return Source{}, err
	}
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(answer), "\n")
	declared, _ := os.ReadFile(goMod) // outside a module there is none
	if words := strings.Fields(string(declared)); len(words) < 2 || words[1] != module {
		return Source{}, ErrOutside
	}
	return Source{filepath.Dir(goMod), goRoot}, nil
}

// Build returns a program, which holds no path of this computer.
func (s Source) Build(ctx context.Context, t Target, program string, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ficheall-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "ficheall")
	args := slices.Concat([]string{"build", "-trimpath", "-o", path}, flags, []string{program})
	if _, err := s.goTool(ctx, t, args...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (s Source) goTool(ctx context.Context, t Target, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = s.Root
	// The oldest processors, whatever the builder's own settings: school computers are old.
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch, "GOAMD64=v1", "GOARM64=v8.0", "GOWASM=")
	var problems strings.Builder
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		return "", &GoError{args[0], problems.String(), err}
	}
	return string(output), nil
}
