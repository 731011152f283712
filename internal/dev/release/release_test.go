package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unpack(name string, archive []byte) (members []member) {
	if strings.HasSuffix(name, ".zip") {
		for _, file := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
			members = append(members, member{file.Name, file.Mode(), must(io.ReadAll(must(file.Open())))})
		}
		return members
	}
	reader := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return members
		}
		members = append(members, member{must(header, err).Name, fs.FileMode(header.Mode), must(io.ReadAll(reader))})
	}
}

func TestEachTargetsArchive(t *testing.T) {
	want := []string{
		"windows-amd64.zip ficheall.exe", "windows-arm64.zip ficheall.exe", "macos-amd64.zip ficheall", "macos-arm64.zip ficheall",
		"linux-amd64.tar.gz ficheall", "linux-arm64.tar.gz ficheall",
	}
	for i, target := range must(parseTargets(everyTarget)) {
		archive := must(pack(target, "v1.2.3", []byte("binary"), []byte("notices"), []member{{"README.md", 0o644, []byte("readme")}}))
		name, members := archive.path, unpack(archive.path, archive.data)
		if got := name + " " + path.Base(members[0].path); got != "ficheall-v1.2.3-"+want[i] || members[0].mode != 0o755 {
			t.Errorf("%s: %s, mode %v", target, got, members[0].mode)
		}
		if got := fmt.Sprintf("%s %s %s", members[0].data, members[1].data, members[2].data); got != "binary notices readme" {
			t.Errorf("%s holds %s", name, got)
		}
	}
}

func TestThePackedManualsLinksStayInsideIt(t *testing.T) {
	packed := map[string]string{}
	for _, page := range must(must(findSource(t.Context())).manual()) {
		packed[page.path] = string(page.data)
	}
	link := regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	for name, text := range packed {
		if path.Ext(name) != ".md" {
			continue
		}
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if packed[path.Join(path.Dir(name), match[1])] == "" {
				t.Errorf("%s links to %s, which is not packed", name, match[1])
			}
		}
	}
	if packed["README.md"] == "" {
		t.Error("the README is not packed")
	}
}

func TestBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"": "give one version", "../v1": "give one version", "v1.0.0 -o x": "after any flags",
		"-for plan9/386 v1.0.0": "is not one of", "-o . v1.0.0": "not empty",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", args, err)
		}
	}
}
