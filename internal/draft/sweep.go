package draft

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Earlier releases took no lock, so only a draft's stillness shows that it is abandoned.
const (
	// longStill outlasts the pauses of an import, which adds a draft now and then.
	longStill = 10 * time.Minute
	// briefStill outlasts those of a backup, which writes without stopping.
	briefStill = 2 * time.Second
)

// Sweep removes the abandoned drafts in a folder. What it cannot remove is left for the next sweep.
func Sweep(dir string) {
	locked, unlocked := find(dir)
	for _, path := range locked {
		sweepFolder(path)
	}
	if time.Since(lastChange(unlocked)) > longStill {
		removeAll(unlocked)
	}
}

// SweepNow is for erasing. It watches an earlier release's drafts for a moment,
// where [Sweep] would leave the recent ones.
func SweepNow(dir string) {
	Sweep(dir)
	_, unlocked := find(dir)
	changed := lastChange(unlocked)
	time.Sleep(min(briefStill, time.Until(changed.Add(briefStill))))
	if lastChange(unlocked).Equal(changed) {
		removeAll(unlocked)
	}
}

func sweepFolder(path string) {
	f := &Folder{path: path}
	var err error
	if f.lock, err = hold(f.Path(lockName)); err != nil {
		return
	}
	defer f.Discard()
	if elsewhere, err := os.ReadFile(f.Path(noteName)); err == nil {
		Sweep(string(elsewhere))
	}
}

// find returns this release's drafts, and those of earlier ones. It goes by their exact
// names, so that nothing of a user's is taken for one.
func find(dir string) (locked, unlocked []string) {
	entries, _ := os.ReadDir(dir) // no folder, no drafts
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		switch {
		case !strings.HasPrefix(name, "."):
		case entry.IsDir() && isNamed(name, regexp.QuoteMeta(folderPrefix)+randomText):
			locked = append(locked, path)
		case entry.Type().IsRegular() && isNamed(name, earlierFile), entry.IsDir() && isEarlierBackup(path):
			unlocked = append(unlocked, path)
		}
	}
	return locked, unlocked
}

const (
	randomText    = `[A-Z2-7]{26,}`
	earlierFile   = `\.ficheall-(\d+(-journal)?|` + randomText + `\.tmp)`
	earlierFolder = `\.backup-\d+`
	earlierBackup = `ficheall-\d{4}-\d\d-\d\d-\d{6}\.db`
)

// isNamed compiles its pattern each time, which is seldom, so that no start pays for it.
func isNamed(name, pattern string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(name)
}

// isEarlierBackup reports whether a folder is one that a download was made in, and holds nothing else.
func isEarlierBackup(path string) bool {
	if !isNamed(filepath.Base(path), earlierFolder) {
		return false
	}
	entries, err := os.ReadDir(path)
	return err == nil && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return !isNamed(entry.Name(), earlierFile+"|"+earlierBackup)
	})
}

func lastChange(paths []string) (latest time.Time) {
	for _, path := range paths {
		_ = filepath.Walk(path, func(_ string, info fs.FileInfo, _ error) error { // this never fails it
			if info != nil && info.ModTime().After(latest) {
				latest = info.ModTime()
			}
			return nil
		})
	}
	return latest
}

func removeAll(paths []string) {
	for _, path := range paths {
		_ = os.RemoveAll(path) // it is left for the next sweep
	}
}
