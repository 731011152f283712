package server

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// laterFeature is something that Safari 15.0 lacks on an iPad, by MDN's compatibility data.
type laterFeature struct {
	// pattern finds it, and fallback, if there is one, a line in which it does no harm.
	pattern, fallback string
}

// laterFeatures are listed by the ending of the files that might use them.
var laterFeatures = map[string][]laterFeature{
	".css": {
		// A rule with an unknown selector is dropped whole, so it must have no other, and only refine what is there.
		{pattern: `:focus-visible`, fallback: `^:focus:not\(:focus-visible\) \{ outline: none; \}$`},
		{pattern: `:has\(`, fallback: `^[^,]*\{ (max-width: \w+|position: static|background: none; color: [^;]+); \}$`},
		{pattern: `:(modal|popover-open|user-invalid|user-valid|open|dir)\b|::backdrop|:nth-[a-z-]+\([^)]* of `},
		{pattern: `\d([dsl]v(h|w|min|max)|cq(w|h|i|b)|r?lh)\b`},
		{pattern: `@(container|layer|property|scope|starting-style)\b|@media[^{]*([<>]|\bor\b)`},
		{pattern: `&|\{[^}@]*\{`},
		{pattern: `\b(color-mix|oklch|oklab|light-dark|round|mod)\(|\bsubgrid\b`},
		{pattern: `\b(overscroll-behavior|scroll-behavior|scrollbar-[a-z]+|text-wrap|container-type|content-visibility|contain|field-sizing)\s*:`},
		{pattern: `overflow(-[xy])?: clip|flex-basis: [a-z-]*content`},
		{pattern: `(justify-content|align-(items|self|content)): (start|end|left|right)\b`},
		{pattern: `[ {;]user-select:`, fallback: `-webkit-user-select:`},
		{pattern: `[ {;]appearance:`, fallback: `-webkit-appearance:`},
		{pattern: `[ {;]text-size-adjust:`, fallback: `-webkit-text-size-adjust:`},
		{pattern: `[ {;]backdrop-filter:`, fallback: `-webkit-backdrop-filter:`},
		{pattern: `[ {;]mask(-image)?:`, fallback: `-webkit-mask`},
		{pattern: `[ {;]hyphens:`, fallback: `-webkit-hyphens:`},
	},
	".js": {
		{pattern: `\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|groupBy|fromAsync|withResolvers|union|intersection)\(`},
		{pattern: `\b(hasOwn|structuredClone|BroadcastChannel|requestIdleCallback|randomUUID|reportError|startViewTransition)\b`},
		{pattern: `\.(requestSubmit|submitter|showModal|showPopover|checkVisibility|inert|canParse|locks)\b|AbortSignal\.(timeout|any)`},
		{pattern: `\(\?<[=!]|\bstatic \{|:has\(|:focus-visible|"scrollend"`},
	},
	".html": {
		{pattern: `<(dialog|search)\b|<details[^>]* name=|type="importmap"|loading="lazy"`},
		{pattern: `<[^>]* (inert|popover|popovertarget)[ =>]`},
	},
}

var comments = regexp.MustCompile(`(?s)/\*.*?\*/|(?m:(^| )// [^\n]*)`)

// laterLines returns the lines of a file that Safari 15.0 would not understand.
func laterLines(name, text string) (lines []string) {
	text = comments.ReplaceAllString(text, "")
	for _, feature := range laterFeatures[path.Ext(name)] {
		uses, isHarmless := regexp.MustCompile(feature.pattern), regexp.MustCompile(feature.fallback)
		for line := range strings.SplitSeq(text, "\n") {
			line = strings.TrimSpace(line)
			if uses.MatchString(" "+line) && (feature.fallback == "" || !isHarmless.MatchString(line)) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func TestPagesKeepToSafari15(t *testing.T) {
	ui := os.DirFS("..")
	for _, pattern := range []string{"*/static/*", "*/templates/*", "shell/*/*.js"} {
		names, err := fs.Glob(ui, pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("nothing matches %s (%v)", pattern, err)
		}
		for _, name := range names {
			text, err := fs.ReadFile(ui, name)
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range laterLines(name, string(text)) {
				t.Errorf("%s needs a later Safari than 15.0: %s", name, line)
			}
		}
	}
}

func TestLaterFeaturesAreNoticed(t *testing.T) {
	for line, name := range map[string]string{
		"a:hover, a:focus-visible { color: red; }": "a.css",
		"form:has(input) p { display: block; }":    "a.css",
		"main { height: 100dvh; }":                 "a.css",
		"user-select: none;":                       "a.css",
		"a { b { color: red; } }":                  "a.css",
		"const last = frames.at(-1);":              "a.js",
		"/(?<!a)b/.test(text);":                    "a.js",
		"<main inert>":                             "a.html",
	} {
		if len(laterLines(name, line)) == 0 {
			t.Errorf("%s passed", line)
		}
	}
}

// Safari sends Sec-Fetch-Site only from 16.4.
func TestOriginAloneTellsOwnPagesFromOthers(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	d := s.deviceOf(s.newPupil("Aoife"))
	for origin, want := range map[string]int{s.URL(): http.StatusOK, "http://127.0.0.1:1": http.StatusForbidden} {
		step := d.get(starsStep)
		request := d.form(step.path, "turn", step.turn(), "do", "hint")
		request.Header.Set("Origin", origin)
		d.send(request).wants(t, want)
	}
}
