package shell

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheScriptCanStandInAPage(t *testing.T) {
	script := strings.ToLower(Script())
	for _, ending := range []string{"</script", "<!--"} {
		if strings.Contains(script, ending) {
			t.Errorf("the script has %s", ending)
		}
	}
}

// unshared are the things that would outlive a page, or lead out of the edition, where all pages share a document.
var unshared = regexp.MustCompile(`(^|[^.\w])(fetch\(|location\.|history\.|EventSource|XMLHttpRequest|\w+Observer\()` +
	`|(window|document)\.(addEventListener|setTimeout|setInterval|on[a-z]+ =)|\.submit\(\)|DOMContentLoaded|^class `)

// classroomOnly are scripts that the shell never runs.
var classroomOnly = []string{"host.js", "live.js"}

// harmless are lines that do no harm in the edition.
var harmless = []string{
	"if (event.persisted) location.reload();",       // the whole tab has come back
	`addEventListener("DOMContentLoaded", renew);`,  // the shell runs a script at that very moment
	"const response = await fetch(location.href, {", // only a classroom has an address to join
}

func TestThePagesScriptsKeepToWhatTheShellSupplies(t *testing.T) {
	ui := os.DirFS("..")
	names, _ := fs.Glob(ui, "*/static/*.js") // the pattern is sound
	names = slices.DeleteFunc(names, func(name string) bool {
		return strings.HasPrefix(name, "server/") || slices.Contains(classroomOnly, path.Base(name))
	})
	if len(names) == 0 {
		t.Fatal("there are no scripts")
	}
	for _, name := range names {
		text, err := fs.ReadFile(ui, name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			code, _, _ := strings.Cut(line, "// ")
			isHarmless := slices.ContainsFunc(harmless, func(known string) bool { return strings.Contains(code, known) })
			if unshared.MatchString(code) && !isHarmless {
				t.Errorf("%s would not work in the offline edition: %s", name, strings.TrimSpace(code))
			}
		}
	}
}
