package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ficheall/internal/author/packdir"
	"ficheall/internal/disk"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

// sheetFile is a PDF to be saved.
type sheetFile struct {
	path  string
	build func(context.Context) ([]byte, error)
	saved locales.ID
	pdf   []byte
	// replaced is what the path held before, or nil.
	replaced []byte
}

// keyBeside is where the key of the sheets at a path goes, in one language.
func keyBeside(path string, words *locales.Catalogue) string {
	ending := filepath.Ext(path)
	return strings.TrimSuffix(path, ending) + "-" + textfile.Fold(words.Text("sheet.key-ending")) + ending
}

// saveSheets saves both the sheets and their key, or neither.
func (sh sheetCommands) saveSheets(ctx context.Context, job *sheet.Job, f *sheetFlags, force bool) error {
	files, err := sh.sheetFiles(job, f, force)
	if err != nil {
		return err
	}
	for _, file := range files {
		if file.pdf, err = file.build(ctx); err != nil {
			return err
		}
	}
	if err := sh.writeTogether(files, force); err != nil {
		return err
	}
	for _, file := range files {
		sh.tellWhole(file.saved, locales.Args{File: textfile.OneLine(file.path)})
	}
	sh.warnOfOldKeys(files)
	for _, warning := range job.Warnings(sh.Presenter) {
		sh.warn(warning)
	}
	return nil
}

// sheetFiles are the sheets and then any key, each with a name that is free.
func (sh sheetCommands) sheetFiles(job *sheet.Job, f *sheetFlags, force bool) ([]*sheetFile, error) {
	files := []*sheetFile{{path: f.output, build: job.Sheets, saved: "sheet.saved"}}
	switch {
	case job.HasKey():
		files = append(files, &sheetFile{path: cmp.Or(f.key, keyBeside(f.output, sh.Catalogue)), build: job.Key, saved: "sheet.saved-key"})
	case f.key != "":
		return nil, sh.badUsage("sheet.no-key", locales.Args{})
	}
	if f.key != "" && samePath(f.key, f.output) {
		return nil, sh.badUsage("error.value", locales.Args{Key: "--key", Value: textfile.Excerpt(f.key)})
	}
	for _, file := range files {
		if err := sh.roomForPDF(file.path, force); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (sh sheetCommands) roomForPDF(path string, force bool) error {
	if !strings.EqualFold(filepath.Ext(path), ".pdf") {
		return sh.badUsage("sheet.not-pdf", locales.Args{File: textfile.Excerpt(path)})
	}
	if err := packdir.CheckFree(path, force); err != nil {
		return sh.writeTrouble(path, err)
	}
	return nil
}

// writeTogether takes back what it has written if a later file fails, as one does that
// a viewer holds open, so that new sheets never lie beside an old key.
func (sh sheetCommands) writeTogether(files []*sheetFile, force bool) error {
	for i, file := range files {
		file.replaced, _ = disk.ReadFile(file.path) // most often there is none
		if err := packdir.WriteFile(file.path, file.pdf, force); err != nil {
			for _, written := range files[:i] {
				written.takeBack()
			}
			return sh.writeTrouble(file.path, err)
		}
	}
	return nil
}

func (f *sheetFile) takeBack() {
	if f.replaced == nil || packdir.WriteFile(f.path, f.replaced, true) != nil {
		_ = disk.RemoveAll(f.path) // the failure that led here is the one to report
	}
}

// warnOfOldKeys names a file that looks like the key of the new sheets and is not. It
// stays, since the sheets that it answers may have been printed.
func (sh sheetCommands) warnOfOldKeys(files []*sheetFile) {
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		old := keyBeside(files[0].path, sh.library.Catalogue(language))
		isNew := slices.ContainsFunc(files, func(file *sheetFile) bool { return samePath(file.path, old) })
		if _, err := os.Stat(old); err == nil && !isNew {
			sh.warn(sh.Say("sheet.old-key", locales.Args{File: textfile.OneLine(old)}))
		}
	}
}

// samePath ignores case, as Windows and macOS do.
func samePath(x, y string) bool {
	x, _ = filepath.Abs(x)
	y, _ = filepath.Abs(y)
	return strings.EqualFold(x, y)
}
