package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const program = "./cmd/ficheall"

// source is the checkout and the Go that builds it.
type source struct{ root, goRoot string }

func findSource(ctx context.Context) (source, error) {
	answer, err := source{}.goTool(ctx, target{runtime.GOOS, runtime.GOARCH}, "env", "GOMOD", "GOROOT")
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(answer), "\n")
	return source{filepath.Dir(goMod), goRoot}, err
}

func (s source) goTool(ctx context.Context, t target, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	// The oldest processors, whatever the builder's own settings: school computers are old.
	cmd.Dir, cmd.Env = s.root, append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch, "GOAMD64=v1", "GOARM64=v8.0")
	var problems strings.Builder
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &problems)
	}
	return string(output), nil
}

func (s source) binary(ctx context.Context, t target, version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ficheall-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "ficheall")
	if _, err := s.goTool(ctx, t, "build", "-trimpath", "-ldflags=-s -w -X ficheall/internal/ui/cli.Version="+version, "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// archive builds one target, and returns the archive's name and content.
func (s source) archive(ctx context.Context, t target, version string) (name string, data []byte, err error) {
	notices, err := s.notices(ctx, t)
	if err != nil {
		return "", nil, err
	}
	manual, err := s.manual()
	if err != nil {
		return "", nil, err
	}
	binary, err := s.binary(ctx, t, version)
	if err != nil {
		return "", nil, err
	}
	return pack(t, version, binary, notices, manual)
}

// manual is the README and the pages that it links to, since a school may have only the archive.
func (s source) manual() (pages []member, err error) {
	checkout := os.DirFS(s.root)
	for _, pattern := range []string{"README.md", "docs/*/*.md", "docs/*/images/*.png"} {
		names, _ := fs.Glob(checkout, pattern) // the patterns are well formed
		for _, name := range names {
			data, err := fs.ReadFile(checkout, name)
			if err != nil {
				return nil, err
			}
			pages = append(pages, member{name, 0o644, data})
		}
	}
	return pages, nil
}
