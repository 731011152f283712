package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
)

// groups go from the top down. A package imports only from its own group and those below it.
var groups = [][]string{
	{"cmd/", "internal/dev/bench", "internal/dev/release", "internal/dev/audit", "internal/dev/digests", "internal/dev/parity", "internal/dev/site", "internal/dev/site/sitetest", "internal/dev/checkout", "internal/author/generate/bank"},
	{"internal/store/"},
	{"internal/ui/"},
	{"internal/author/", "internal/dev/bench/samples"},
	{"internal/school/"},
	{"internal/learn/"},
	{"internal/chess/"},
	{"lessons", "locales", "content"},
	{"puzzles"},
	{"internal/tomlfile", "internal/digest", "rules/pgn", "internal/dev/stockfish"},
	{"rules", "internal/alphabet", "internal/textfile", "internal/textlimit", "internal/deadline", "internal/draft", "internal/disk", "internal/zone", "internal/dev/testenv", "internal/dev/expect", "internal/dev/browser"},
}

// groupOf prefers a package's own entry to that of its folder, and is -1 if it has neither.
func groupOf(path string) int {
	path = strings.TrimPrefix(path, "ficheall/")
	if own := slices.IndexFunc(groups, func(group []string) bool { return slices.Contains(group, path) }); own >= 0 {
		return own
	}
	return slices.IndexFunc(groups, func(group []string) bool {
		return slices.ContainsFunc(group, func(folder string) bool { return strings.HasSuffix(folder, "/") && strings.HasPrefix(path, folder) })
	})
}

// keptTypes are all that a store may import of the program: the types that it keeps, and the means to write a file.
var keptTypes = []string{
	"internal/school/roster", "internal/learn/profile", "internal/learn/progress", "internal/learn/assignment", "internal/learn/export",
	"internal/learn/storage", "internal/chess/game", "internal/chess/engine", "internal/chess/puzzlekind", "internal/textfile", "rules",
	"internal/draft", "internal/disk", "internal/alphabet", "internal/school/scorebook",
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	var problems strings.Builder
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s%s", args, err, output, problems.String())
	}
	return string(output)
}

func TestImportsRunOneWay(t *testing.T) {
	for line := range strings.Lines(goCommand(t, nil, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "ficheall/...")) {
		paths := strings.Fields(line)
		if groupOf(paths[0]) < 0 {
			t.Errorf("%s is in no group", paths[0])
		}
		for _, imported := range paths[1:] {
			if why := whyNot(paths[0], imported); why != "" {
				t.Errorf("%s imports %s, but %s", paths[0], imported, why)
			}
		}
	}
}

func whyNot(importer, imported string) string {
	ours, isOurs := strings.CutPrefix(imported, "ficheall/")
	isStore := strings.HasPrefix(importer, "ficheall/internal/store/") && !strings.HasSuffix(importer, "/storetest")
	switch {
	case strings.HasPrefix(importer, "ficheall/rules") && (strings.Contains(imported, ".") || isOurs && ours != "rules"):
		return "the rules need only the standard library"
	case isOurs && groupOf(imported) < groupOf(importer):
		return "that is in a group above its own"
	case importer == "ficheall/internal/store/memory" && ours == "internal/store/browser":
		return "" // it is that store, with no browser under it
	case isOurs && isStore && !slices.Contains(keptTypes, ours):
		return "a store imports only the types that it keeps"
	}
	return ""
}

// forTheBrowser has -trimpath, as the offline edition does, so that they share what is compiled.
var forTheBrowser = []string{"GOOS=js", "GOARCH=wasm", "GOFLAGS=-trimpath"}

func TestTheLearnersSideBuildsForTheBrowser(t *testing.T) {
	packages := []string{"ficheall/internal/chess/...", "ficheall/internal/learn/...", "ficheall/internal/store/memory", "ficheall/internal/ui/offline"}
	goCommand(t, forTheBrowser, append([]string{"build"}, packages...)...)
	for _, needed := range strings.Fields(goCommand(t, forTheBrowser, append([]string{"list", "-deps"}, packages...)...)) {
		if needed == "net/http" || needed == "database/sql" {
			t.Errorf("they need %s", needed)
		}
	}
}

func TestWhatDiffersInABrowserWorksUnderNode(t *testing.T) {
	testenv.Program(t, "node")
	runner := filepath.Join(strings.TrimSpace(goCommand(t, nil, "env", "GOROOT")), "lib", "wasm", "go_js_wasm_exec")
	// A search that overran would also keep the test's own timeout from firing, so the go command ends it.
	goCommand(t, forTheBrowser, "test", "-exec", runner, "-timeout", "1m", "ficheall/internal/deadline", "ficheall/internal/alphabet", "ficheall/internal/zone")
}
