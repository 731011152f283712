package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers go from the top down. A package imports only from the layers below its own.
var layers = [][]string{
	{"cmd/ficheall", "internal/dev/bench", "internal/author/generate/bank", "internal/dev/release"},
	{"internal/ui/cli"},
	{"internal/ui/line", "internal/ui/tui", "internal/ui/server"},
	{"internal/ui/sheet", "internal/author/check", "internal/author/generate", "internal/author/importer", "internal/author/proofread", "internal/school/classroom"},
	{"internal/ui/term", "internal/learn/study", "internal/school/classlist", "internal/ui/pieces"},
	{"internal/learn/present"},
	{"internal/store/sqlite"},
	{"internal/learn/progress"},
	{"internal/learn/library", "internal/author/packdir", "internal/dev/bench/samples"},
	{"internal/learn/exercise", "locales", "content"},
	{"internal/chess/engine", "lessons"},
	{"puzzles"},
	{"internal/tomlfile", "rules/pgn"},
	{"rules", "internal/textfile", "internal/dev/testenv", "internal/ui/ballast", "internal/ui/markdown"},
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, strings.TrimPrefix(path, "ficheall/")) })
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	var problems strings.Builder
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, problems.String())
	}
	return string(output)
}

func TestImportsRunOneWay(t *testing.T) {
	for line := range strings.Lines(goCommand(t, nil, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "ficheall/...")) {
		paths := strings.Fields(line)
		own := layerOf(paths[0])
		if own < 0 {
			t.Errorf("%s is in no layer", paths[0])
		}
		for _, imported := range paths[1:] {
			isOurs, isStandard := strings.HasPrefix(imported, "ficheall/"), !strings.Contains(imported, ".")
			if isOurs && layerOf(imported) <= own {
				t.Errorf("%s imports %s", paths[0], imported)
			}
			if strings.HasPrefix(paths[0], "ficheall/rules") && (!isStandard || isOurs && imported != "ficheall/rules") {
				t.Errorf("%s must need only the standard library, but imports %s", paths[0], imported)
			}
		}
	}
}

func TestPresentBuildsForTheBrowser(t *testing.T) {
	goCommand(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "ficheall/internal/learn/present")
}
