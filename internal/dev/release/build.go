package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"ficheall/internal/dev/checkout"
	"ficheall/internal/dev/site"
)

const program = "./cmd/ficheall"

// source is the checkout that is released.
type source struct{ checkout.Source }

func findSource(ctx context.Context) (source, error) {
	found, err := checkout.Find(ctx)
	return source{found}, err
}

// archive builds one target, and packs it with the files that every target has.
func (s source) archive(ctx context.Context, t checkout.Target, version string, common []member) (member, error) {
	notices, err := s.Notices(ctx, t, program)
	if err != nil {
		return member{}, err
	}
	binary, err := s.Build(ctx, t, program, "-ldflags=-s -w -X ficheall/internal/ui/cli.Version="+version)
	if err != nil {
		return member{}, err
	}
	return pack(t, version, binary, notices, common)
}

// offlineEdition returns the files of the site, and the one of them that also works alone.
func offlineEdition(ctx context.Context) (hosted []member, single member, err error) {
	compiled, err := site.Compile(ctx)
	if err != nil {
		return nil, member{}, err
	}
	files, err := compiled.Files()
	for _, file := range files {
		hosted = append(hosted, member{"site/" + file.Name, 0o644, file.Data})
		if file.Name == site.SingleName {
			single = member{file.Name, 0o644, file.Data}
		}
	}
	return hosted, single, err
}

// files builds all that a release has but its checksums.
func (s source) files(ctx context.Context, targets []checkout.Target, version string) ([]member, error) {
	manual, err := s.manual()
	if err != nil {
		return nil, err
	}
	hosted, single, err := offlineEdition(ctx)
	if err != nil {
		return nil, fmt.Errorf("the offline edition: %w", err)
	}
	offline, err := packOffline(version, slices.Concat(hosted, manual))
	if err != nil {
		return nil, err
	}
	files := []member{single, offline}
	for _, t := range targets {
		archive, err := s.archive(ctx, t, version, append(slices.Clip(manual), single))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t, err)
		}
		files = append(files, archive)
	}
	return files, nil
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
