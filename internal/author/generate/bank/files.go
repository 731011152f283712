package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	levels      = 3
	longestMate = 4
	perFile     = 100
	mostPuzzles = 9999 // ids have four digits
	// emptySchedule starts on a Tuesday.
	emptySchedule = "format = 1\nstart = 2026-12-01\ndays = [\n]\n"
)

// file is new content for a path.
type file struct {
	path string
	data []byte
}

func puzzleID(kind puzzlekind.Kind, index int) string {
	return fmt.Sprintf("%s-%04d", kind.Series(), index+1)
}

func puzzlePath(content string, kind puzzlekind.Kind, index int) string {
	return filepath.Join(content, "puzzles", fmt.Sprintf("%s-%02d.toml", kind.Series(), index/perFile))
}

func schedulePath(content string, level int) string {
	return filepath.Join(content, "schedule", fmt.Sprintf("level-%d.toml", level))
}

// readPuzzles reads all the puzzles of one series, and insists on the layout.
func readPuzzles(content string, kind puzzlekind.Kind) (bank []puzzles.Puzzle, err error) {
	paths, err := fs.Glob(os.DirFS(content), "puzzles/"+kind.Series()+"-*.toml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		path = filepath.Join(content, path)
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		read, faults := puzzles.Read(path, data)
		if len(faults) > 0 {
			return nil, fmt.Errorf("%s: %w", path, faults[0])
		}
		for i := range read {
			id, home := puzzleID(kind, len(bank)), puzzlePath(content, kind, len(bank))
			if read[i].ID != id || read[i].Mate != kind.Number() || path != home {
				return nil, fmt.Errorf("%s: found %s, want %s, with mate = %d, in %s", path, read[i].ID, id, kind.Number(), home)
			}
			bank = append(bank, read[i])
		}
	}
	return bank, nil
}

func positions(bank []puzzles.Puzzle) (list []rules.Position) {
	for i := range bank {
		list = append(list, bank[i].Position)
	}
	return list
}

// puzzleFiles returns the files that hold the puzzles from index from on.
func puzzleFiles(content string, bank []puzzles.Puzzle, from int) (files []file, err error) {
	for first := from - from%perFile; from < len(bank) && first < len(bank); first += perFile {
		var data bytes.Buffer
		if err := puzzles.Write(&data, bank[first:min(first+perFile, len(bank))]); err != nil {
			return nil, err
		}
		files = append(files, file{puzzlePath(content, puzzlekind.OfBuiltInID(bank[first].ID), first), data.Bytes()})
	}
	return files, nil
}

// readSchedule returns a level's text and days. A missing file is an empty schedule.
func readSchedule(content string, level int) (text string, days []string, err error) {
	path := schedulePath(content, level)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return emptySchedule, nil, nil
	} else if err != nil {
		return "", nil, err
	}
	var schedule struct{ Days []string }
	if err := toml.Unmarshal(data, &schedule); err != nil {
		return "", nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(schedule.Days)%7 != 0 || !bytes.HasSuffix(data, []byte(",\n]\n")) {
		return "", nil, fmt.Errorf("%s: want whole weeks, each ending in a comma, and then a closing bracket as the last line", path)
	}
	return string(data), schedule.Days, nil
}

// scheduleFile returns a level's file with weeks added and every old line as it was.
func scheduleFile(content string, level int, days []string) (file, error) {
	text, _, err := readSchedule(content, level)
	text = strings.TrimSuffix(text, "]\n")
	for ; len(days) >= 7; days = days[7:] {
		text += `  "` + strings.Join(days[:7], `", "`) + "\",\n"
	}
	return file{schedulePath(content, level), []byte(text + "]\n")}, err
}

// save writes by renaming, so that a failure never leaves half a file.
func save(files []file) error {
	for _, f := range files {
		draft := f.path + ".new"
		if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(draft, f.data, 0o644); err != nil {
			return err
		}
		if err := os.Rename(draft, f.path); err != nil {
			return err
		}
	}
	return nil
}
