package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/checkout"
	"ficheall/internal/dev/testenv"
)

func TestTheScriptGivesTheSameVerdictsInWebAssembly(t *testing.T) {
	inBrowser := underNode(t)
	native, err := play(seed)
	if err != nil {
		t.Fatal(err)
	}
	if where := firstDifference(native, inBrowser); where != "" {
		t.Error(where)
	}
	for _, part := range []string{"step: tree", "puzzle: m3", "puzzle: t", "drill:", "game:", "review:", "moment:", "illegal:", "wrong:", "solved:", "hinted:", "judged"} {
		if !strings.Contains(native, "\n"+part) {
			t.Errorf("the script has no %q", part)
		}
	}
}

func TestADifferenceIsFoundAndNamed(t *testing.T) {
	const native = "# An Ridire\n> b1c3\nsolved: well-done\n"
	for _, other := range []string{"# An Ridire\n> b1c3\nwrong: poor-move\n", "# An Ridire\n> b1c3\n", native + "more\n"} {
		if where := firstDifference(native, other); !strings.Contains(where, "An Ridire") {
			t.Errorf("%q gave %q", other, where)
		}
	}
}

// underNode builds the script as the offline edition is built, and returns its transcript.
func underNode(t *testing.T) string {
	node := testenv.Program(t, "node")
	source, err := checkout.Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	wasm, err := source.BuildForBrowsers(t.Context(), "./internal/dev/parity")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "parity.wasm")
	if err := os.WriteFile(path, wasm, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), node, filepath.Join(source.GoRoot, "lib", "wasm", "wasm_exec_node.js"), path)
	// WebAssembly has little room for an environment.
	cmd.Env, cmd.Stderr = []string{}, t.Output()
	transcript, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(transcript)
}

// firstDifference is "" if there is none.
func firstDifference(native, inBrowser string) string {
	const end = "(the end)"
	want, got := append(strings.Split(native, "\n"), end), append(strings.Split(inBrowser, "\n"), end)
	var heading string
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			return fmt.Sprintf("line %d, under %s\nnative:      %s\nWebAssembly: %s", i+1, cmp.Or(heading, "no heading"), want[i], got[i])
		}
		if strings.HasPrefix(want[i], "#") {
			heading = want[i]
		}
	}
	return ""
}
