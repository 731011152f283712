package server

import (
	"fmt"
	"strconv"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/library"
)

// pageFaults lists what someone with a small screen or a screen reader would meet.
const pageFaults = `[
	document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
	document.querySelector("#leave") && document.querySelector("#language").offsetTop >= document.querySelector(".bar > *").offsetHeight && "a bar of two rows",
	document.querySelectorAll("h1").length != 1 && "not one h1",
	(window.edition ? document.body : document).querySelector("[style]:not(html, #stage), script:not([src]), style") && "inline style or script",
	...[...document.querySelectorAll("input:not([type=hidden]), select, textarea")].map(e => !e.labels.length && !e.ariaLabel && "no label: " + e.name),
	...[...document.querySelectorAll("a, button:not([hidden])")].map(e => !e.textContent.trim() && !e.ariaLabel && "no name: " + e.outerHTML),
	...[...document.querySelectorAll("[id]")].map(e => document.getElementById(e.id) != e && "two of " + e.id),
].filter(Boolean)`

// shownPath is the path of the page, which the offline edition keeps in the fragment.
const shownPath = `window.edition ? location.hash.split("?")[0] : location.pathname`

// inspect looks for faults in a page, in each language, on the narrowest screen that WCAG asks for.
func inspect(t *testing.T, b *browser.Tab, name, url string) {
	t.Helper()
	look := func() (language, path string) {
		t.Helper()
		language = browser.Value[string](b, "document.documentElement.lang")
		if faults := browser.Value[[]string](b, pageFaults); len(faults) > 0 {
			t.Errorf("%s in %s: %q", name, language, faults)
		}
		b.Photograph(name + "-" + language)
		return language, browser.Value[string](b, shownPath)
	}
	b.Resize(browser.Screen{Name: "narrowest", Width: 320, Height: 600})
	b.Open(url)
	first, path := look()
	b.Tap("#language button")
	b.Until(fmt.Sprintf("document.documentElement.lang != %q", first))
	if _, after := look(); after != path {
		t.Errorf("changing language led from %s to %s", path, after)
	}
}

func (r *rig) inspect(name, path string) {
	r.t.Helper()
	inspect(r.t, r.Tab, name, r.address(path))
}

func TestPupilPagesFitASmallScreenInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(pupilPagesOnASmallScreen))
}

func pupilPagesOnASmallScreen(r *rig) {
	r.inspect("pupil-join", "/")
	r.setWork("lesson", "caiseal", "lesson", "ridire")
	r.join("Róisín Ní Mhaoldomhnaigh")
	for name, path := range map[string]string{
		"home": "/", "course": "/course", "progress": "/progress", "practice": "/practice", "glossary": "/glossary", "daily": "/daily/2",
		"end": "/lesson/caiseal/end", "lost": "/nowhere",
		"more": "/more", "games": "/games", "choose-game": "/games/choose", "mini-games": "/games/mini",
		"game": "/games/start?with=salmon&side=black&coach=true&clock=10-5",
	} {
		r.inspect("pupil-"+name, path)
	}
	for i, step := range library.New(testPack(r.t)).Lesson("gach-cineál").Steps {
		r.inspect(fmt.Sprintf("step-%02d-%s", i+1, step.Kind), kinds+"?at="+strconv.Itoa(i+1))
	}
}

func TestWhiteboardPagesFitASmallScreenInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(whiteboardPagesOnASmallScreen))
}

func whiteboardPagesOnASmallScreen(r *rig) {
	r.admitTeacher()
	paths := map[string]string{
		"menu": "", "week": "/plan/2", "lesson": "/lesson/ridire?at=1", "daily": "/daily/1", "free": "/free", "puzzles": "/puzzles?id=m9",
	}
	if r.school() != nil {
		paths["join"] = "/join"
	}
	for name, path := range paths {
		r.inspect("whiteboard-"+name, "/whiteboard"+path)
	}
}
