package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	wide "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

// runWithPack returns the exit status, and standard output and error as one.
func runWithPack(t *testing.T, pack, input, command string) (int, string) {
	t.Helper()
	var out bytes.Buffer
	args := append(strings.Fields(command), "--lang", "en", "--data", t.TempDir())
	for i := range args {
		args[i] = strings.Replace(args[i], "PACK", pack, 1)
	}
	return Main(args, strings.NewReader(input), &out, &out, stores), out.String()
}

func packOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAPackOfFormat1StillOpens(t *testing.T) {
	const pack = "../../../cmd/ficheall/testdata/format-1"
	const answers = "\na1e1\ne1e5\nd1d5\nd5h5\nb6\nc7\ne1\nd8\na1a8\nh2h8\na6a7\na7a8q\n1\n3\nno\n"
	for _, c := range []struct{ command, input, want string }{
		{"check PACK", "", "no faults. Lessons: 2. Exercises: 46. Puzzles: 2."},
		{"check PACK --answers", "", "Nd6+, Nf6+"},
		{"--pack PACK lesson formaid-1 --notes", "", "Play them all."},
		{"--pack PACK lesson formaid-1", answers, "Exercises done: 9 out of 12."},
		{"--pack PACK puzzle f1-line", "d5c7\nc7a8\n", "Well done!"},
		{"--pack PACK puzzle f1-mate", "hint\nhint\n", "Have a look at your rook."},
		{"--pack PACK puzzles --json --theme our-own", "", `"difficulty":600`},
		{"--pack PACK glossary cumann", "", "plural: clubanna"},
		{"--pack PACK proofread count.Moves.few", "", "3 bhogadh"},
	} {
		if _, out := runWithPack(t, pack, c.input, c.command); !strings.Contains(out, c.want) {
			t.Errorf("%s does not say %q:\n%s", c.command, c.want, out)
		}
	}
}

func TestPackTextNeverReachesTheTerminalAsAControlSequence(t *testing.T) {
	const hostile = `"ZZ\u001b[2J \u009b31m \u0007\r\u202e &#27;[2J &#x1b;]0;x&#7; &amp;#27; [a](&#27;)"`
	fill := strings.NewReplacer("X", hostile).Replace
	sound := packOf(t, map[string]string{
		"lesson.toml": fill(`format = 1
id = "l"
title.en = X
notes = {aim.en = X, activity.en = X, words = [X]}
[[step]]
kind = "choice"
text.en = X
hint.en = X
done.en = X
option = [{text.en = X, why.en = X}, {text.en = X, why.en = X, right = true}]`),
		"puzzle.toml": fill(`format = 1
puzzle = [{id = "p", fen = "6k1/5ppp/8/8/8/8/8/R5K1 w", mate = 1, title.en = X, text.en = X, hint.en = X, themes = [X], source = X}]`),
		"words.toml": fill(`format = 1
message = [{id = "event.well-done", en = X}, {id = "help.command.check", en = X}, {id = "piece.rook.Name", en = X}]
term = [{ga = X, en = "club", genitive = X, plural = X, also = [X], definition.en = X}]`),
	})
	files := map[string]string{
		"ids.toml":  fill("format = 1\nid = X\nX = 1\ntitle.en = 'a'\n[[step]]\nkind = X\nwhite = [X]\ntext.en = 'a'\n[[step]]\nfen = X"),
		"raw.toml":  "format = 1\nid = ZZ\x1b[2J",
		"word.toml": fill("format = 1\nmessage = [{id = X, en = 'a'}]"),
	}
	if runtime.GOOS != "windows" {
		files["ZZ\x1b[2J\u009b.toml"] = "format = 2"
	}
	faulty := packOf(t, files)
	for _, c := range []struct{ pack, command, input string }{
		{sound, "--pack PACK lessons", ""},
		{sound, "--pack PACK lessons --json", ""},
		{sound, "--pack PACK lesson l", "hint\nhint\nhint\n1\n2\n"},
		{sound, "--pack PACK lesson l --notes", ""},
		{sound, "--pack PACK puzzle p", "hint\nhint\na1a8\n"},
		{sound, "--pack PACK puzzles --mate 1", ""},
		{sound, "--pack PACK glossary", ""},
		{sound, "--pack PACK glossary club", ""},
		{sound, "--pack PACK proofread lesson/l/", ""},
		{sound, "--pack PACK help check", ""},
		{sound, "--pack PACK explain --fen 8/8/8/8/8/8/8/R7 --describe a1a2", ""},
		{sound, "check PACK --answers", ""},
		{faulty, "check PACK", ""},
		{faulty, "--pack PACK lessons", ""},
	} {
		_, out := runWithPack(t, c.pack, c.input, c.command)
		isControl := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		if !strings.Contains(out, "ZZ") || strings.ContainsFunc(out, isControl) {
			t.Errorf("%s shows a control character, or none of the pack's text: %.2000q", c.command, out)
		}
	}
}

func TestFilesAsTeachersSaveThemGiveTheSameResult(t *testing.T) {
	encoded := func(encode func(string) (string, error)) func(string) string {
		return func(text string) string {
			saved, err := encode(text)
			if err != nil {
				t.Fatal(err)
			}
			return saved
		}
	}
	result := func(save func(string) string) string {
		files := map[string]string{}
		for _, file := range library.Starter(locales.Irish) {
			files[file.Name] = save(string(file.Data))
		}
		pack := packOf(t, files)
		_, answers := runWithPack(t, pack, "", "check PACK --answers")
		_, texts := runWithPack(t, pack, "", "--pack PACK proofread --json lesson/mo-cheacht")
		return answers + texts
	}
	want := result(func(text string) string { return text })
	if !strings.Contains(want, "There are no faults") || !strings.Contains(want, "Bailigh na réaltaí.") {
		t.Fatal(want)
	}
	for name, save := range map[string]func(string) string{
		"BOM and CRLF": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16":       encoded(wide.UTF16(wide.LittleEndian, wide.UseBOM).NewEncoder().String),
		"Windows-1252": encoded(charmap.Windows1252.NewEncoder().String),
		"decomposed":   norm.NFD.String,
		"hard spaces":  strings.NewReplacer(" ", "\u00a0").Replace,
		"upper case":   strings.NewReplacer("a5", "A5", "d4", "D4", " g1", " G1").Replace,
		"curly quotes": strings.NewReplacer(`= "`, "= “", "\"\n", "”\n").Replace,
	} {
		if got := result(save); got != want {
			t.Errorf("%s gives:\n%s", name, got)
		}
	}
}

func TestWhatIsOverALimitIsRefused(t *testing.T) {
	const puzzle = "format = 1\npuzzle = [{id = 'p', fen = '6k1/5ppp/8/8/8/8/8/R5K1 w', mate = 1}]\n#"
	full := puzzle + strings.Repeat("x", tomlfile.MaxBytes-len(puzzle))
	heavy, crowded := map[string]string{}, map[string]string{}
	for i := range tomlfile.MaxPackBytes/tomlfile.MaxBytes + 1 {
		heavy[fmt.Sprint(i, ".toml")] = full
	}
	for i := range tomlfile.MaxPackEntries {
		crowded[fmt.Sprint(i, ".jpg")] = ""
	}
	for _, c := range []struct {
		files  map[string]string
		status int
		want   string
	}{
		{map[string]string{"a.toml": full}, 0, "Puzzles: 1."},
		{map[string]string{"a.toml": full + "x"}, 1, "a.toml: The file is bigger than 1 MB."},
		{map[string]string{"a.toml": "id = " + strings.Repeat("[", 500_000)}, 1, "a.toml:1: Too many brackets"},
		{heavy, 1, "The limits are 32 MB and 5000 files."},
		{crowded, 1, "The limits are 32 MB and 5000 files."},
	} {
		if status, out := runWithPack(t, packOf(t, c.files), "", "check PACK"); status != c.status || !strings.Contains(out, c.want) {
			t.Errorf("want %d and %q, got %d: %s", c.status, c.want, status, out)
		}
	}
}
