// Package site builds the offline edition in its two forms: a static site, and one HTML file.
// It gets the program's bytes to the browser. Package shell takes over from there.
package site

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"

	"ficheall/internal/dev/checkout"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// The files whose names are the same in every version.
const (
	IndexName         = "index.html"
	SingleName        = "ficheall.html"
	ServiceWorkerName = "service-worker.js"
	NoticesName       = "NOTICES.txt"
	manifestName      = "manifest.json" // more hosts serve this ending than .webmanifest
)

// File is one file of the built folder, which has no folders in it.
type File struct {
	Name string
	Data []byte
}

// Build writes both forms into a folder, and returns the path of the page that starts each.
func Build(ctx context.Context, folder string, packs []*library.Pack) (site, singleFile string, err error) {
	// Compiling is slow, so a folder that will not do is refused first.
	if _, err := ownFiles(folder); err != nil {
		return "", "", err
	}
	program, err := Compile(ctx)
	if err != nil {
		return "", "", err
	}
	files, err := program.Files(packs...)
	if err != nil {
		return "", "", err
	}
	return filepath.Join(folder, IndexName), filepath.Join(folder, SingleName), Write(folder, files)
}

// Explain words an error of [Build], or returns "" for one of the disk.
func Explain(p present.Presenter, err error) string {
	if foreign, ok := errors.AsType[*foreignError](err); ok {
		return p.Say("site.error.foreign", locales.Args{File: textfile.OneLine(foreign.path)})
	}
	if changed, ok := errors.AsType[*changedError](err); ok {
		return p.Say("site.error.changed", locales.Args{File: textfile.OneLine(changed.path)})
	}
	if errors.Is(err, checkout.ErrOutside) {
		return p.Text("site.error.outside")
	}
	if errors.Is(err, exec.ErrNotFound) {
		return p.Text("site.error.no-go")
	}
	if failed, ok := errors.AsType[*checkout.GoError](err); ok {
		return p.Say("site.error.go", locales.Args{Cause: failed.Error()})
	}
	return ""
}
