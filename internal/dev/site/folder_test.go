package site

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

var (
	firstBuild  = []File{{"one.gz", []byte("1")}, {"old.gz", []byte("1")}, {IndexName, []byte("first")}}
	secondBuild = []File{{"two.gz", []byte("2")}, {IndexName, []byte("second")}}
)

func put(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, folder string, files []File) {
	t.Helper()
	if err := Write(folder, files); err != nil {
		t.Fatal(err)
	}
}

func wantFolder(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, entry := range must(os.ReadDir(folder)) {
		got[entry.Name()] = string(must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	delete(got, listName)
	if !maps.Equal(got, want) {
		t.Errorf("the folder has %v", got)
	}
}

func explained(err error) string {
	return Explain(present.Presenter{Catalogue: locales.For(locales.English)}, err)
}

func TestARebuildRemovesOnlyWhatItWrote(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, ".nojekyll", "hidden")
	write(t, folder, firstBuild)
	put(t, folder, "notes.txt", "mine")
	put(t, folder, "old.gz", "changed")
	write(t, folder, secondBuild)
	wantFolder(t, folder, map[string]string{".nojekyll": "hidden", "notes.txt": "mine", "old.gz": "changed", "two.gz": "2", IndexName: "second"})
}

func TestSomebodyElsesFolderIsRefusedBeforeAnythingIsCompiled(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, IndexName, "the school's")
	t.Setenv("PATH", "")
	_, _, err := Build(t.Context(), folder, nil)
	if words := explained(err); !strings.Contains(words, "already has other files in it, such as "+filepath.Join(folder, IndexName)) {
		t.Errorf("%v: %s", err, words)
	}
	wantFolder(t, folder, map[string]string{IndexName: "the school's"})
}

func TestAChangedPageStopsARebuildBeforeItStarts(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, firstBuild)
	put(t, folder, IndexName, "edited")
	if words := explained(Write(folder, secondBuild)); !strings.Contains(words, "index.html, or it has been changed") {
		t.Error(words)
	}
	wantFolder(t, folder, map[string]string{"one.gz": "1", "old.gz": "1", IndexName: "edited"})
}

func TestABuildThatWasCutShortCanBeRunAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "site")
	write(t, folder, firstBuild)
	unwritable := File{strings.Repeat("long", 100), nil}
	if err := Write(folder, []File{{"half.gz", nil}, {IndexName, []byte("half")}, unwritable}); err == nil {
		t.Fatal("no error")
	}
	write(t, folder, secondBuild)
	wantFolder(t, folder, map[string]string{"two.gz": "2", IndexName: "second"})
}

func TestABuildSaysWhatItLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	_, _, outside := Build(t.Context(), "site", nil)
	t.Setenv("PATH", "")
	_, _, noGo := Build(t.Context(), "site", nil)
	if !strings.Contains(explained(outside), "in Ficheall's repository") || !strings.Contains(explained(noGo), "Install Go") {
		t.Errorf("%v; %v", outside, noGo)
	}
	if _, err := os.Stat("site"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}
