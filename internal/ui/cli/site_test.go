package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
)

// namingBuilder fails for two folders, and otherwise gives the names of its packs as the single file's.
var namingBuilder = SiteBuilder{
	Build: func(_ context.Context, folder string, packs []*library.Pack) (site, singleFile string, err error) {
		for _, pack := range packs {
			singleFile += "+" + pack.Name
		}
		return folder, singleFile, map[string]error{"taken": errors.ErrUnsupported, "locked": fs.ErrPermission}[folder]
	},
	Explain: func(_ present.Presenter, err error) string {
		if errors.Is(err, errors.ErrUnsupported) {
			return "the builder's words"
		}
		return ""
	},
}

func TestTheSiteCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("FICHEALL_LANG", "en")
	for name, text := range map[string]string{"good.toml": "format = 1\n[[message]]\nid = 'web.skip'\nga = 'Léim'\n", "bad.toml": "format = "} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"-o out --pack good.toml --pack good.toml", 0, "double-click: +good+good"},
		{"-o out --lang ga", 0, "Tá an suíomh gréasáin réidh"},
		{"--help", 0, "-o, --output DIR"},
		{"", statusTrouble, "The flag -o is needed.\nFor help: `go run ./cmd/ficheall-site --help`"},
		{"out", statusTrouble, "one thing too many"},
		{"-o out --pakc x", statusTrouble, "--pack"},
		{"-o out --lang fr", statusTrouble, `"fr"`},
		{"-o out --pack missing", statusTrouble, "missing: "},
		{"-o out --pack bad.toml", statusNo, "bad.toml"},
		{"-o taken", statusTrouble, "the builder's words"},
		{"-o locked", statusTrouble, "locked: "},
	} {
		var said strings.Builder
		if status := SiteMain(strings.Fields(c.args), &said, &said, namingBuilder); status != c.status || !strings.Contains(said.String(), c.want) {
			t.Errorf("%q: status %d: %s", c.args, status, &said)
		}
	}
}
