package server

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

func TestFromClassListToReportInChromium(t *testing.T) {
	s, teacher, child := newSchool(t, withTestPack(t)), newBrowser(t), newBrowser(t)
	list := filepath.Join(t.TempDir(), "liosta.csv")
	noError(t, os.WriteFile(list, []byte("Rang 4\r\nSloinne;Ainm;Aois\r\nN\xed Bhriain;Aoife;9\r\nO'Neill;Tom;10\r\n"), 0o600))
	teacher.open(s.TeacherURL())
	teacher.write("#class", "Rang 4")
	teacher.do(chromedp.SetUploadFiles("#file", []string{list}))
	teacher.read("liosta.csv")
	teacher.click("#enrol")
	teacher.read("Línte a fágadh ar lár: 2")
	teacher.click("#confirm")
	teacher.read("Daltaí nua: 2.")
	teacher.click("#cards")
	teacher.see(".login-cards")
	if who := teacher.text(".login-cards .who"); who != "Aoife Ní Bhriain" {
		t.Fatalf("the first card is for %q", who)
	}
	code := teacher.text(".login-cards .card-code")
	teacher.click(`.tabs [href$="/work"]`)
	teacher.click(`[name="lesson"][value="gach-cineál"]`)
	teacher.click("#set")
	teacher.read("Déanta: 0 as 2")
	teacher.click(`.tabs [href$="/live"]`)
	teacher.read("Níl aon duine i bponc.")

	child.open(s.URL())
	child.write("#code", strings.ToLower(code)+"\r")
	child.read("Aoife Ní Bhriain")
	child.click(`a[href="` + kinds + `"]`)
	child.read("Seo é an caiseal.")
	child.goOnTo(2)
	child.tapAll("a1", "b2", "a1", "c3", "a1", "d4")
	child.hear("líne dhíreach")

	teacher.hear("I bponc anois: Aoife Ní Bhriain")
	teacher.click(`.tabs [href$="/report"]`)
	teacher.see(`[data-lesson="caiseal"]`)
	topic := teacher.text(`[data-lesson="caiseal"]`)
	if !strings.Contains(topic, "Aoife Ní Bhriain") || !strings.Contains(topic, "Bogann an caiseal i líne dhíreach") || strings.Contains(topic, "Tom") {
		t.Fatalf("the report says %q", topic)
	}
	teacher.click(".for-some")
	teacher.read("Do na daltaí seo amháin: Aoife Ní Bhriain")
	child.open(s.URL())
	child.see(`a[href="/lesson/caiseal"]`)
}

const thirty = `Aoife Ní Bhriain,Seán Ó Súilleabháin,Tom O'Neill,Caoimhe Nic an tSaoir,Oisín Mac Giolla Phádraig,Éabha de Búrca,Cillian Ó Murchú,` +
	`Saoirse Ní Cheallaigh,Fionn Ó Dálaigh,Zofia Kowalska,Tadhg Ó Briain,Róisín Ní Mhaoldomhnaigh,Darragh Breathnach,Clodagh Ní Néill,Rían Ó Sé,` +
	`Amara Okafor,Méabh Nic Cárthaigh,Conall Ó Dochartaigh,Sadhbh Ní Riain,Liam Paor,Ailbhe Ní Fhloinn,Dara Ó Cinnéide,Niamh Seoighe,Yusuf Ali,` +
	`Órla Ní Chonaill,Seán Ó Murchú,Seán Ó Murchú,Laoise Ní Ghallchóir,Páidí Mac Gearailt,Úna Ní Laoire`

// busyClass has thirty pupils part-way through their work, some of whom move at random.
func (s *school) busyClass(clock *testClock) {
	_, err := s.store.Enrol("Rang a Ceathair", strings.Split(thirty, ","))
	noError(s.t, err)
	work := []string{"caiseal", "easpag", "ridire", "ceithearnach"}
	s.teacherDevice().post(firstClass+"/work", "lesson", work[0], "lesson", work[1], "lesson", work[2], "lesson", work[3])
	random := rand.New(rand.NewPCG(1, 2))
	for n, pupil := range s.classPupils()[:27] {
		clock.pass(15 * time.Second)
		learner, steps := study.NewLearner(s.store, pupil.Profile, s.library, s.now), 3+random.IntN(55)
		for i := 0; i < len(work) && steps > 0; i++ {
			for run := learner.Lesson(s.library.Lesson(work[i]), rules.Notation{}); steps > 0; {
				slips := 0
				steps--
				if steps == 0 && n%3 == 0 || random.IntN(14) == 0 {
					slips = 1 + random.IntN(5)
				}
				s.fumble(run, random, slips)
				clock.pass(time.Millisecond)
				if steps == 0 {
					break
				}
				if n%9 != 4 || random.IntN(12) > 0 {
					s.giveStars(pupil, run)
				}
				if !run.Next() {
					break
				}
			}
		}
	}
}

func (s *school) fumble(run *study.LessonRun, random *rand.Rand, slips int) {
	if run.Exercise().IsReading() {
		return
	}
	for square := range rules.NoSquare {
		position := run.Exercise().Step().Position
		for ; slips > 0 && position != nil && position.At(square).Kind() != rules.NoKind; slips-- {
			run.Do(s.t.Context(), exercise.Typed(square.String()+rules.Square(random.IntN(64)).String()))
		}
	}
}

// giveStars solves the step on screen without the trouble of finding the moves.
func (s *school) giveStars(pupil roster.Pupil, run *study.LessonRun) {
	if !run.Exercise().IsReading() {
		index := slices.IndexFunc(run.Trail(), func(stop study.Stop) bool { return stop.Current })
		s.saveSolved(pupil, run.Lesson(), index)
	}
}

func TestTeacherPagesFitASmallScreenInChromium(t *testing.T) {
	clock := &testClock{}
	s, b := newSchool(t, clock.set), newBrowser(t)
	look := func(name, path string) { b.inspect("teacher-"+name, s.URL()+path) }
	b.open(s.TeacherURL())
	look("first", "/teacher")
	s.busyClass(clock)
	for name, path := range map[string]string{
		"start": "?added=30&skipped=1", "cards": "/cards", "work": "/work", "live": "/live", "report": "/report",
		"pupils": "/pupils", "pupil": "/pupil/1", "erase": "/erase", "move": "/move?pupil=2",
	} {
		look(name, firstClass+path)
	}
	for name, list := range map[string]string{
		"question": "Rang 3\nAoife Byrne\nMia Ryan\nRang 4\nJack Murphy",
		"preview":  "Rang 4\nMs Kelly\nAoife Byrne (nut allergy)\nTom and Ann Ryan\n" + strings.ReplaceAll(thirty, ",", "\n"),
	} {
		look(name, s.teacherDevice().post("/teacher/classes", "class", "Rang a Ceathair", "names", list, "preview", "yes").path)
	}
	look("classes", "/teacher/classes")
	look("sheets", "/teacher/sheets")

	// A phone is wide enough for two columns of names, which the narrowest screen is not.
	b.resize(phone)
	b.open(s.URL() + firstClass + "/move")
	if faults := result(b, chromedp.Evaluate[[]string](pageFaults)); len(faults) > 0 {
		t.Errorf("moving pupils on a phone: %q", faults)
	}

	b.open(s.URL() + firstClass + "/cards")
	const a4Width, a4Height = 8.27, 11.69
	printed, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: a4Width, PaperHeight: a4Height})
	noError(t, err)
	if sheets := strings.Count(string(printed.Data), "/Type /Page\n"); sheets != 2 {
		t.Errorf("thirty cards take %d sheets", sheets)
	}
	if folder := os.Getenv("FICHEALL_SCREENSHOTS"); folder != "" {
		noError(t, os.WriteFile(filepath.Join(folder, "teacher-cards.pdf"), printed.Data, 0o600))
	}
}
