package sqlite

import (
	"os"
	"path/filepath"
	"runtime"
)

// Folder returns where progress is kept: the folder given, else FICHEALL_DATA,
// else the system's place for a user's data. It creates nothing.
func Folder(given string) (string, error) {
	return folder(given, runtime.GOOS, os.Getenv, os.UserHomeDir)
}

func folder(given, system string, env func(string) string, home func() (string, error)) (string, error) {
	if given != "" {
		return given, nil
	}
	if set := env("FICHEALL_DATA"); set != "" {
		return set, nil
	}
	base, underHome, name := env("XDG_DATA_HOME"), ".local/share", "ficheall"
	switch system {
	case "windows":
		// Not the roaming folder: schools put that on a network share, where SQLite's log is unsafe.
		base, underHome, name = env("LOCALAPPDATA"), "AppData/Local", "Ficheall"
	case "darwin":
		base, underHome, name = "", "Library/Application Support", "Ficheall"
	}
	if filepath.IsAbs(base) {
		return filepath.Join(base, name), nil
	}
	dir, err := home()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, underHome, name), nil
}
