package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"path/filepath"

	"ficheall/internal/author/packdir"
	"ficheall/internal/draft"
	"ficheall/internal/learn/export"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/server"
	"ficheall/locales"
)

// Stores are where work can be kept. The program's main package chooses them.
type Stores struct {
	// Folder returns the data folder that is given, or the usual one for "".
	Folder func(given string) (string, error)
	// Open returns the database of a folder, or of the usual one for "". It does no
	// I/O, and fails only if there is no usual folder.
	Open func(folder string) (Database, error)
	// NewScratch returns an empty store that lasts only as long as the program.
	NewScratch func() study.Store
}

// Database is what the commands need of the place where work is kept.
type Database interface {
	server.Store
	Close() error
	// Check reads everything, to find any damage. Glance reads no more of a large file than of a small one.
	Check() error
	Glance() error
	// Owns reports whether a path leads to one of the database's own files.
	Owns(path string) bool
	// Backup writes a copy of everything to a new file.
	Backup(path string) error

	// Find and FindPupil are [profile.Find] among everyone, and within one class.
	Find(who string) (profile.Profile, error)
	FindPupil(class roster.ClassID, who string) (roster.Pupil, error)
	Export(id profile.ID) (*export.Export, error)
}

// dataFolder opens the database when a command first needs it.
type dataFolder struct {
	operands
	stores Stores
	store  Database
	// keeper comes with the store, and looks after what that fails to save.
	keeper *study.Keeper
	wayOut wayOut
}

// openStore does no I/O, and Main closes what it returns.
func (sh *dataFolder) openStore() (Database, error) {
	if sh.store == nil {
		opened, err := sh.stores.Open(sh.data)
		if err != nil {
			return nil, sh.trouble("progress.no-folder", locales.Args{})
		}
		sh.store, sh.keeper = opened, study.NewKeeper(opened)
		sh.watchSignals()
	}
	return sh.store, nil
}

// storeTrouble words an error of the store, and passes nil on.
func (sh *dataFolder) storeTrouble(err error) error {
	if err == nil {
		return nil
	}
	return &failure{statusTrouble, study.Explain(sh.Presenter, err)}
}

// tellOfAsides names the old files that may still hold what was erased, unless the erasure failed.
func (sh *dataFolder) tellOfAsides(erasing error) {
	wasErased := erasing == nil || storage.ProblemOf(erasing) == storage.LeftOver
	if asides := sh.store.Asides(); wasErased && len(asides) > 0 {
		sh.tellWhole("progress.keep.still-aside", locales.Args{List: sh.List(asides)})
	}
}

func (sh *dataFolder) userTrouble(err error) error {
	if errors.Is(err, profile.ErrNoLearner) {
		return sh.trouble("progress.unknown", locales.Args{Value: textfile.Excerpt(sh.user)})
	}
	return sh.storeTrouble(err)
}

// soundStore returns the store unless it is plainly damaged.
func (sh *dataFolder) soundStore() (Database, error) {
	s, err := sh.openStore()
	if err != nil {
		return nil, err
	}
	return s, sh.storeTrouble(s.Glance())
}

// export writes to a file or, with no path, to standard output. The store must be open.
func (sh *dataFolder) export(path string, force bool, write func(io.Writer) error) error {
	if path == "" {
		return write(sh.out)
	}
	if sh.store.Owns(path) {
		return sh.trouble("progress.keep.own-file", locales.Args{File: path})
	}
	defer draft.Note(filepath.Dir(sh.store.Path()), filepath.Dir(path))()
	var data bytes.Buffer
	if err := cmp.Or(write(&data), packdir.WriteFile(path, data.Bytes(), force)); err != nil {
		return sh.fileTrouble(path, err)
	}
	sh.tellWhole("progress.keep.exported", locales.Args{File: path})
	return nil
}
