package checkout

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, "license.go"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := (component{"bare v1", root, map[string]bool{root: true}}).writeLicences(&bytes.Buffer{}); err == nil {
		t.Error("no error")
	}
}

func TestAnotherFolderIsNoCheckout(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := Find(t.Context()); !errors.Is(err, ErrOutside) {
		t.Errorf("in no module: %v", err)
	}
	if err := os.WriteFile("go.mod", []byte("module other\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Find(t.Context()); !errors.Is(err, ErrOutside) {
		t.Errorf("in another module: %v", err)
	}
}
