package checkout

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const preamble = `Ficheall is built with the software and the font below. Each is used under its
own terms, which follow. They are not a licence for Ficheall itself.

The DejaVu fonts, which are in the program and in the PDFs that it makes, are
under codeberg.org/go-fonts/dejavu.
`

// component is a module, or Go itself.
type component struct {
	name string
	// folders are its root, and those below that lead to a linked package or an embedded file.
	root    string
	folders map[string]bool
}

// Notices has the licences of what is linked into one program for one target, and of nothing else.
func (s Source) Notices(ctx context.Context, t Target, program string) ([]byte, error) {
	components, err := s.linked(ctx, t, program)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString(preamble)
	for _, c := range components {
		if err := c.writeLicences(text); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

func (s Source) linked(ctx context.Context, t Target, program string) ([]component, error) {
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}" +
		"{{range .EmbedFiles}}\t{{.}}{{end}}\n{{end}}"
	listing, err := s.goTool(ctx, t, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	modules := map[string]component{}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) < 3 {
			continue
		}
		name, root, folder := fields[0], fields[1], fields[2]
		if _, known := modules[name]; !known {
			modules[name] = component{name, root, map[string]bool{root: true}}
		}
		modules[name].include(folder)
		for _, embedded := range fields[3:] {
			modules[name].include(filepath.Dir(filepath.Join(folder, embedded)))
		}
	}
	components := []component{{"Go, its runtime and standard library", s.GoRoot, map[string]bool{s.GoRoot: true}}}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		components = append(components, modules[name])
	}
	return components, nil
}

func (c component) include(folder string) {
	for ; len(folder) > len(c.root); folder = filepath.Dir(folder) {
		c.folders[folder] = true
	}
}

func isLicence(file os.DirEntry) bool {
	name := strings.ToUpper(file.Name())
	starts := func(word string) bool { return strings.HasPrefix(name, word) }
	// LICENSE-GO is a licence, but license.go is code.
	return !file.IsDir() && filepath.Ext(file.Name()) != ".go" &&
		slices.ContainsFunc([]string{"LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE", "PATENTS"}, starts)
}

// writeLicences fails if there is none, since then nothing says that it may be passed on.
func (c component) writeLicences(text *bytes.Buffer) error {
	start := text.Len()
	for _, folder := range slices.Sorted(maps.Keys(c.folders)) {
		files, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, file := range files {
			if !isLicence(file) {
				continue
			}
			path := filepath.Join(folder, file.Name())
			terms, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			rule := strings.Repeat("=", 78)
			fmt.Fprintf(text, "\n%s\n%s: %s\n%s\n\n%s\n", rule, c.name, filepath.ToSlash(path[len(c.root)+1:]), rule, bytes.TrimSpace(terms))
		}
	}
	if text.Len() == start {
		return fmt.Errorf("%s has no licence file in %s", c.name, c.root)
	}
	return nil
}
