//go:build offline

package server

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site/sitetest"
	"ficheall/internal/dev/testenv"
)

const longName = "Róisín Ní Mhaoldomhnaigh"

// lookAt checks a page as it stands.
func lookAt(t *testing.T, b *browser.Tab, name string) {
	t.Helper()
	if faults := browser.Value[[]string](b, pageFaults); len(faults) > 0 {
		t.Errorf("%s: %q", name, faults)
	}
	b.Photograph("homework-" + name)
}

func makeLinkIn(t *testing.T, b *browser.Tab, s *school, site string) string {
	t.Helper()
	b.Open(s.TeacherURL())
	b.Open(s.URL() + "/teacher/class/1/work")
	b.Tap("#to-homework")
	b.Until(`document.getElementById("give-out") && document.readyState == "complete"`)
	lookAt(t, b, "teacher")
	b.TabTo("#site")
	b.Press(site + browser.KeyEnter)
	b.Tap("#copy")
	b.See("#copied")
	return browser.Value[string](b, `document.getElementById("link").value`)
}

func giveName(b *browser.Tab) {
	b.Write("#name", "Róisín")
	b.Tap("#join")
}

// doHomework starts where the child is asked whose it is, and ends on the page of handing in.
func doHomework(t *testing.T, b *browser.Tab, code string) {
	t.Helper()
	b.Read("An caiseal sa bhaile")
	lookAt(t, b, "whose")
	b.Tap("#mine")
	b.See(".folder")
	lookAt(t, b, "to-do")
	b.Tap(".folder .tile")
	b.TapAll("c2", "d3")
	b.Hear("Ní féidir")
	b.Settle()
	b.TapAll("c2", "c7")
	b.Tap("#next")
	b.See(".end")
	lookAt(t, b, "end")
	b.Tap("#work-list")
	b.See(".folder")
	b.Tap("#home")
	b.See("#homework.set-work")
	lookAt(t, b, "home")
	b.Tap("#homework a")
	b.See(".hand-in.primary")
	lookAt(t, b, "done")
	b.Tap(".hand-in")
	b.See("#code")
	lookAt(t, b, "code")
	b.Write("#code", code)
	b.Tap("#use-code")
	b.See("#typed")
	lookAt(t, b, "check")
	b.Tap("#same")
	b.See("#not-sent")
	lookAt(t, b, "hand-in")
}

func seeCredited(t *testing.T, b *browser.Tab, s *school) {
	t.Helper()
	b.See("#credited")
	lookAt(t, b, "receipts")
	b.Tap("#to-report")
	b.Read("An Caiseal")
	if inputs, stars := s.inputsOf(s.classPupils()[0]); inputs != 2 || stars == 0 {
		t.Errorf("%d inputs and %d stars were credited", inputs, stars)
	}
}

func TestHomeworkByLinkAndFileInABrowser(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		s, _ := newHomeworkSchool(t, longName+"\nSeán Ó Sé")
		host := sitetest.Serve(t, homeworkPack())
		link := makeLinkIn(t, b, s, host.URL)
		lookAt(t, b, "link")

		b.Open(link)
		sitetest.AwaitPage(b)
		sitetest.AwaitOffline(b)
		host.Stop()
		giveName(b)
		doHomework(t, b, s.classPupils()[0].Code.String())
		saved := b.Download("#save")
		file := filepath.Join(t.TempDir(), saved.Name)
		noError(t, os.WriteFile(file, saved.Data, 0o600))

		b.Open(s.URL() + homeworkPage)
		b.Upload("#file", file)
		b.Tap("#take")
		seeCredited(t, b, s)
	})
}

func TestHomeworkByPastingAndDroppingInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s, _ := newHomeworkSchool(t, longName+"\nSeán Ó Sé")
		text := makeLinkIn(t, b, s, "")
		lookAt(t, b, "no-site")

		b.Open(sitetest.SingleFile(t, homeworkPack()))
		sitetest.AwaitPage(b)
		giveName(b)
		b.Tap("#homework a")
		b.Write("#link", text[:30])
		lookAt(t, b, "paste")
		b.Tap("#open-link")
		b.See("#problem")
		lookAt(t, b, "cut-off")
		b.Run(fmt.Sprintf(`document.getElementById("link").value = %q`, text))
		b.Tap("#open-link")
		doHomework(t, b, "KM47PX39")
		b.Run(`Object.defineProperty(navigator, "clipboard", { value: undefined });
			addEventListener("copy", ({ target: t }) => (window.copiedText = t.value.slice(t.selectionStart, t.selectionEnd)))`)
		b.Tap("#copy")
		b.See("#copied")
		lookAt(t, b, "copied")
		handIn := browser.Value[string](b, "copiedText")
		b.Tap("#language button")
		b.Read("Hand in your work")
		lookAt(t, b, "hand-in-en")
		b.Tap("#home")
		b.See("#handed-in")
		lookAt(t, b, "handed-in-en")

		b.Open(s.URL() + homeworkPage)
		b.Run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([%q], "Róisín.txt"));
			dataTransfer.items.add(new File(["madra"], "madra.jpg"));
			document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }))`, handIn))
		b.Read("madra.jpg")
		lookAt(t, b, "refusals")
		b.Run(`document.querySelector("#refused select").selectedIndex = 1`)
		b.Tap("#refused button")
		seeCredited(t, b, s)
	})
}

func TestTheSlipsOfAWeekCanBeScannedFromPaper(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s, teacher := newHomeworkSchool(t, longName+"\nSeán\nAoife\nTom")
		teacher.makeLink()
		teacher.post("/teacher/class/1/plan/23").wants(t, http.StatusOK) // its work has the longest names
		b.Open(s.TeacherURL())
		b.Open(s.URL() + homeworkPage)
		b.Tap("#make-link")
		b.See("#large")
		link := browser.Value[string](b, `document.getElementById("link").value`)
		b.Tap("#large")
		b.See(".large-qr")
		lookAt(t, b, "large")
		if read := readQR(t, b.Screenshot()); read != link {
			t.Errorf("the screen has %q, want %q", read, link)
		}
		b.Tap(".heading a")
		b.Tap("#slips")
		b.Until(`document.querySelector(".slips img")?.complete`)
		lookAt(t, b, "slips")
		if read := readQR(t, firstPageOf(t, b.Print())); read != strings.TrimSpace(strings.Repeat(link+"\n", 4)) {
			t.Errorf("the first page has %q, want four of %q", read, link)
		}
	})
}

// firstPageOf draws a PDF as coarsely as a poor printer would.
func firstPageOf(t *testing.T, pdf []byte) []byte {
	t.Helper()
	draw := exec.CommandContext(t.Context(), testenv.Program(t, "pdftoppm"), "-png", "-r", "150", "-singlefile", "-")
	draw.Stdin = bytes.NewReader(pdf)
	picture, err := draw.Output()
	noError(t, err)
	return picture
}
