package main

import (
	"context"
	"io/fs"
	"os"

	"ficheall/internal/dev/checkout"
)

const program = "./cmd/ficheall"

// source is the checkout that is released.
type source struct{ checkout.Source }

func findSource(ctx context.Context) (source, error) {
	found, err := checkout.Find(ctx)
	return source{found}, err
}

// archive builds one target, and returns the archive's name and content.
func (s source) archive(ctx context.Context, t checkout.Target, version string) (name string, data []byte, err error) {
	notices, err := s.Notices(ctx, t, program)
	if err != nil {
		return "", nil, err
	}
	manual, err := s.manual()
	if err != nil {
		return "", nil, err
	}
	binary, err := s.Build(ctx, t, program, "-ldflags=-s -w -X ficheall/internal/ui/cli.Version="+version)
	if err != nil {
		return "", nil, err
	}
	return pack(t, version, binary, notices, manual)
}

// manual is the README and the pages that it links to, since a school may have only the archive.
func (s source) manual() (pages []member, err error) {
	checkout := os.DirFS(s.Root)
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
