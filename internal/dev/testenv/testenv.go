// Package testenv finds what some tests need from outside the project. A test is
// skipped when the thing is absent, but fails when CI=true.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns the path of a file or folder of the public test data.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("FICHEALL_TESTDATA")
	if folder == "" {
		absent(t, "FICHEALL_TESTDATA does not name the folder of public test data")
	}
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		absent(t, err.Error())
	}
	return path
}

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	// Debian puts chess programs in /usr/games, which root's PATH lacks.
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	absent(t, name+" is not installed")
	return ""
}

func absent(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
