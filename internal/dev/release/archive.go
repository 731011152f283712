package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"strings"
	"time"

	"ficheall/internal/dev/checkout"
)

// member is a file in an archive, or in the release's folder.
type member struct {
	path string
	mode fs.FileMode
	data []byte
}

// stamp dates every member, so that the same source and Go give the same checksums.
func stamp() time.Time { return time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC) }

// pack puts the files in a folder of the archive's own name. Windows and macOS
// get a zip, which both open with a double-click.
func pack(t checkout.Target, version string, binary, notices []byte, common []member) (member, error) {
	folder := strings.Join([]string{"ficheall", version, strings.Replace(t.OS, "darwin", "macos", 1), t.Arch}, "-")
	members := append([]member{{"ficheall", 0o755, binary}, {"NOTICES.txt", 0o644, notices}}, common...)
	if t.OS == "windows" {
		members[0].path += ".exe"
	}
	write, ending := writeZip, ".zip"
	if t.OS == "linux" {
		write, ending = writeTarGz, ".tar.gz"
	}
	var archive bytes.Buffer
	err := write(&archive, inFolder(folder, members))
	return member{folder + ending, 0o644, archive.Bytes()}, err
}

// packOffline is for a school that can run no program.
func packOffline(version string, members []member) (member, error) {
	folder := "ficheall-" + version + "-offline"
	var archive bytes.Buffer
	err := writeZip(&archive, inFolder(folder, members))
	return member{folder + ".zip", 0o644, archive.Bytes()}, err
}

func inFolder(folder string, members []member) (moved []member) {
	for _, m := range members {
		moved = append(moved, member{folder + "/" + m.path, m.mode, m.data})
	}
	return moved
}

func writeZip(w io.Writer, members []member) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.path, Method: zip.Deflate, Modified: stamp()}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTarGz(w io.Writer, members []member) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.path, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: stamp()}); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
