package server

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

func TestFromClassListToReportInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, teacher *browser.Tab) {
		s, child := newSchool(t, withTestPack(t)), browser.New(t, browser.WebKit)
		list := filepath.Join(t.TempDir(), "liosta.csv")
		noError(t, os.WriteFile(list, []byte("Rang 4\r\nSloinne;Ainm;Aois\r\nN\xed Bhriain;Aoife;9\r\nO'Neill;Tom;10\r\n"), 0o600))
		teacher.Open(s.TeacherURL())
		teacher.Write("#class", "Rang 4")
		teacher.Upload("#file", list)
		teacher.Read("liosta.csv")
		teacher.Tap("#enrol")
		teacher.Read("Línte a fágadh ar lár: 2")
		teacher.Tap("#confirm")
		teacher.Read("Daltaí nua: 2.")
		teacher.Tap("#cards")
		teacher.See(".login-cards")
		if who := teacher.Text(".login-cards .who"); who != "Aoife Ní Bhriain" {
			t.Fatalf("the first card is for %q", who)
		}
		code := teacher.Text(".login-cards .card-code")
		teacher.Tap(`.tabs [href$="/work"]`)
		teacher.Tap(`[name="lesson"][value="gach-cineál"]`)
		teacher.Tap("#set")
		teacher.Read("Déanta: 0 as 2")
		teacher.Tap(`.tabs [href$="/live"]`)
		teacher.Read("Níl aon duine i bponc.")

		child.Open(s.URL())
		child.Write("#code", strings.ToLower(code)+browser.KeyEnter)
		child.Read("Aoife Ní Bhriain")
		child.Tap(`a[href="` + kinds + `"]`)
		child.Read("Seo é an caiseal.")
		child.GoOnTo(2)
		child.TapAll("a1", "b2", "a1", "c3", "a1", "d4")
		child.Hear("líne dhíreach")

		teacher.Hear("I bponc anois: Aoife Ní Bhriain")
		teacher.Tap(`.tabs [href$="/report"]`)
		teacher.See(`[data-lesson="caiseal"]`)
		topic := teacher.Text(`[data-lesson="caiseal"]`)
		if !strings.Contains(topic, "Aoife Ní Bhriain") || !strings.Contains(topic, "Bogann an caiseal i líne dhíreach") || strings.Contains(topic, "Tom") {
			t.Fatalf("the report says %q", topic)
		}
		teacher.Tap(".for-some")
		teacher.Read("Do na daltaí seo amháin: Aoife Ní Bhriain")
		child.Open(s.URL())
		child.See(`a[href="/lesson/caiseal"]`)
	})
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

func TestTeacherPagesFitASmallScreenInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		clock := &testClock{}
		s := newSchool(t, clock.set)
		look := func(name, path string) { inspect(t, b, "teacher-"+name, s.URL()+path) }
		b.Open(s.TeacherURL())
		look("first", "/teacher")
		s.busyClass(clock)
		for name, path := range map[string]string{
			"start": "?added=30&skipped=1", "cards": "/cards", "work": "/work", "live": "/live", "report": "/report", "skills": "/skills",
			"pupils": "/pupils", "pupil": "/pupil/1", "erase": "/erase", "move": "/move?pupil=2",
		} {
			look(name, firstClass+path)
		}
		teacher := s.teacherDevice()
		look("whose-work", teacher.uploadWith(firstClass+"/pupil/1/work", teacher.get(firstClass+"/pupil/2/work.json").body).path)
		for name, list := range map[string]string{
			"question": "Rang 3\nAoife Byrne\nMia Ryan\nRang 4\nJack Murphy",
			"preview":  "Rang 4\nMs Kelly\nAoife Byrne (nut allergy)\nTom and Ann Ryan\n" + strings.ReplaceAll(thirty, ",", "\n"),
		} {
			look(name, s.teacherDevice().post("/teacher/classes", "class", "Rang a Ceathair", "names", list, "preview", "yes").path)
		}
		look("classes", "/teacher/classes")
		look("packs", packsPath)
		look("sheets", "/teacher/sheets")

		// A phone is wide enough for two columns of names, which the narrowest screen is not.
		b.Resize(browser.Phone)
		b.Open(s.URL() + firstClass + "/move")
		if faults := browser.Value[[]string](b, pageFaults); len(faults) > 0 {
			t.Errorf("moving pupils on a phone: %q", faults)
		}
	})
}

func TestThirtyCardsArePrintedOnTwoSheetsInChromium(t *testing.T) {
	s, b := newSchool(t), browser.New(t, browser.Chromium)
	_, err := s.store.Enrol("Rang a Ceathair", strings.Split(thirty, ","))
	noError(t, err)
	b.Open(s.TeacherURL())
	b.Open(s.URL() + firstClass + "/cards")
	printed := b.Print()
	if sheets := strings.Count(string(printed), "/Type /Page\n"); sheets != 2 {
		t.Errorf("thirty cards take %d sheets", sheets)
	}
	if folder := os.Getenv("FICHEALL_SCREENSHOTS"); folder != "" {
		noError(t, os.WriteFile(filepath.Join(folder, "teacher-cards.pdf"), printed, 0o600))
	}
}
