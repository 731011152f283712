package server

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// pageFaults lists what someone with a small screen or a screen reader would meet.
const pageFaults = `[
	document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
	document.querySelectorAll("h1").length != 1 && "not one h1",
	document.querySelector("[style], script:not([src]), style") && "inline style or script",
	...[...document.querySelectorAll("input:not([type=hidden]), select, textarea")].map(e => !e.labels.length && !e.ariaLabel && "no label: " + e.name),
	...[...document.querySelectorAll("a, button:not([hidden])")].map(e => !e.textContent.trim() && !e.ariaLabel && "no name: " + e.outerHTML),
	...[...document.querySelectorAll("[id]")].map(e => document.getElementById(e.id) != e && "two of " + e.id),
].filter(Boolean)`

// inspect looks for faults in a page, in each language, on the narrowest screen that WCAG asks for.
func (b *browser) inspect(name, url string) {
	b.t.Helper()
	for _, language := range []string{"ga", "en"} {
		b.resize(screen{"narrowest", 320, 600})
		b.open(url)
		if faults := result(b, chromedp.Evaluate[[]string](pageFaults)); len(faults) > 0 {
			b.t.Errorf("%s in %s: %q", name, language, faults)
		}
		b.photograph(name + "-" + language)
		b.click("#language button")
		b.until(fmt.Sprintf("document.documentElement.lang != %q", language))
	}
}

func TestPupilPagesFitASmallScreenInChromium(t *testing.T) {
	s, b := newSchool(t, withTestPack(t)), newBrowser(t)
	b.inspect("pupil-join", s.URL())
	pupil := s.newPupil("Róisín Ní Mhaoldomhnaigh")
	s.teacherDevice().post(firstClass+"/work", "lesson", "caiseal", "lesson", "ridire")
	b.joinAs(s, pupil)
	for name, path := range map[string]string{
		"home": "/", "course": "/course", "practice": "/practice", "glossary": "/glossary", "daily": "/daily/2",
		"end": "/lesson/caiseal/end", "lost": "/nowhere",
	} {
		b.inspect("pupil-"+name, s.URL()+path)
	}
	for i, step := range s.library.Lesson("gach-cineál").Steps {
		b.inspect(fmt.Sprintf("step-%02d-%s", i+1, step.Kind), s.URL()+kinds+"?at="+strconv.Itoa(i+1))
	}
}

func TestWhiteboardPagesFitASmallScreenInChromium(t *testing.T) {
	s, b := newSchool(t), newBrowser(t)
	b.open(s.TeacherURL())
	for name, path := range map[string]string{"menu": "", "join": "/join", "lesson": "/lesson/ridire?at=1", "daily": "/daily/1", "free": "/free"} {
		b.inspect("whiteboard-"+name, s.URL()+"/whiteboard"+path)
	}
}
