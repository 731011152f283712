package proofread

import (
	"bytes"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/library"
)

// finding is what a checker objects to in one sentence.
type finding struct {
	sentence, words string
	rule, message   string
}

// spelling is the rule of every finding that says only that a word is unknown.
const spelling = "spelling"

var spellingRules = []string{"ANAITHNID", "CAIGHDEAN", "CAIGHMOIRF", "COMHFHOCAL", "GRAM", "MOLADH", "MICHEART", "MIMHOIRF", "IONADAI", "NEAMHCHOIT", "MOIRF", "COMHCHAIGH", "DROCHMHOIRF"}

func findings(t *testing.T, all []string) []finding {
	t.Helper()
	found := slices.Concat(gramadoir(t, all), aspell(t, all))
	var stems []string
	for _, f := range found {
		stems = append(stems, stem(f.words))
	}
	unknown := unknownWords(t, stems)
	return slices.DeleteFunc(found, func(f finding) bool {
		return f.rule == spelling && stem(f.words) != "" && !unknown[stem(f.words)]
	})
}

var (
	// compound is a prefix that goes with any word, and lenites it.
	compound       = regexp.MustCompile(`^(?:an-|(?:ró|sean|leath|gnáth|fíor|ard)-?)([bcfgmp]h\pL+|[^bcfgmp-]\pL+)$`)
	mutatedCapital = regexp.MustCompile(`^(?:[bdghmnt]|bh)\p{Lu}`)
)

// stem returns the word that a regular form is made from, such as "fhada" for
// "rófhada" and "easpag" for "tEaspag", or "".
func stem(word string) string {
	lower := strings.ToLower(word)
	plain := library.Unmutated(lower)
	if mutatedCapital.MatchString(word) && len(plain) > 0 {
		return plain[len(plain)-1]
	}
	for _, form := range append(plain, lower) {
		if match := compound.FindStringSubmatch(form); match != nil {
			return match[1]
		}
	}
	return ""
}

func output(t *testing.T, input []string, program string, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(input, "\n")+"\n"), &complaints
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir()) // no personal word lists
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

func gramadoir(t *testing.T, all []string) (found []finding) {
	t.Helper()
	var report struct {
		Errors []struct {
			Line    int    `xml:"fromy,attr"`
			Rule    string `xml:"ruleId,attr"`
			Message string `xml:"msg,attr"`
			From    int    `xml:"fromx,attr"`
			To      int    `xml:"tox,attr"`
		} `xml:"error"`
	}
	file := filepath.Join(t.TempDir(), "text.txt")
	if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(output(t, nil, "gram-ga", "--api", "--all", "--incode=utf8", "--interface=en_US", file), &report); err != nil {
		t.Fatal(err)
	}
	for _, e := range report.Errors {
		line := []rune(all[e.Line])
		words := string(line[e.From:max(e.From, min(e.To+1, len(line)))])
		rule, _, _ := strings.Cut(strings.TrimPrefix(e.Rule, "Lingua::GA::Gramadoir/"), "{")
		if slices.Contains(spellingRules, rule) {
			rule = spelling
		}
		// What suits the stand-in need not suit what it stands for.
		if !strings.Contains(words, standIn) {
			found = append(found, finding{all[e.Line], words, rule, "An Gramadóir: " + e.Message})
		}
	}
	return found
}

var word = regexp.MustCompile(`\pL+(?:['-]\pL+)*`)

func unknownWords(t *testing.T, all []string) map[string]bool {
	t.Helper()
	if !slices.Contains(strings.Fields(string(output(t, nil, "aspell", "dicts"))), "ga") {
		testenv.Program(t, "aspell-ga") // the package's name: it has no program, so this skips or fails
	}
	unknown := map[string]bool{}
	for _, w := range strings.Fields(string(output(t, all, "aspell", "-l", "ga", "--encoding=utf-8", "list"))) {
		unknown[w] = !strings.Contains(w, standIn)
	}
	return unknown
}

func aspell(t *testing.T, all []string) (found []finding) {
	t.Helper()
	unknown := unknownWords(t, all)
	for _, sentence := range all {
		for _, w := range word.FindAllString(sentence, -1) {
			// aspell may have split the word at its hyphens.
			for _, part := range slices.Compact(append([]string{w}, strings.Split(w, "-")...)) {
				if unknown[part] {
					found = append(found, finding{sentence, part, spelling, "aspell: unknown word"})
				}
			}
		}
	}
	return found
}
