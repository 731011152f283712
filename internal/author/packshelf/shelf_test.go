package packshelf

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

var english = present.Presenter{Catalogue: locales.For(locales.English)}

func lessonText(id, title string) []byte {
	return []byte("format = 1\nid = '" + id + "'\ntitle.en = '" + title + "'\n[[step]]\nkind = 'stars'\ntext.en = 'Go.'\nwhite = ['rook a1']\nstars = ['a5']\n")
}

func packOf(name, id, title string) *library.Pack {
	pack := library.ReadFiles(tomlfile.Source{Name: "a.toml", Data: lessonText(id, title)})
	pack.Name = name
	return pack
}

func mustAdd(t *testing.T, s *Shelf, pack *library.Pack) Added {
	t.Helper()
	added, err := s.Add(t.Context(), pack)
	if err != nil {
		t.Fatal(Explain(english, err))
	}
	return added
}

func zipOf(t *testing.T, data []byte, headers ...zip.FileHeader) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, header := range headers {
		entry, err := writer.CreateHeader(&header)
		if err == nil {
			_, err = entry.Write(data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestAZipIsHeldToTheLimitsOfAPack(t *testing.T) {
	link := zip.FileHeader{Name: "a.toml"}
	link.SetMode(fs.ModeSymlink)
	numbered := func(count int) (headers []zip.FileHeader) {
		for i := range count {
			headers = append(headers, zip.FileHeader{Name: strconv.Itoa(i) + ".toml", Method: zip.Deflate})
		}
		return headers
	}
	sound := lessonText("a", "A")
	manyFiles := make([]zip.FileHeader, tomlfile.MaxPackEntries+1)
	for _, c := range []struct {
		want    string
		archive []byte
	}{
		{"leads outside", zipOf(t, sound, zip.FileHeader{Name: "../a.toml"})},
		{"leads outside", zipOf(t, sound, zip.FileHeader{Name: `x\..\..\a.toml`})},
		{"leads outside", zipOf(t, sound, zip.FileHeader{Name: "/a.toml"})},
		{"leads outside", zipOf(t, sound, zip.FileHeader{Name: "C:/a.toml"})},
		{"is a link", zipOf(t, []byte("b.toml"), link)},
		{"has a password", zipOf(t, sound, zip.FileHeader{Name: "a.toml", Flags: encrypted})},
		{"pack is too big", zipOf(t, nil, manyFiles...)},
		{"pack is too big", zipOf(t, make([]byte, tomlfile.MaxBytes), numbered(tomlfile.MaxPackBytes/tomlfile.MaxBytes+1)...)},
		{"file is bigger", zipOf(t, make([]byte, tomlfile.MaxBytes+1), numbered(1)...)},
		{"damaged", zipOf(t, sound, numbered(1)...)[:40]},
	} {
		got := "it was read"
		if pack, err := ReadZip(c.archive); err != nil {
			got = Explain(english, err)
		} else if len(pack.Faults) > 0 {
			got = english.Fault(pack.Faults[0])
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestZipsFromWindowsAndMacOSAreRead(t *testing.T) {
	archive := zipOf(t, lessonText("a", "A"), zip.FileHeader{Name: "club\\r\xa1.toml", NonUTF8: true}, zip.FileHeader{Name: "__MACOSX/club/._a.toml"})
	pack, err := ReadZip(archive)
	if err != nil || len(pack.Faults) > 0 || len(pack.Sources) != 1 || pack.Sources[0].Name != "club/rí.toml" {
		t.Fatalf("got %+v, %v", pack, err)
	}
}

func TestANameIsSafeOnEverySystem(t *testing.T) {
	for file, want := range map[string]string{
		"Rang 4 (1).ZIP": "Rang-4-1", "ri\u0301": "rí", "CON": "CON-1", "lpt1.zip": "lpt1-1", `..\a:b.`: "a-b", "..": "", strings.Repeat("á", 300): strings.Repeat("á", longestName),
	} {
		if got := NameOf(file); got != want {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestAPackIsReplacedWholeOrNotAtAll(t *testing.T) {
	s := New(t.TempDir())
	mustAdd(t, s, packOf("rí", "a", "First"))
	before := s.Load()
	for _, refused := range []*library.Pack{packOf("rí", "a b", "Faulty"), packOf("other", "Á", "Clash"), packOf("", "b", "Nameless")} {
		if _, err := s.Add(t.Context(), refused); err == nil || s.Load() != before {
			t.Errorf("%s changed the shelf: %v", refused.Name, err)
		}
	}
	added := mustAdd(t, s, packOf("RI", "b", "Second"))
	lib := s.Load().Library
	if added != (Added{"rí", true}) || lib.Lesson("a") != nil || lib.Lesson("b") == nil {
		t.Errorf("got %+v, with the packs %+v", added, lib.Packs())
	}
}

func TestAPackThatIsKeptAndNamedLoadsOnce(t *testing.T) {
	folder := t.TempDir()
	mustAdd(t, New(folder), packOf("club", "a", "Kept"))
	for title, named := range map[string]*library.Pack{"Kept": packOf("copy", "a", "Kept"), "Edited": packOf("club", "a", "Edited")} {
		lib := New(folder, named).Load().Library
		if len(lib.Packs()) != 1 || lib.Pack("club") == nil || english.Authored(lib.Lesson("a").Title) != title {
			t.Errorf("%s: got %+v", title, lib.Packs())
		}
	}
}

func TestAPackThatCannotBeUsedIsToldOfUntilItIsRemoved(t *testing.T) {
	faulty := zipOf(t, lessonText("a b", "A"), zip.FileHeader{Name: "a.toml"})
	for want, spoil := range map[string]func(path string) error{
		"is missing":      func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"it is damaged":   func(path string) error { return os.WriteFile(path, []byte("PK"), 0o600) },
		"opened. a.toml:": func(path string) error { return os.WriteFile(path, faulty, 0o600) },
	} {
		s := New(t.TempDir())
		mustAdd(t, s, packOf("club", "a", "A"))
		s.Load()
		if err := spoil(s.pathOf("club")); err != nil {
			t.Fatal(err)
		}
		mustAdd(t, s, packOf("other", "b", "B"))
		if troubles := s.Load().Troubles(english); len(troubles) != 1 || !strings.Contains(troubles[0], want) || s.Load().Library.Lesson("b") == nil {
			t.Errorf("got %q, want %q", troubles, want)
		}
		if _, err := s.Remove("Club"); err != nil || len(s.Load().Kept) != 1 {
			t.Errorf("after removing: %v, %+v", err, s.Load().Kept)
		}
	}
}
