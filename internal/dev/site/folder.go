package site

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ficheall/internal/author/packdir"
)

// listName is the file that says what a build wrote, in the form of sha256sum.
// Only a file that it lists, and that is unchanged, is ever replaced or removed.
const listName = "ficheall-files.txt"

// foreignError is a file in a folder that no build has written to.
type foreignError struct{ path string }

func (e *foreignError) Error() string { return e.path + " is not the offline edition's" }

// changedError is somebody's own file, under a name that the edition needs.
type changedError struct{ path string }

func (e *changedError) Error() string { return e.path + " is not as it was built" }

// Write puts the files in a folder, in their order, in place of those of an earlier build.
// If it is cut short, it can be run again.
func Write(folder string, files []File) error {
	old, err := ownFiles(folder)
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Lstat(path); err == nil && !hasFile(old, file.Name) {
			return &changedError{path}
		}
	}
	if err := writeList(folder, slices.Concat(old, files)); err != nil {
		return err
	}
	for _, file := range files {
		if err := packdir.WriteFile(filepath.Join(folder, file.Name), file.Data, true); err != nil {
			return err
		}
	}
	for _, file := range old {
		if hasFile(files, file.Name) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, file.Name)); err != nil {
			return err
		}
	}
	return writeList(folder, files)
}

// ownFiles returns what earlier builds left in a folder. A folder with no build must have only hidden files, such as Git's.
func ownFiles(folder string) (own []File, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	list, err := os.ReadFile(filepath.Join(folder, listName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if len(list) == 0 && !strings.HasPrefix(entry.Name(), ".") {
			return nil, &foreignError{path}
		}
		if !entry.Type().IsRegular() || !bytes.Contains(list, []byte(entry.Name())) {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if file := (File{entry.Name(), data}); bytes.Contains(list, []byte(listLine(file))) {
			own = append(own, file)
		}
	}
	return own, nil
}

func hasFile(files []File, name string) bool {
	return slices.ContainsFunc(files, func(file File) bool { return file.Name == name })
}

func listLine(file File) string { return hashOf(file.Data) + "  " + file.Name + "\n" }

func writeList(folder string, files []File) error {
	var list []byte
	for _, file := range files {
		list = append(list, listLine(file)...)
	}
	return packdir.WriteFile(filepath.Join(folder, listName), list, true)
}
