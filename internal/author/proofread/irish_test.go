package proofread

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

var only = flag.String("only", "", "check the Irish of just the ids that match this regular expression")

const allowList = "testdata/allowed.toml"

type allowance struct {
	// Rule is An Gramadóir's. Without one the words are allowed as spellings.
	Rule   string
	Words  []string
	IDs    []string
	Reason string
}

type allowances struct {
	Allow []allowance
	used  map[string]bool
}

func readAllowances(t *testing.T) *allowances {
	t.Helper()
	a := &allowances{used: map[string]bool{}}
	meta, err := toml.DecodeFile(allowList, a)
	if err != nil || len(meta.Undecoded()) > 0 {
		t.Fatal(allowList, err, meta.Undecoded())
	}
	for i := range a.Allow {
		entry := &a.Allow[i]
		if entry.Reason == "" {
			t.Errorf("%s: %q has no reason", allowList, slices.Concat(entry.Words, entry.IDs))
		}
		if entry.Rule == "" {
			entry.Rule = spelling
		}
	}
	return a
}

// excusesText is for a text that is not Irish prose.
func (a *allowances) excusesText(id string) bool {
	for _, entry := range a.Allow {
		for _, pattern := range entry.IDs {
			if matches, _ := path.Match(pattern, id); matches {
				a.used[pattern] = true
				return true
			}
		}
	}
	return false
}

func (a *allowances) excuses(f finding) bool {
	for _, entry := range a.Allow {
		for _, words := range entry.Words {
			if entry.Rule == f.rule && f.isAbout(strings.ToLower(words)) {
				a.used[entry.Rule+words] = true
				return true
			}
		}
	}
	return false
}

// isAbout takes a spelling in any mutation, or a phrase around the words at fault.
func (f finding) isAbout(phrase string) bool {
	words := strings.ToLower(f.words)
	if f.rule == spelling {
		return words == phrase || slices.Contains(library.Unmutated(words), phrase)
	}
	return strings.Contains(phrase, words) && strings.Contains(strings.ToLower(f.sentence), phrase)
}

func (a *allowances) unused() (all []string) {
	for _, entry := range a.Allow {
		all = append(all, slices.DeleteFunc(slices.Clone(entry.IDs), func(id string) bool { return a.used[id] })...)
		all = append(all, slices.DeleteFunc(slices.Clone(entry.Words), func(words string) bool { return a.used[entry.Rule+words] })...)
	}
	return all
}

// irishDocs returns the Irish of the manual, by file.
func irishDocs(t *testing.T) map[string]string {
	t.Helper()
	docs := map[string]string{}
	for name, start := range map[string]string{"README.md": "## As Gaeilge", "docs/users/muinteoir.md": "# ", "docs/users/cead-chomortas.md": "# "} {
		page, err := os.ReadFile(filepath.Join("..", "..", "..", name))
		_, irish, found := strings.Cut(string(page), start)
		if !found {
			t.Fatalf("%s has no %q (%v)", name, start, err)
		}
		docs[name] = irish
		if name == "README.md" {
			docs[name], _, _ = strings.Cut(irish, "\n## ")
		}
	}
	return docs
}

// assembled returns the id of a text, and its Irish in every form that a learner can meet.
func assembled(lib *library.Library, text Text) (string, []string) {
	id := locales.ID(text.ID)
	if noun, isLast := strings.CutSuffix(text.ID, ".other"); isLast && isCounted(id) {
		id = locales.ID(noun)
	}
	if lib.Catalogue(locales.Irish).Source(id) == "" {
		return text.ID, []string{text.GA}
	}
	return string(id), wordings(lib, id)
}

// complaints checks the Irish of the texts that match a pattern, and gives one line
// for each finding in each text.
func complaints(t *testing.T, lib *library.Library, pattern string, allowed *allowances) []string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	owners := map[string][]string{}
	for _, text := range Gather(lib) {
		if !wanted.MatchString(text.ID) {
			continue
		}
		id, forms := assembled(lib, text)
		for _, sentence := range sentences(strings.Join(append(forms, text.Unsure.GA), "\n\n")) {
			owners[sentence] = append(owners[sentence], id)
		}
	}
	for name, text := range irishDocs(t) {
		for _, sentence := range sentences(text) {
			if wanted.MatchString(name) {
				owners[sentence] = append(owners[sentence], name)
			}
		}
	}
	if len(owners) == 0 {
		t.Fatalf("no id matches %q", pattern)
	}
	lines := map[string]string{}
	for _, f := range findings(t, slices.Sorted(maps.Keys(owners))) {
		for _, id := range owners[f.sentence] {
			if key := id + f.rule + f.words; lines[key] == "" && !allowed.excuses(f) && !allowed.excusesText(id) {
				lines[key] = fmt.Sprintf("%s: %q [%s] %s | %s", id, f.words, f.rule, f.message, f.sentence)
			}
		}
	}
	return slices.Sorted(maps.Values(lines))
}

// To check a part: go test ./internal/author/proofread -run TestIrish -only lesson/caiseal/
func TestIrish(t *testing.T) {
	allowed := readAllowances(t)
	if lines := complaints(t, library.New(), *only, allowed); len(lines) > 0 {
		t.Errorf("mend these, or give a reason in %s (%q stands for notation and code):\n%s", allowList, standIn, strings.Join(lines, "\n"))
	}
	if unused := allowed.unused(); *only == "" && len(unused) > 0 {
		t.Errorf("%s allows what is never found: %q", allowList, unused)
	}
}

func TestWrongIrishIsCaught(t *testing.T) {
	pack := library.ReadFiles(tomlfile.Source{Name: "lesson.toml", Data: []byte(`format = 1
id = "wrong"
title.ga = "Níl an tEaspag rófhada ón seanchluiche"
[[step]]
kind = "read"
text.ga = "Scríobh \"leid\", nó bog an **banríon** go {Qe4}"
hint.ga = "Bailigh na realtaí. Tá an seanchluihce rófada."
done.ga = "Tá marbhsháinn agat ar an cearnóg e4."
`)}, tomlfile.Source{Name: "messages.toml", Data: []byte(`format = 1
[[message]]
id = "event.hint-piece"
ga = "Féach ar an {{.Piece.Name}}."
[[message]]
id = "count.Moves.many"
ga = "{{.Number}} beart"
`)})
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	lines := complaints(t, library.New(pack), `^lesson/wrong/|^event.hint-piece|^count.Moves`, readAllowances(t))
	report := strings.Join(lines, "\n")
	for _, want := range []string{
		`lesson/wrong/1/text: "an banríon" [SEIMHIU] An Gramadóir: Lenition missing | Scríobh "leid", nó bog an banríon go Liam.`,
		`lesson/wrong/1/hint: "realtaí" [spelling]`,
		`lesson/wrong/1/hint: "seanchluihce" [spelling]`,
		`lesson/wrong/1/hint: "rófada" [spelling]`,
		`lesson/wrong/1/done: "ar an cearnóg"`,
		`event.hint-piece: "ar an caiseal"`,
		`event.hint-piece: "ar an ceithearnach"`,
		`count.Moves: "7 beart" [URU]`,
	} {
		if !strings.Contains(report, want) {
			t.Errorf("no %s in:\n%s", want, report)
		}
	}
	if strings.Contains(report, "wrong/title") || strings.Contains(report, `"marbhsháinn"`) {
		t.Errorf("a false alarm in:\n%s", report)
	}
}
