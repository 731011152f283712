package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
)

// pressTab calls the completion function as bash does, with words split at "=" too.
const pressTab = `source <(ficheall completion bash)
compopt() { :; }
COMP_LINE=$1 COMP_POINT=${#1} COMP_TYPE=42
read -ra COMP_WORDS <<<"${1//=/ = }"
[[ $1 == *" " ]] && COMP_WORDS+=("")
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
__start_ficheall
echo "${COMPREPLY[*]}"`

func TestBashCompletes(t *testing.T) {
	bash, folder := testenv.Program(t, "bash"), t.TempDir()
	lesson := "format = 1\nid = \"zebra\"\ntitle.en = \"Z\"\n[[step]]\nkind = \"read\"\ntext.en = \"Z\"\n"
	if err := os.WriteFile(filepath.Join(folder, "z.toml"), []byte(lesson), 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"bil": "bileog", "shee": "sheet", "seicea": "seiceail", "class sho": "show", "help shee": "sheet", "--lang en bil": "bileog",
		"ceacht ridi": "ridire", "lesson en-": "en-passant", "sheet --lesson ridi": "ridire", "sheet --lesson=ridi": "ridire",
		"class set x --lesson ridi": "ridire", "--pack z.toml lesson z": "zebra",
		"--lang e": "en", "--letters ": "ga en", "sheet --diff": "--difficulty", "sheet --difficulty h": "hard", "--pack no-such": "",
	} {
		cmd := exec.CommandContext(t.Context(), bash, "--norc", "-c", pressTab, "bash", "ficheall "+typed)
		cmd.Dir, cmd.Env = folder, append(os.Environ(), "FICHEALL_LANG=", "FICHEALL_DATA="+folder)
		if output, err := cmd.CombinedOutput(); err != nil || strings.TrimSpace(string(output)) != want {
			t.Errorf("%q completes to %q, want %q (%v)", typed, output, want, err)
		}
	}
}
