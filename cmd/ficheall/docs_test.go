package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/lessons"
)

const top = "../.."

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	link       = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)`)
	// A command starts a line of a shell block, or is in backquotes, or follows a pipe.
	shownCommand = regexp.MustCompile("(?m)(?:^|`|\\| )ficheall ([^`#|\n]+)")
	shownPackage = regexp.MustCompile(`\bgo (?:run|test|install) (\./[\w/]+)`)
	usageOfGroup = regexp.MustCompile(`Usage: ficheall (.*)\[COMMAND\]`)
)

// readmeShows is some of what each of the README's commands prints when it is given no input.
var readmeShows = map[string]string{
	"go run ./cmd/ficheall":                        "Fáilte go Ficheall!",
	"ficheall --lang en lesson rook":               "The Rook (1/",
	"ficheall daily --level 2":                     "Marbhsháinn in dhá bheart",
	"ficheall puzzle --theme fork":                 "Gabhal · Fadhb",
	"ficheall --lang en judge e4 e5 Qh5 Nf6 a3":    "the black knight takes your queen for nothing",
	"ficheall play --level 1 --coach":              "Tabharfaidh an cóitseálaí rabhadh",
	"ficheall --lang en explain e4 e5 Ke3":         "A king moves just one square",
	"ficheall sheet --lesson ridire -o knight.pdf": "knight-freagrai.pdf",
	"ficheall new mypack":                          "Tá an pacáiste réidh.",
	"ficheall drill ridire --count 5":              "Druil: An Ridire (1/5)",
	"ficheall plan 1":                              "An chéad bheart",
}

func TestTheREADMEsCommands(t *testing.T) {
	t.Setenv("FICHEALL_DATA", t.TempDir())
	t.Setenv("FICHEALL_LANG", "")
	bin, elsewhere, ran := t.TempDir(), t.TempDir(), 0
	goCommand(t, []string{"GOBIN=" + bin}, "-C", top, "install", "./cmd/ficheall")
	for _, block := range shellBlock.FindAllStringSubmatch(readPage(t, top+"/README.md"), -1) {
		for line := range strings.Lines(block[1]) {
			line, _, _ = strings.Cut(line, "#")
			line = strings.TrimSpace(line)
			words, folder := strings.Fields(line), top
			if words[0] == "ficheall" {
				words[0], folder = filepath.Join(bin, "ficheall"), elsewhere
			}
			switch line {
			case "go test ./...":
				if !strings.Contains(readPage(t, top+"/.ci/run"), "\n"+line+"\n") {
					t.Errorf("CI does not run %s", line)
				}
			case "go run ./cmd/ficheall serve":
				// The go command would leave the classroom running when it was stopped.
				wantClassroom(t, []string{filepath.Join(bin, "ficheall"), "serve"})
			case "go run ./cmd/ficheall-site -o ../site":
				words[len(words)-1] = filepath.Join(elsewhere, "site")
				wantOutput(t, words, folder, "ficheall.html")
			default:
				wantOutput(t, words, folder, readmeShows[line])
				ran++
			}
		}
	}
	if ran != len(readmeShows) {
		t.Errorf("the README has %d of the %d commands expected", ran, len(readmeShows))
	}
}

// wantOutput allows status 1, which is a lesson left unfinished or an illegal move.
func wantOutput(t *testing.T, words []string, folder, want string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	exit, exited := errors.AsType[*exec.ExitError](err)
	if said := strings.Join(strings.Fields(string(output)), " "); want == "" || !strings.Contains(said, want) || err != nil && (!exited || exit.ExitCode() != 1) {
		t.Errorf("%v: want %q, got %v:\n%s", words, want, err, output)
	}
}

// wantClassroom takes any free port, since a real classroom may have the usual one.
func wantClassroom(t *testing.T, words []string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	cmd := exec.CommandContext(ctx, words[0], append(words[1:], "--addr", "127.0.0.1:0")...)
	output, _ := cmd.StdoutPipe() // Start reports the same trouble
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { stop(); _ = cmd.Wait() }() // it has been killed
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := strings.TrimSpace(lines.Text()); strings.HasPrefix(address, "http://") && !strings.Contains(address, "?") {
			response, err := http.Get(address)
			if err != nil {
				t.Fatal(err)
			}
			page, _ := io.ReadAll(response.Body)
			if err := response.Body.Close(); err != nil || !strings.Contains(string(page), "Scríobh an cód") {
				t.Errorf("the pupils' page is %q (%v)", page, err)
			}
			return
		}
	}
	t.Error("serve printed no address")
}

// manual lists the README and every page in the two folders of docs.
func manual(t *testing.T) []string {
	t.Helper()
	if strays, _ := filepath.Glob(top + "/docs/*.md"); len(strays) > 0 { // the patterns are well formed
		t.Errorf("%v should be in docs/users or docs/developers", strays)
	}
	all := []string{top + "/README.md"}
	for _, folder := range []string{"users", "developers"} {
		pages, _ := filepath.Glob(top + "/docs/" + folder + "/*.md")
		if len(pages) == 0 {
			t.Fatalf("docs/%s has no pages", folder)
		}
		all = append(all, pages...)
	}
	return all
}

func TestTheDocsDescribeEveryKindAndGoal(t *testing.T) {
	reference, err := os.ReadFile("../../docs/users/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, kind := range testenv.Constants[lessons.Kind](t, "../../lessons") {
		names = append(names, "| `"+string(kind)+"` |")
	}
	for _, goal := range testenv.Constants[lessons.Goal](t, "../../lessons") {
		names = append(names, string(goal))
	}
	for _, name := range names {
		if !strings.Contains(string(reference), name) {
			t.Errorf("packs.md lacks %s", name)
		}
	}
}

func TestTheREADMEListsEveryDoc(t *testing.T) {
	_, contents, _ := strings.Cut(readPage(t, top+"/README.md"), "## The manual")
	for _, page := range manual(t)[1:] {
		name := strings.TrimPrefix(filepath.ToSlash(page), top+"/")
		if !strings.Contains(contents, "]("+name+")") {
			t.Errorf("the README's tables lack %s", name)
		}
	}
}

func TestTheDocsCommandsExist(t *testing.T) {
	t.Setenv("FICHEALL_DATA", t.TempDir())
	t.Setenv("FICHEALL_LANG", "en")
	found := 0
	for _, page := range manual(t) {
		text := readPage(t, page)
		for _, match := range shownCommand.FindAllStringSubmatch(text, -1) {
			found++
			wantCommand(t, page, strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(match[1])))
		}
		for _, match := range shownPackage.FindAllStringSubmatch(text, -1) {
			_, err := os.Stat(filepath.Join(top, match[1]))
			if err != nil {
				t.Errorf("%s shows %s: %v", page, match[0], err)
			}
		}
	}
	if found <= len(readmeShows) {
		t.Errorf("only %d commands were found", found)
	}
}

// wantCommand adds --help, so that the flags are read and nothing is done. An unknown
// command shows itself by getting the help of the group above it.
func wantCommand(t *testing.T, page string, words []string) {
	t.Helper()
	if i := slices.Index(words, "--pack"); i >= 0 && i+1 < len(words) {
		words[i+1] = top + "/content/starter/en" // a pack is opened even for help
	}
	output, err := exec.CommandContext(t.Context(), "ficheall", append(words, "--help")...).CombinedOutput()
	if err != nil {
		t.Errorf("%s shows ficheall %v: %v: %s", page, words, err, output)
	}
	group := usageOfGroup.FindStringSubmatch(string(output))
	if group == nil || words[0] == "help" {
		return
	}
	rest := words[len(strings.Fields(group[1])):]
	if len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
		t.Errorf("%s shows ficheall %v, but there is no command %s", page, words, rest[0])
	}
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manual(t) {
		for _, match := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if text := readPage(t, target); match[2] != "" && !hasAnchor(text, match[2]) {
				t.Errorf("%s links to %s, which has no #%s", page, target, match[2])
			}
		}
	}
}

func hasAnchor(page, anchor string) bool {
	slug := strings.NewReplacer(" ", "-", "`", "", "'", "", ",", "", "?", "")
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		if slug.Replace(strings.ToLower(match[1])) == anchor {
			return true
		}
	}
	return false
}
