package inbox

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/transfer"
)

// MostBytes is the largest file that is taken. Only a zip may be larger than [homework.MostFileBytes].
const MostBytes = 64 << 20

const (
	mostInZip = 1000
	// These count receipts. The second keeps one pupil's file from using up the first.
	mostFromZip, mostFromEntry = 2000, 200
	// deepestZip allows for a Word document, which is a zip, in a zip.
	deepestZip = 2
)

// What a file may be, other than a hand-in or a [homework.Problem].
var (
	// ErrIsWorkFile is the file that moves a learner's work. It holds results, so it is not judged.
	ErrIsWorkFile = errors.New("a learner's saved work, and not a hand-in")
	ErrBadZip     = errors.New("a zip that cannot be read")
)

// File is what a teacher gives: any number of hand-ins as text, or a zip or Word document of them.
type File struct {
	// Name is "" for a paste.
	Name string
	Data []byte
	// Err is set if the file could not be read, so that it has its receipt among the others.
	Err error
}

// IsClutter reports whether a file or folder is one that a system leaves among a user's own.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// item is one hand-in, or else what stands in its place.
type item struct {
	Receipt
	sealed homework.Sealed
}

func refusal(name string, err error) []item { return []item{{Receipt: Receipt{File: name, Err: err}}} }

// unpacker finds the hand-ins in one file.
type unpacker struct {
	// bytesLeft bounds all that is unzipped, however the zips are nested.
	bytesLeft int
}

func itemsOf(f File) []item { return (&unpacker{bytesLeft: MostBytes}).items(f, 0) }

func (u *unpacker) items(f File, depth int) (items []item) {
	switch {
	case f.Err != nil:
		return refusal(f.Name, f.Err)
	case len(f.Data) > MostBytes:
		return refusal(f.Name, homework.ErrOversized)
	case bytes.HasPrefix(f.Data, []byte("PK\x03\x04")) && depth < deepestZip:
		return u.itemsInZip(f, depth)
	}
	found, err := homework.FindHandIns(f.Data)
	if errors.Is(err, homework.ErrNoHandIn) && isWorkFile(f.Data) {
		err = ErrIsWorkFile
	}
	if err != nil {
		return refusal(f.Name, err)
	}
	for i, sealed := range found {
		items = append(items, item{Receipt{File: f.Name}, sealed})
		if len(found) > 1 {
			items[i].Number = i + 1
		}
	}
	return items
}

func isWorkFile(data []byte) bool {
	_, err := transfer.Read(data)
	return err == nil
}

// documentTexts are where Word and LibreOffice keep a document's words.
var documentTexts = []string{"word/document.xml", "content.xml"}

var xmlTag = regexp.MustCompile(`<[^>]*>`)

func (u *unpacker) itemsInZip(f File, depth int) (items []item) {
	archive, _ := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data))) // odd paths do no harm, since nothing is written
	switch {
	case archive == nil:
		return refusal(f.Name, ErrBadZip)
	case len(archive.File) > mostInZip:
		return refusal(f.Name, homework.ErrOversized)
	}
	if at := slices.IndexFunc(archive.File, func(entry *zip.File) bool { return slices.Contains(documentTexts, entry.Name) }); at >= 0 {
		text, err := u.read(archive.File[at])
		return u.items(File{f.Name, xmlTag.ReplaceAll(text, nil), err}, deepestZip)
	}
	for _, entry := range archive.File {
		items = append(items, u.itemsInEntry(f.Name, entry, depth+1)...)
		if len(items) > mostFromZip {
			return refusal(f.Name, homework.ErrOversized)
		}
	}
	if len(items) == 0 {
		return refusal(f.Name, homework.ErrNoHandIn)
	}
	return items
}

func (u *unpacker) itemsInEntry(archive string, entry *zip.File, depth int) []item {
	if entry.FileInfo().IsDir() || slices.ContainsFunc(strings.Split(path.Clean(entry.Name), "/"), IsClutter) {
		return nil
	}
	f := File{Name: path.Join(archive, entry.Name)}
	f.Data, f.Err = u.read(entry)
	items := u.items(f, depth)
	if len(items) > mostFromEntry {
		return refusal(f.Name, homework.ErrOversized)
	}
	return items
}

// read trusts the size that an entry claims, since package zip holds it to that.
func (u *unpacker) read(entry *zip.File) ([]byte, error) {
	if entry.UncompressedSize64 > uint64(min(homework.MostFileBytes, u.bytesLeft)) {
		return nil, homework.ErrOversized
	}
	u.bytesLeft -= int(entry.UncompressedSize64)
	contents, err := entry.Open()
	if err != nil {
		return nil, ErrBadZip
	}
	data, err := io.ReadAll(contents)
	if errors.Join(err, contents.Close()) != nil {
		return nil, ErrBadZip
	}
	return data, nil
}
