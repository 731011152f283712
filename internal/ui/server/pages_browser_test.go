package server

import (
	"fmt"
	"strconv"
	"testing"

	"ficheall/internal/dev/browser"
)

// pageFaults lists what someone with a small screen or a screen reader would meet.
const pageFaults = `[
	document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
	document.querySelector("#leave") && document.querySelector("#language").offsetTop >= document.querySelector(".bar > *").offsetHeight && "a bar of two rows",
	document.querySelectorAll("h1").length != 1 && "not one h1",
	document.querySelector("[style]:not(html, #stage), script:not([src]), style") && "inline style or script",
	...[...document.querySelectorAll("input:not([type=hidden]), select, textarea")].map(e => !e.labels.length && !e.ariaLabel && "no label: " + e.name),
	...[...document.querySelectorAll("a, button:not([hidden])")].map(e => !e.textContent.trim() && !e.ariaLabel && "no name: " + e.outerHTML),
	...[...document.querySelectorAll("[id]")].map(e => document.getElementById(e.id) != e && "two of " + e.id),
].filter(Boolean)`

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
		return language, browser.Value[string](b, "location.pathname")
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

func TestPupilPagesFitASmallScreenInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t, withTestPack(t), (&testClock{}).set)
		inspect(t, b, "pupil-join", s.URL())
		pupil := s.newPupil("Róisín Ní Mhaoldomhnaigh")
		s.teacherDevice().post(firstClass+"/work", "lesson", "caiseal", "lesson", "ridire")
		s.join(b, pupil)
		for name, path := range map[string]string{
			"home": "/", "course": "/course", "progress": "/progress", "practice": "/practice", "glossary": "/glossary", "daily": "/daily/2",
			"end": "/lesson/caiseal/end", "lost": "/nowhere",
			"more": "/more", "games": "/games", "choose-game": "/games/choose", "mini-games": "/games/mini",
			"game": "/games/start?with=salmon&side=black&coach=true&clock=10-5",
		} {
			inspect(t, b, "pupil-"+name, s.URL()+path)
		}
		for i, step := range s.library.Lesson("gach-cineál").Steps {
			inspect(t, b, fmt.Sprintf("step-%02d-%s", i+1, step.Kind), s.URL()+kinds+"?at="+strconv.Itoa(i+1))
		}
	})
}

func TestWhiteboardPagesFitASmallScreenInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t, (&testClock{}).set)
		b.Open(s.TeacherURL())
		for name, path := range map[string]string{
			"menu": "", "week": "/plan/2", "join": "/join", "lesson": "/lesson/ridire?at=1", "daily": "/daily/1", "free": "/free", "puzzles": "/puzzles?id=m9",
		} {
			inspect(t, b, "whiteboard-"+name, s.URL()+"/whiteboard"+path)
		}
	})
}
