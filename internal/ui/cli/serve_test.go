package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/store/sqlite"
)

var stores = Stores{
	Folder: sqlite.Folder,
	Open: func(folder string) (Database, error) {
		folder, err := sqlite.Folder(folder)
		return sqlite.Open(folder), err
	},
	NewScratch: func() study.Store { return &memory.Store{} },
}

func TestServeRefusesWhatItCannotListenOn(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	damaged := t.TempDir()
	if err := os.WriteFile(filepath.Join(damaged, sqlite.FileName), []byte(strings.Repeat("not a database ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ address, data, want string }{
		{taken.Addr().String(), t.TempDir(), "is already in use"},
		{"8064", t.TempDir(), `The address "8064" is not right`},
		{"192.0.2.7:8064", t.TempDir(), "add `--lan`"},
		{"127.0.0.1:0", damaged, "is damaged"},
	} {
		var out, problems strings.Builder
		status := Main([]string{"serve", "--lang", "en", "--addr", c.address, "--data", c.data}, nil, &out, &problems, stores)
		if status != statusTrouble || out.Len() > 0 || !strings.Contains(problems.String(), c.want) {
			t.Errorf("%s: status %d, %q and %q; want %q", c.address, status, out.String(), problems.String(), c.want)
		}
	}
}

func TestServePrintsTheTeachersLinkAndStops(t *testing.T) {
	screen, out := io.Pipe()
	a := &shell{out: out, errOut: io.Discard}
	data := &dataFolder{operands: operands{a}, stores: stores}
	defer data.putAway()
	args := []string{"freastail", "--addr", "127.0.0.1:0", "--data", t.TempDir()}
	if err := a.prepare(args, stores); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	go func() { _ = out.CloseWithError(execute(ctx, data, args)) }()

	var link, last string
	jar, _ := cookiejar.New(nil)
	browser, lines := &http.Client{Jar: jar}, bufio.NewScanner(screen)
	for lines.Scan() {
		last = strings.TrimSpace(lines.Text())
		if strings.Contains(last, "key=") {
			link = last
			response, err := browser.Get(link)
			if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
				t.Fatalf("the teacher's link gives %v, %v", response, err)
			}
			interrupt()
		}
	}
	if lines.Err() != nil || link == "" || last != "Tá an seomra ranga dúnta." {
		t.Fatalf("the link is %q and the last line %q (%v)", link, last, lines.Err())
	}
	if response, err := browser.Get(link); err == nil {
		t.Errorf("it still answers: %s (%v)", response.Status, response.Body.Close())
	}
}
