package packshelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ficheall/internal/disk"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

const (
	zipEnding = ".zip"
	// MostBytes bounds a zip itself. It leaves room for the names of a full pack's files.
	MostBytes = tomlfile.MaxPackBytes + 4<<20
	// longestPath keeps a name from standing for thousands of folders.
	longestPath = 1024
	// encrypted is a bit of an entry's flags.
	encrypted = 0x1
)

// IsZip goes by a file's name.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), zipEnding) }

// ReadZipFile is [ReadZip] for a file on a disk.
func ReadZipFile(path string) (*library.Pack, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, MostBytes+1))
	if err != nil {
		return nil, err
	}
	return ReadZip(data)
}

// ReadZip reads a zip as it would a folder, under the same limits. Nothing is unpacked onto a disk.
func ReadZip(data []byte) (*library.Pack, error) {
	if len(data) > MostBytes {
		return nil, ErrTooBig
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, &refusal{id: "shelf.refused.not-zip"}
	}
	if len(archive.File) > tomlfile.MaxPackEntries {
		return nil, ErrTooBig
	}
	for _, file := range archive.File {
		file.Name = pathIn(file.Name)
		if why := whyNot(file); why != "" {
			return nil, &refusal{why, locales.Args{File: textfile.Excerpt(file.Name)}}
		}
	}
	return library.ReadPack(archive), nil
}

// ErrTooBig is a zip or an upload that no pack within the limits could make.
var ErrTooBig error = &refusal{"fault.pack-too-big", locales.Args{
	Value: strconv.Itoa(tomlfile.MaxPackEntries), Want: strconv.Itoa(tomlfile.MaxPackBytes >> 20),
}}

// pathIn reads a name as Windows writes it in Ireland: in the old code page, and perhaps with backslashes.
func pathIn(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a letter
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// whyNot is "" for an entry that a pack may have.
func whyNot(file *zip.File) locales.ID {
	parts := strings.Split(file.Name, "/")
	isRooted := parts[0] == "" || strings.HasSuffix(parts[0], ":")
	switch {
	case isRooted || slices.Contains(parts, "..") || len(file.Name) > longestPath:
		return "shelf.refused.outside"
	case file.Mode()&fs.ModeSymlink != 0:
		return "shelf.refused.link"
	case file.Flags&encrypted != 0:
		return "shelf.refused.password"
	}
	return ""
}

// ReadFiles reads a zip, or else some files as the folder that they came from. The pack has the
// name of the zip, or the id of its first lesson, or none.
func ReadFiles(files []tomlfile.Source) (*library.Pack, error) {
	hasZip := slices.ContainsFunc(files, func(file tomlfile.Source) bool { return IsZip(file.Name) })
	switch {
	case len(files) == 0:
		return nil, &refusal{id: "shelf.refused.no-file"}
	case hasZip && len(files) > 1:
		return nil, &refusal{id: "shelf.refused.one-zip"}
	case !hasZip:
		return readLoose(files)
	}
	pack, err := ReadZip(files[0].Data)
	if err == nil {
		pack.Name = NameOf(files[0].Name)
	}
	return pack, err
}

func readLoose(files []tomlfile.Source) (*library.Pack, error) {
	archive, err := zipped(files)
	if err != nil {
		return nil, err
	}
	pack, err := ReadZip(archive)
	if err == nil && len(pack.Lessons) > 0 {
		pack.Name = NameOf(pack.Lessons[0].ID)
	}
	return pack, err
}

func zipped(files []tomlfile.Source) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		entry, err := writer.Create(file.Name)
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
