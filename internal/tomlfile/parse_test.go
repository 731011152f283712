package tomlfile_test

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/tomlfile"
)

const header = "format = 1\n"

func summary(faults []tomlfile.Fault) string {
	var each []string
	for _, f := range faults {
		each = append(each, fmt.Sprintf("%d %s", f.Line, f.Code))
	}
	return strings.Join(each, ", ")
}

func TestSlipsOfSyntaxAreNamedOnTheirLines(t *testing.T) {
	const long = "long = \"\"\"\n[[step]]\na = [\n\"\"\"\n" // four lines that only look like TOML
	for _, c := range []struct{ body, want string }{
		{"kind stars\nb = 1", "2 syntax"},
		{"kind\nb = 1", "2 syntax"},
		{"kind =\nb = 1", "2 syntax"},
		{"[[step]\nb = 1", "2 syntax"},
		{"a = \"say \"check\" now\"", "2 syntax"},
		{"a = [\"a1\" \"a2\"]\nb = 1", "2 syntax"},
		{"a = [\n\"a1\"\n\"a2\"\n]", "4 syntax"},
		{"kind = stars", "2 needs-quotes"},
		{"a = An Rí\nb = 1", "2 needs-quotes"},
		{"a = Éire", "2 needs-quotes"},
		{"a = fork", "2 needs-quotes"},
		{"a = [a1, a2]", "2 needs-quotes"},
		{"a = [\"a1\", a2]", "2 needs-quotes"},
		{"a = [\n\"a1\",\na2,\n]", "4 needs-quotes"},
		{"fen = 8/8/8/8/8/8/8/R7 w", "2 needs-quotes"},
		{"a = \"open\nb = 1", "2 unclosed"},
		{"b = 1\na = \"open", "3 unclosed"},
		{"a = \"\"\"\nopen\n\nb = \"x\"\n", "2 unclosed"},
		{"a = \"\"\"\nopen\n\nb = \"\"\"\nnext\n\"\"\"\n", "2 unclosed"},
		{"a = [\"a1\", \"a2\"\n\nb = 1", "2 unclosed"},
		{"a = [\n\"a1\",\n\n[[step]]\nb = 1", "2 unclosed"},
		{"a = [\n\"a1\",\n", "2 unclosed"},
		{"a = {ga = \"x\"\nb = 1", "2 unclosed"},
		{`a = "C:\dir"`, "2 backslash"},
		{`a = "C:\Users"`, "2 backslash"},
		{`a = "Abair, “sáinn” \d"`, "2 backslash"},
		{"a = \"\"\"\none\ntwo \\d\nthree\n\"\"\"", "4 backslash"},
		{"a = 1\nb = 1\na = 2\n", "4 key-twice"},
		{"a = \"x\"\na = \"\"\"\ny\n\"\"\"\n", "3 key-twice"},
		{"a = \"x\"\na = [\n\"y\",\n]\n", "3 key-twice"},
		{"t = \"x\"\nt.ga = \"y\"\n", "3 key-twice"},
		{"[[step]]\na = 1\n[[step]]\na = 1\n\na = 2\nb = 1", "7 key-twice"},
		{"[step]\na = 1\n[step]\na = 1", "4 want-tables"},
		{"a = “say \"check\" now”", "2 curly-quotes"},
		{"a = “open\nb = 1", "2 curly-quotes"},
		{"a = \"He said, “check”\nb = 1", "2 curly-quotes"},
		{"a = “fine”\nb = stars", "3 needs-quotes"},
		{long + "kind = stars", "6 needs-quotes"},
		{"a = one\nb = \"two\nc = 3\nd = \"\\d\"\ne = [e4]", "2 needs-quotes, 3 unclosed, 5 backslash, 6 needs-quotes"},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			root, faults := tomlfile.Parse("f.toml", []byte(strings.ReplaceAll(header+c.body, "\n", ending)))
			if got := summary(faults); root != nil || got != c.want {
				t.Errorf("%q with %q: %q, want %q", c.body, ending, got, c.want)
			}
		}
	}
}

func TestCurlyQuotesAreReadWhenThereIsOneWay(t *testing.T) {
	for value, want := range map[string]string{
		`“An Rí”`:                      "An Rí",
		`"An Rí”`:                      "An Rí",
		`“An Rí"  # nóta`:              "An Rí",
		`”An Rí”`:                      "An Rí",
		`„An Rí“`:                      "An Rí",
		`‘d’easpag’`:                   "d’easpag",
		`“Abair “sáinn”, a chara: $1”`: "Abair “sáinn”, a chara: $1",
		`"Abair, “sáinn”, a chara"`:    "Abair, “sáinn”, a chara",
		`"a" # “b”`:                    "a",
		`'a, “b”'`:                     "a, “b”",
		`[“a1”, "a2”, ‘a3’, "a, “b”, c"]`: "a1|a2|a3|a, “b”, c",
		`["a1”, "a2"]`:          "a1|a2",
		"[\n  “a1”,\n  “a2”\n]": "a1|a2",
		"“””\nx = “y”\n”””":     "x = “y”",
		"\"\"\"\nx = “y”\n“””":  "x = “y”",
		"'''\nx = “y”\n'''":     "x = “y”",
		"“““a”””":               "a",
	} {
		// The last line makes sure that the whole file is straightened.
		root, faults := tomlfile.Parse("f.toml", []byte(header+"a = "+value+"\nb = { ga = “x” }\n"))
		if root == nil {
			t.Errorf("%s: %v", value, faults)
			continue
		}
		var got []string
		for _, item := range root.List("a") {
			got = append(got, item.Text)
		}
		if ga, _ := root.Text("b"); strings.Join(got, "|") != want || ga != "x" || len(root.Faults()) > 0 {
			t.Errorf("%s: %q %v, want %q", value, got, root.Faults(), want)
		}
	}
}

func TestFilesRefusedWhole(t *testing.T) {
	const deep = 300_000
	for name, c := range map[string]struct{ data, want string }{
		"too big":       {header + strings.Repeat("#", tomlfile.MaxBytes), "0 too-big"},
		"Word":          {"PK\x03\x04\x14\x00\x06\x00", "0 not-plain-text"},
		"rich text":     {`{\rtf1\ansi format = 1}`, "0 not-plain-text"},
		"newer":         {"# from the future\nformat = 2\nnew = true", "2 newer-format"},
		"lists":         {header + "a = " + strings.Repeat("[", deep), "2 too-deep"},
		"inline tables": {header + "a = " + strings.Repeat("{a=", deep), "2 too-deep"},
		"dotted key":    {header + "\n" + strings.Repeat("a.", deep) + "a = 1", "3 too-deep"},
		"header":        {header + "[" + strings.Repeat("a.", deep) + "a]", "2 too-deep"},
		"behind quotes": {header + "a = [“#”, " + strings.Repeat("[", deep), "2 too-deep"},
		"one too deep":  {header + "a.b.c.d.e.f.g.h = 1\nb.b.c.d.e.f.g.h.i = 1", "3 too-deep"},
	} {
		if root, faults := tomlfile.Parse("f.toml", []byte(c.data)); root != nil || summary(faults) != c.want {
			t.Errorf("%s: %q, want %q", name, summary(faults), c.want)
		}
	}
}

func TestAMarkdownFenceIsPassedOver(t *testing.T) {
	root, faults := tomlfile.Parse("f.toml", []byte("\n```toml\n"+header+"a = 1\n```\n"))
	if root == nil || summary(root.Faults()) != "4 unknown-key" {
		t.Errorf("%v, %v", root, faults)
	}
}

func TestFormatIsRequired(t *testing.T) {
	for data, want := range map[string]string{
		"#": "1 missing-key", "\nformat = 0": "2 out-of-range", `format = "1"`: "1 want-number", "\nfromat = 1": "2 unknown-key", header: "",
	} {
		root, _ := tomlfile.Parse("f.toml", []byte(data))
		if got := summary(root.Faults()); got != want || summary(root.Faults()) != want {
			t.Errorf("%q: %q, want %q, and the same when asked again", data, got, want)
		}
	}
}
