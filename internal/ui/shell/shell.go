// Package shell holds the scripts that show the offline edition's pages in a browser.
//
// The page that runs [Script] does so at the end of its body, and must have:
//
//   - window.edition, with program(onProgress), packs() and worker(). Each is called again if the
//     worker has to be restarted. onProgress takes a share from 0 to 1.
//   - a loading screen as its body, with a <progress> inside #loading, and the hidden notices
//     #unsupported and #failed. The shell hides #loading when it shows either. A button #again starts afresh.
//   - data-loading on each element of its head that is only for that screen, such as its style.
//   - a content security policy that includes [Policy].
package shell

import (
	"embed"
	"io/fs"
	"strings"
)

// Policy is what the shell needs of a content security policy, by directive.
// Safari 15 also needs 'unsafe-eval', which main/policy.js takes away again in other browsers.
var Policy = map[string]string{
	"script-src": "blob: 'wasm-unsafe-eval'",
	"worker-src": "blob:",
	"child-src":  "blob:",
	"style-src":  "blob:",
	"img-src":    "blob:",
}

//go:embed main worker
var files embed.FS

// Script runs on the main thread. It has no "</script", so it may stand in a page.
func Script() string {
	return "(() => {\n" + joined("main/*.js") + "start();\n})();\n"
}

// Worker is the worker's script, to follow Go's own wasm_exec.js.
func Worker() string { return joined("worker/*.js") }

func joined(pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(files, pattern) // the pattern is sound
	for _, name := range names {
		text, _ := files.ReadFile(name) // it has just been listed
		all.Write(text)
	}
	return all.String()
}
