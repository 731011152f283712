package site

import (
	"bytes"
	"encoding/json"
	"image/png"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// built is both forms round a stand-in for the program, which takes too long to compile here.
func built(wasm string, packs ...*library.Pack) []File {
	program := Program{newParcel("ficheall", ".wasm", []byte(wasm)), "// Go's support", []byte("Copyright <the Go Authors>")}
	return must(program.Files(packs...))
}

func textOf(files []File, name string) string {
	return string(files[slices.IndexFunc(files, func(file File) bool { return file.Name == name })].Data)
}

func rewording(id, text string) *library.Pack {
	wording := "format = 1\n[[message]]\nid = '" + id + "'\nga = '" + text + "'\n"
	return library.ReadFiles(tomlfile.Source{Name: "focail.toml", Data: []byte(wording)})
}

func TestTheSameSourceGivesTheSameFilesAndAnyChangeANewVersion(t *testing.T) {
	first := built("one")
	if !reflect.DeepEqual(first, built("one")) {
		t.Error("two builds differ")
	}
	version := regexp.MustCompile(`data-version="\w+"`)
	seen := map[string]bool{}
	for _, files := range [][]File{first, built("two"), built("one", rewording("web.skip", "A")), built("one", rewording("web.skip", "B"))} {
		seen[version.FindString(textOf(files, IndexName))] = true
	}
	if len(seen) != 4 {
		t.Errorf("four builds have the versions %v", seen)
	}
}

func TestEachAddressIsAFileBesideThePageAndComesBeforeIt(t *testing.T) {
	files := built("one", rewording("web.skip", "A"))
	address := regexp.MustCompile(`(?: href=| src=|"src": |"start_url": |"name":)"([^"]+\.[^"]+)"`)
	for _, name := range []string{IndexName, manifestName} {
		at := slices.IndexFunc(files, func(file File) bool { return file.Name == name })
		matches := address.FindAllStringSubmatch(textOf(files, name), -1)
		if len(matches) < 3 {
			t.Errorf("%s names only %q", name, matches)
		}
		for _, match := range matches {
			if match[1] != IndexName && !hasFile(files[:at], match[1]) {
				t.Errorf("%s names %s", name, match[1])
			}
		}
	}
}

func TestThePoliciesNameNoHostAndTheSingleFileMayAskForNothing(t *testing.T) {
	files := built("one")
	harmless := regexp.MustCompile(`^([a-z-]+|'[^']+'|blob:|data:);?$`)
	for name, mayAskItsHost := range map[string]bool{IndexName: true, SingleName: false} {
		policy := regexp.MustCompile(`Policy" content="([^"]+)"`).FindStringSubmatch(textOf(files, name))[1]
		policy = strings.ReplaceAll(policy, "&#39;", "'")
		for _, word := range strings.Fields(policy) {
			if !harmless.MatchString(word) || word == "'unsafe-inline'" {
				t.Errorf("%s allows %s", name, word)
			}
		}
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "'self'") != mayAskItsHost {
			t.Errorf("%s: %s", name, policy)
		}
	}
}

func TestAPacksWordsAndTheNoticesStayText(t *testing.T) {
	pack := rewording("site.page.loading", "</script><b>Fan</b>")
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	files := built("one", pack)
	for _, name := range []string{IndexName, SingleName} {
		html := textOf(files, name)
		if !strings.Contains(html, "&lt;/script&gt;&lt;b&gt;Fan") || strings.Contains(html, "!(site.") {
			t.Errorf("%s lacks the pack's words, or some of its own", name)
		}
		if strings.Count(html, "<script") != strings.Count(html, "</script") || strings.Contains(html, "<!--") {
			t.Errorf("a script of %s does not end where it should", name)
		}
	}
	if !strings.Contains(textOf(files, SingleName), "Copyright &lt;the Go Authors&gt;") || textOf(files, NoticesName) == "" {
		t.Error("a form lacks the notices")
	}
}

func TestTheManifestsIconsHaveTheSizesThatItStates(t *testing.T) {
	files := built("one")
	var app manifest
	if err := json.Unmarshal([]byte(textOf(files, manifestName)), &app); err != nil || len(app.Icons) != 2 {
		t.Fatal(app, err)
	}
	for i, want := range []int{192, 512} {
		picture := must(png.DecodeConfig(bytes.NewReader([]byte(textOf(files, app.Icons[i].Source)))))
		if picture.Width != want || picture.Height != want {
			t.Errorf("%s is %d by %d", app.Icons[i].Sizes, picture.Width, picture.Height)
		}
	}
}
