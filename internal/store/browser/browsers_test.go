//go:build offline && !js

package browser

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	driver "ficheall/internal/dev/browser"

	"ficheall/internal/dev/expect"
)

// runnerFolder has a page that runs this package's tests as WebAssembly, under two names.
func runnerFolder(t testing.TB) string {
	t.Helper()
	folder := t.TempDir()
	binary := filepath.Join(folder, "test.wasm")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-trimpath", "-vet=off", "-tags", "offline", "-ldflags", "-s -w", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	root := strings.TrimSpace(string(expect.Must(exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output())))
	support := expect.Must(json.Marshal(string(expect.Must(os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))))))
	script := fmt.Appendf(nil, "const support = %s;\n%s", support, expect.Must(os.ReadFile("testdata/runner.js")))
	program := fmt.Appendf(nil, "const program = '%s';", base64.StdEncoding.EncodeToString(expect.Must(os.ReadFile(binary))))
	const page = `<!doctype html><meta charset=utf-8><body><script src="%srunner.js"></script>`
	expect.OK(t, os.Mkdir(filepath.Join(folder, "other"), 0o700))
	for name, data := range map[string][]byte{
		"runner.js": script, "program.js": program, firstCopy: fmt.Appendf(nil, page, ""), secondCopy: fmt.Appendf(nil, page, "../"),
	} {
		expect.OK(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	return folder
}

const firstCopy, secondCopy = "/first.html", "/other/renamed.html"

func start(tab *driver.Tab, args ...string) {
	tab.Run(fmt.Sprintf("run(%s)", expect.Must(json.Marshal(args))))
}

// finish returns what the tests printed.
func finish(t testing.TB, tab *driver.Tab) string {
	t.Helper()
	tab.Until("window.result")
	result := driver.Value[struct {
		Status int
		Output string
	}](tab, "result")
	if result.Status != 0 || strings.Contains(result.Output, "no tests to run") {
		t.Fatal(result.Output)
	}
	return result.Output
}

func serve(t testing.TB, folder string) (address string) {
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(server.Close)
	return server.URL
}

func TestInBrowsers(t *testing.T) {
	folder := runnerFolder(t)
	for form, address := range map[string]string{"site": serve(t, folder), "file": "file://" + folder} {
		for _, engine := range []driver.Engine{driver.Chromium, driver.WebKit} {
			t.Run(form+"/"+string(engine), func(t *testing.T) {
				first := driver.New(t, engine)
				first.Open(address + firstCopy)
				start(first, "-test.run=^TestIndexedDBKeeps")
				finish(t, first)
				start(first, "-test.run=^TestIndexedDB", "-test.skip=^TestIndexedDBKeeps")
				finish(t, first)

				second := first.NewTab()
				second.Open(address + secondCopy)
				start(first, "-test.run=^TestOneOfTwoTabs")
				start(second, "-test.run=^TestOneOfTwoTabs")
				finish(t, first)
				finish(t, second)

				first.Reload()
				start(first, "-test.run=^TestAfterTwoTabs")
				finish(t, first)
			})
		}
	}
}

// BenchmarkInBrowsers prints the figures of the other benchmarks, on IndexedDB.
func BenchmarkInBrowsers(b *testing.B) {
	address := serve(b, runnerFolder(b))
	for _, engine := range []driver.Engine{driver.Chromium, driver.WebKit} {
		b.Run(string(engine), func(b *testing.B) {
			tab := driver.New(b, engine)
			tab.Open(address + firstCopy)
			for range classSize / childrenAtOnce {
				start(tab, "-test.run=^TestSomeChildrenHaveAYear")
				finish(b, tab)
			}
			start(tab, "-test.run=^$", "-test.bench=IndexedDB", "-test.benchtime=20x")
			fmt.Print(finish(b, tab))
		})
	}
}
