// Package sitetest gives a browser test the offline edition, on a host or as a file.
package sitetest

import (
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site"
	"ficheall/internal/learn/library"
)

// The program takes many seconds to link, so a test binary compiles it once.
var compiled struct {
	once    sync.Once
	program *site.Program
	err     error
}

// Files returns both forms, with some packs built in.
func Files(t testing.TB, packs ...*library.Pack) []site.File {
	t.Helper()
	compiled.once.Do(func() { compiled.program, compiled.err = site.Compile(t.Context()) })
	if compiled.err != nil {
		t.Fatal(compiled.err)
	}
	files, err := compiled.program.Files(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Serve puts the site on a new host.
func Serve(t testing.TB, packs ...*library.Pack) *Host {
	t.Helper()
	host := NewHost(t)
	host.Put(Folder, Files(t, packs...))
	return host
}

// SingleFile saves ficheall.html alone in a folder, and returns its file: address. Add "#/course" for a page.
func SingleFile(t testing.TB, packs ...*library.Pack) string {
	t.Helper()
	return Save(t, Named(t, Files(t, packs...), site.SingleName))
}

// Named picks one of the files.
func Named(t testing.TB, files []site.File, name string) site.File {
	t.Helper()
	for _, file := range files {
		if file.Name == name {
			return file
		}
	}
	t.Fatalf("there is no %s", name)
	return site.File{}
}

// Save writes a file alone in a folder, and returns its file: address.
func Save(t testing.TB, file site.File) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), file.Name)
	if err := os.WriteFile(path, file.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// AwaitOffline waits until the site that is open in a tab no longer needs its host.
func AwaitOffline(b *browser.Tab) {
	b.Until(`(navigator.serviceWorker.getRegistration().then((found) => {
		window.isReadyForOffline = found?.scope == new URL(".", location.href) && found.active?.state == "activated";
	}), window.isReadyForOffline)`)
}

// VisitOnce opens the site, waits for its first page and for it to be kept, and stops the host.
func (h *Host) VisitOnce(b *browser.Tab) {
	b.Open(h.URL)
	AwaitPage(b)
	AwaitOffline(b)
	h.Stop()
}

// AwaitPage waits until a page of the program's has taken the place of the loading screen.
func AwaitPage(b *browser.Tab) { b.See("main#main") }
