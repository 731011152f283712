// Package packdir writes files into a pack's folder. It replaces no file unless
// asked to, and a file appears under its name only once it is whole.
package packdir

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ExistsError names a file that is in the way. It matches [fs.ErrExist].
type ExistsError struct {
	Path string
}

func (e *ExistsError) Error() string { return e.Path + ": " + fs.ErrExist.Error() }

func (e *ExistsError) Unwrap() error { return fs.ErrExist }

// WriteFile writes one whole file, making its folder if need be.
func WriteFile(path string, data []byte, overwrite bool) error {
	if err := CheckFree(path, overwrite); err != nil {
		return err
	}
	draft, err := writeDraft(filepath.Dir(path), data)
	if err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return nil
}

// CheckFree refuses a folder of that name even when overwriting.
func CheckFree(path string, overwrite bool) error {
	if info, err := os.Lstat(path); err == nil && (!overwrite || info.IsDir()) {
		return &ExistsError{Path: path}
	}
	return nil
}

// writeDraft saves data under a hidden name, which a pack's loader passes over.
func writeDraft(dir string, data []byte) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	path := filepath.Join(dir, ".ficheall-"+rand.Text()+".tmp")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, nil
}
