//go:build offline

package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func find(members []member, ending string) []byte {
	for _, m := range members {
		if strings.HasSuffix(m.path, ending) {
			return m.data
		}
	}
	return nil
}

// listedFiles reads what a release's checksums name, and checks them.
func listedFiles(t *testing.T, folder string) (files []member) {
	t.Helper()
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(folder, checksumsName))))) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		data := must(os.ReadFile(filepath.Join(folder, name)))
		if got := fmt.Sprintf("%x", sha256.Sum256(data)); got != sum {
			t.Errorf("the checksum of %s is %s, but %s is listed", name, got, sum)
		}
		files = append(files, member{path: name, data: data})
	}
	return files
}

func checkOfflineEdition(t *testing.T, single, archive member) {
	t.Helper()
	if single.path != "ficheall.html" || archive.path != "ficheall-v0.0.1-test-offline.zip" {
		t.Fatalf("the offline edition is %s and %s", single.path, archive.path)
	}
	members := unpack(archive.path, archive.data)
	for _, ending := range []string{"/site/index.html", "/site/ficheall.html", "/site/service-worker.js", ".wasm.gz", "/docs/users/offline.md"} {
		if find(members, ending) == nil {
			t.Errorf("the offline archive lacks %s", ending)
		}
	}
	for _, want := range []string{"standard library: LICENSE", "Bitstream Vera", "goldmark"} {
		if !bytes.Contains(single.data, []byte(want)) || !bytes.Contains(find(members, "/site/NOTICES.txt"), []byte(want)) {
			t.Errorf("a form's notices lack %q", want)
		}
	}
}

func TestTheHostsArchiveRunsFromAnyFolder(t *testing.T) {
	host := runtime.GOOS + "/" + runtime.GOARCH
	if testing.Short() || !strings.Contains(everyTarget, host) {
		t.Skip("this compiles the whole program, for a system that has a release")
	}
	folder := t.TempDir()
	if err := run(t.Context(), []string{"-o", folder, "-for", host, "v0.0.1-test"}, io.Discard); err != nil {
		t.Fatal(err)
	}
	released := listedFiles(t, folder)
	if len(released) != 3 {
		t.Fatalf("%d files are listed", len(released))
	}
	single, offline, members := released[0], released[1], unpack(released[2].path, released[2].data)
	checkOfflineEdition(t, single, offline)
	if !bytes.Equal(find(members, "/ficheall.html"), single.data) {
		t.Error("the archive lacks the single file")
	}
	binary, notices := filepath.Join(folder, path.Base(members[0].path)), string(members[1].data)
	if find(members, "/docs/users/muinteoir.md") == nil {
		t.Error("the archive lacks the teacher's guide")
	}
	if err := os.WriteFile(binary, members[0].data, members[0].mode); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{"--version": "ficheall v0.0.1-test", "lessons": "An Caiseal", "sheet -o a.pdf": "a-freagrai.pdf"} {
		cmd := exec.CommandContext(t.Context(), binary, strings.Fields(args)...)
		cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "FICHEALL_LANG=ga", "FICHEALL_DATA="+t.TempDir())
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: %v: %s", args, err, output)
		}
	}

	info := must(buildinfo.ReadFile(binary))
	for _, want := range []string{"CGO_ENABLED=0", "-trimpath=true"} {
		if !strings.Contains(info.String(), want) {
			t.Errorf("not built with %s", want)
		}
	}
	wanted := []string{"standard library: LICENSE", "Bitstream Vera", "LICENSE-SQLITE"}
	for _, module := range info.Deps {
		wanted = append(wanted, "\n"+module.Path+" "+module.Version+": ")
	}
	for _, want := range wanted {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(notices, "chromedp") {
		t.Error("the notices have a module that only the tests use")
	}
}
