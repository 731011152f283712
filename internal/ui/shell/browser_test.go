//go:build offline

package shell_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site"
	"ficheall/internal/dev/site/sitetest"
)

// The site in one engine and the file in the other keep this short.
func TestTheShellOfTheSite(t *testing.T) {
	browser.In(t, browser.WebKit, func(t *testing.T, b *browser.Tab) { tour(t, b, sitetest.Serve(t).URL) })
}

func TestTheShellOfTheSingleFile(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) { tour(t, b, sitetest.SingleFile(t)) })
}

// visitor is a tab that has the edition open.
type visitor struct {
	*browser.Tab
	t    *testing.T
	home string
}

func tour(t *testing.T, b *browser.Tab, home string) {
	v := visitor{b, t, home}
	v.arrives()
	v.Run(watchWorkers)
	v.playsALesson()
	v.goesBackAndForward()
	v.uploadsAGame()
	v.isAnsweredWhileItIsJudged()
	v.downloads()
	v.expect("the worker was never started again", "workers.size == 1")
	v.outlastsTheWorker()
	v.reloads()
	v.isHandedOver()
	v.isToldOfAFailure()
	v.cannotEval()
	v.isToldThatThereIsNoWebAssembly()
}

// watchWorkers gathers the workers that are spoken to, and counts the forms that they are sent.
const watchWorkers = `
	const post = Worker.prototype.postMessage;
	Object.assign(window, { workers: new Set(), forms: 0 });
	Worker.prototype.postMessage = function (message, ...rest) {
		workers.add(window.worker = this);
		if (message.request?.form !== undefined) window.forms++;
		post.call(this, message, ...rest);
	};`

func (v visitor) expect(what, condition string) {
	v.t.Helper()
	if !browser.Value[bool](v.Tab, "Boolean("+condition+")") {
		v.t.Fatalf("it is not so that %s, on a page that says:\n%s", what, v.Text("body"))
	}
}

func (v visitor) isAt(address string) {
	v.t.Helper()
	v.Until(`location.hash == "#` + address + `"`)
}

func (v visitor) arrives() {
	v.Open(v.home + "#/course")
	v.Write("#name", "Aoife"+browser.KeyEnter)
	v.isAt("/course")
	v.Tap(`#language button`)
	v.Until(`document.documentElement.lang == "en" && document.title.endsWith(" · Ficheall")`)
	v.expect("every link stays in the edition", `[...document.links].every((link) => link.getAttribute("href").startsWith("#"))`)
	v.TabTo(".skip")
	v.Press(browser.KeyEnter)
	v.Until(`document.activeElement.id == "main" && location.hash == "#/course"`)
}

const firstStars = "/lesson/caiseal?at=2"

func (v visitor) playsALesson() {
	// Each visit would add listeners if the last one's lived on.
	for range 3 {
		v.Open(v.home + "#/glossary")
		v.Open(v.home + "#/lesson/caiseal")
	}
	v.Run(`
		window.isStyled = null;
		addEventListener("staged", () => (isStyled ??= getComputedStyle(document.querySelector(".board")).position != "static"));`)
	v.Open(v.home + "#/glossary")
	v.expect("a page's globals go with it", "!window.Board")
	v.Open(v.home + "#/lesson/caiseal")
	v.expect("a page is styled before its scripts run", "window.isStyled")
	v.Run("window.forms = 0")
	v.GoOnTo(2)
	v.isAt(firstStars)
	v.expect("one tap sends one form", "window.forms == 1")
}

func (v visitor) goesBackAndForward() {
	v.Open(v.home + "#/glossary")
	v.Run(`scrollTo(0, 900); document.getElementById("home").click();`)
	v.See(".at-home")
	v.expect("a new page starts at the top", "scrollY == 0")
	v.Run("history.back()")
	v.Until(`location.hash == "#/glossary" && scrollY == 900`)
	v.Run("history.back()")
	v.See(`[data-step="2"]`)
	v.Run("history.go(2)")
	v.See(".at-home")

	v.Run(`window.forms = 0; const button = document.querySelector("#language button"); button.click(); button.click();`)
	v.Until(`document.documentElement.lang == "ga"`)
	v.expect("a form that is sent twice goes once", "window.forms == 1")
}

// longGame is Anderssen against Kieseritzky, which takes seconds to judge.
const longGame = `1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6 10. g4 Nf6
11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2 18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6
21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0`

func (v visitor) uploadsAGame() {
	file := filepath.Join(v.t.TempDir(), "cluiche.pgn")
	if err := os.WriteFile(file, []byte(longGame), 0o600); err != nil {
		v.t.Fatal(err)
	}
	v.Open(v.home + "#/whiteboard/pgn")
	v.Upload("#file", file)
	v.Tap("#show")
	v.See("#walk-last")
}

func (v visitor) isAnsweredWhileItIsJudged() {
	v.Run(`
		const review = document.querySelector('a[href^="#/whiteboard/review/"]').hash;
		const isWaiting = async () => Boolean((await host.fetch(review)).content.getElementById("judging"));
		isWaiting().then(isWaiting).then((is) => (window.wasWaiting = is));`)
	v.Until(`"wasWaiting" in window`)
	v.expect("requests are answered before the game has been judged", "wasWaiting")
}

func (v visitor) downloads() {
	v.Open(v.home + "#/save")
	saved := v.Download("#save-file")
	if !strings.Contains(saved.Name, "Aoife") || !strings.Contains(string(saved.Data), `"caiseal"`) {
		v.t.Errorf("saved %s:\n%s", saved.Name, saved.Data)
	}
	v.isAt("/save")
}

func (v visitor) outlastsTheWorker() {
	v.Open(v.home + "#" + firstStars)
	v.Run(`worker.dispatchEvent(new ErrorEvent("error", { message: "made to fail" }))`)
	v.Tap("#home")
	v.See(".at-home")
	v.Read("Aoife")
	v.expect("another worker was started", "workers.size == 2")
}

func (v visitor) reloads() {
	v.Open(v.home + "#/glossary")
	v.Run("scrollTo(0, 700)")
	v.Reload()
	v.Until(`location.hash == "#/glossary" && scrollY == 700`)
}

func (v visitor) isHandedOver() {
	other := v.NewTab()
	other.Open(v.home)
	other.Tap("#leave")
	other.Write("#name", "Cian"+browser.KeyEnter)
	other.See(".at-home")
	v.See(".at-home")
	v.Read("Cian")
}

func (v visitor) isToldOfAFailure() {
	v.Run(watchWorkers)
	v.Open(v.home + "#/course")
	v.Run(`edition.worker = async () => "throw new Error('made to fail')"; worker.dispatchEvent(new ErrorEvent("error"));`)
	v.Tap("#home")
	v.See("#failed:not([hidden])")
	v.Photograph("shell-failed")
	v.Tap("#again")
	v.See("main#main")
	v.isAt("/course")
}

func (v visitor) cannotEval() {
	v.AllowBreach()
	v.Run(`setTimeout(() => { try { window.evaluated = eval("true"); } catch { window.evaluated = false; } });`)
	v.Until(`"evaluated" in window`)
	v.expect("eval is forbidden", "!evaluated")
}

func (v visitor) isToldThatThereIsNoWebAssembly() {
	file := sitetest.Named(v.t, sitetest.Files(v.t), site.SingleName)
	file.Data = bytes.Replace(file.Data, []byte("<head>"), []byte("<head><script>delete window.WebAssembly</script>"), 1)
	v.Open(sitetest.Save(v.t, file))
	v.See("#unsupported:not([hidden])")
}
