package server

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/inbox"
	devicestore "ficheall/internal/store/browser"
	"ficheall/internal/store/memory"
	"ficheall/internal/tomlfile"
	"ficheall/internal/ui/offline"
	"ficheall/internal/ui/pages"
)

const (
	homeworkPage = "/teacher/class/1/homework"
	schoolSite   = "https://scoil.example/ficheall/"
)

// homeworkPack has a lesson of one move, c2 to c7.
func homeworkPack() *library.Pack {
	pack := library.ReadFiles(tomlfile.Source{Name: "baile.toml", Data: []byte(`format = 1
id = "baile"
unit = 2
title = {ga = "An caiseal sa bhaile", en = "The rook at home"}
step = [{kind = "stars", white = ["caiseal c2"], stars = ["c7"], text = {ga = "Bailigh an réalta.", en = "Collect the star."}}]`)})
	pack.Name = "club"
	return pack
}

// newHomeworkSchool has a class that has been set the lesson of homeworkPack.
func newHomeworkSchool(t *testing.T, names string, changes ...func(*Options)) (*school, *device) {
	t.Helper()
	s := newSchool(t, append(changes, func(o *Options) { o.Library = library.New(homeworkPack()) })...)
	teacher := s.withClass("Rang 4", names)
	teacher.post("/teacher/class/1/work", "lesson", "baile").wants(t, http.StatusOK, `href="`+homeworkPage+`"`)
	return s, teacher
}

// textarea is what the field with an id holds.
func (r reply) textarea(id string) string {
	_, rest, _ := strings.Cut(r.body, `id="`+id+`"`)
	_, rest, _ = strings.Cut(rest, ">")
	text, _, _ := strings.Cut(rest, "</textarea>")
	return html.UnescapeString(text)
}

// section is the part of a page from the element with an id to the end of its list.
func (r reply) section(id string) reply {
	_, rest, _ := strings.Cut(r.body, `id="`+id+`"`)
	r.body, _, _ = strings.Cut(rest, "</ul>")
	return r
}

// takeIn sends a file with no name as a pasted text.
func (d *device) takeIn(files ...inbox.File) reply {
	d.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, file := range files {
		part, _ := form.CreateFormFile("file", file.Name) // a buffer takes anything
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	request := d.request(http.MethodPost, homeworkPage+"/take", &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return d.send(request)
}

// homeDevice is the offline edition with no shell.
type homeDevice struct {
	t       *testing.T
	edition *offline.Edition
	session string
	// saved is the latest download.
	saved *pages.File
}

func newHomeDevice(t *testing.T, lib *library.Library) *homeDevice {
	return &homeDevice{t: t, edition: offline.New(offline.Options{
		Library: lib, Store: devicestore.New(&devicestore.Memory{}), NewScratch: func() study.Store { return &memory.Store{} }, Now: time.Now,
	})}
}

// open posts the fields, if it is given names and values, and follows redirects.
func (d *homeDevice) open(address string, fields ...string) reply {
	d.t.Helper()
	request := offline.Request{Address: address, Session: d.session}
	if len(fields) > 0 {
		request.Form = url.Values{}
	}
	for field := range slices.Chunk(fields, 2) {
		request.Form.Add(field[0], field[1])
	}
	answer := d.edition.Open(d.t.Context(), request)
	d.session, d.saved = answer.Session, answer.File
	if answer.Redirect != "" {
		return d.open(answer.Redirect)
	}
	return reply{status: answer.Status, path: address, body: string(answer.HTML)}.lacks(d.t, "!(")
}

func (r reply) child() string { return r.attribute(`name="child" value`) }

// accept opens a link as a child who is new to the device.
func (d *homeDevice) accept(link, name string) reply {
	d.t.Helper()
	_, address, _ := strings.Cut(link, "#")
	d.open("/leave", "", "")
	whose := d.open("/who", "name", name, "next", d.open(address).attribute(`name="next" value`)).isAt(d.t, address)
	return d.open(address, "child", whose.child()).isAt(d.t, "/homework")
}

// doLesson moves the rook like a bishop first.
func (d *homeDevice) doLesson() {
	d.t.Helper()
	page := d.open("/lesson/baile")
	for _, field := range [][]string{{"move", "c2d3"}, {"move", "c2c7"}, {"go", "next"}} {
		page = d.open(page.path, append(field, "turn", page.turn())...).wants(d.t, http.StatusOK)
	}
}

func (d *homeDevice) handIn(code string) inbox.File {
	d.t.Helper()
	asking := d.open(d.open("/homework").linkTo(d.t, "/hand-in"))
	d.open(d.open(asking.path, "child", asking.child(), "code", code, "same", "yes").linkTo(d.t, "/file"))
	return inbox.File{Name: d.saved.Name, Data: d.saved.Data}
}

func (d *device) makeLink() string {
	d.t.Helper()
	return d.post(homeworkPage+"/link", "work", "1", "site", schoolSite).wants(d.t, http.StatusOK).textarea("link")
}

func TestHomeworkGoesFromTheLinkToTheReport(t *testing.T) {
	s, teacher := newHomeworkSchool(t, "Aoife Ní Bhriain\nSeán Ó Sé")
	aoife := s.classPupils()[0]
	teacher.get(homeworkPage).wants(t, http.StatusOK, `name="work" value="1" checked`)
	link := teacher.makeLink()
	const rookSlip = "An Caiseal"
	teacher.get("/teacher/class/1/report").lacks(t, rookSlip)

	home := newHomeDevice(t, s.library)
	home.accept(link, "Aoife").wants(t, http.StatusOK, "An caiseal sa bhaile", `class="button hand-in"`)
	home.open("/").wants(t, http.StatusOK, `id="homework" class="set-work"`)
	home.doLesson()
	home.open("/").wants(t, http.StatusOK, "Ar thug tú isteach í?")
	list := home.open("/homework").wants(t, http.StatusOK, "primary onward hand-in")

	asking := home.open(list.linkTo(t, "/hand-in")).wants(t, http.StatusOK, `id="code"`)
	home.open(asking.path, "child", asking.child(), "code", "Aoife").wants(t, formRefused, `id="problem"`, "That is not a card")
	mistyped := home.open(asking.path, "child", asking.child(), "code", "km47 px39", "same", "yes").wants(t, http.StatusOK, `id="not-sent"`)
	home.open(mistyped.linkTo(t, "/code"), "child", asking.child(), "code", strings.ToLower(aoife.Code.String()), "same", "yes")
	offer := home.open(list.linkTo(t, "/hand-in")).lacks(t, `id="code"`, `id="early"`, string(aoife.Code))
	home.open(offer.linkTo(t, "/file"))
	if want := "Obair bhaile Aoife " + time.Now().Format(time.DateOnly) + ".txt"; home.saved.Name != want {
		t.Errorf("the file is %q, want %q", home.saved.Name, want)
	}

	receipts := teacher.takeIn(inbox.File{Name: home.saved.Name, Data: home.saved.Data}).lacks(t, `id="refused"`)
	receipts.section("credited").wants(t, http.StatusOK, aoife.Name, "Cuireadh obair nua", "1 as 1")
	receipts.section("handed-in-0").wants(t, http.StatusOK, aoife.Name).lacks(t, "Seán")
	receipts.section("not-in-0").wants(t, http.StatusOK, "Seán")
	teacher.get(receipts.linkTo(t, "/report")).wants(t, http.StatusOK, rookSlip, aoife.Name)

	teacher.get(receipts.path).wants(t, http.StatusOK, "Cuireadh obair nua")
	teacher.takeIn(inbox.File{Data: []byte(offer.textarea("hand-in"))}).section("credited").wants(t, http.StatusOK, "Níl aon rud nua")
	if inputs, stars := s.inputsOf(aoife); inputs != 2 || stars == 0 {
		t.Errorf("%d inputs and %d stars were credited", inputs, stars)
	}
}

func zipOf(t *testing.T, files []inbox.File) inbox.File {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		entry, _ := archive.Create(file.Name) // a buffer takes anything
		_, _ = entry.Write(file.Data)
	}
	noError(t, archive.Close())
	return inbox.File{Name: "rang.zip", Data: data.Bytes()}
}

func TestThirtyHandInsAtOnceWithBadOnesAmongThem(t *testing.T) {
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprintf("Dalta %c%c", 'A'+i/6, 'a'+i%6))
	}
	s, teacher := newHomeworkSchool(t, strings.Join(names, "\n"))
	link, pupils, home := teacher.makeLink(), s.classPupils(), newHomeDevice(t, s.library)
	var files []inbox.File
	for _, pupil := range pupils {
		home.accept(link, pupil.Name)
		home.doLesson()
		files = append(files, home.handIn(pupil.Code.String()))
	}
	cut, erased, newCard := &files[0], pupils[1], pupils[2]
	cut.Name, cut.Data = "<b>gearr.txt", cut.Data[:len(cut.Data)/2]
	noError(t, s.database().Erase(erased.ID))
	teacher.post(fmt.Sprintf("/teacher/class/1/pupil/%d/card", newCard.ID))
	files[3].Name = ""
	bad := []inbox.File{{Name: "scannán.mp4", Data: make([]byte, inbox.MostBytes+1<<20)}, {Name: "folamh.txt"}, {Name: "nasc.txt", Data: []byte(link)}}

	receipts := teacher.takeIn(slices.Concat(files[:10], bad, files[10:20], []inbox.File{zipOf(t, files[20:])})...)
	receipts.wants(t, http.StatusOK, "Tugtha isteach: 27", "fós: 2", "nár glacadh leo: 6").lacks(t, "<b>")
	receipts.section("refused").wants(t, http.StatusOK,
		"&lt;b&gt;gearr.txt", "ar iarraidh", files[1].Name, files[2].Name, "ar aon chárta", "scannán.mp4", "rómhór", "folamh.txt", "nasc.txt")
	if strings.Index(receipts.body, `id="refused"`) > strings.Index(receipts.body, `id="credited"`) {
		t.Error("the refusals are not first")
	}

	// The second press is for another pupil, as from a tab that is out of date.
	for _, chosen := range []int{2, 0} {
		teacher.post(receipts.path, "receipt", "2", "pupil", idText(pupils[chosen].ID)).wants(t, http.StatusOK, "Tugtha isteach: 28")
	}
	for i, pupil := range pupils[2:] {
		if inputs, _ := s.inputsOf(pupil); inputs != 2 {
			t.Errorf("pupil %d has %d inputs", i+2, inputs)
		}
	}
	teacher.post(receipts.path, "receipt", "99", "pupil", idText(newCard.ID)).wants(t, http.StatusBadRequest)
	noError(t, s.database().Erase(pupils[5].ID))
	teacher.get(receipts.path).lacks(t, pupils[5].Name)
	teacher.get(homeworkPage+"/taken/X").wants(t, formRefused, "Níl an liosta sin anseo")
	teacher.takeIn(inbox.File{Data: []byte("\r\n")}).wants(t, formRefused, "Roghnaigh comhad nó greamaigh")
}

func TestGivingOutHomework(t *testing.T) {
	s, teacher := newHomeworkSchool(t, "Aoife\nSeán")
	teacher.post("/teacher/class/1/work", "lesson", "ridire", "pupil", "1")
	teacher.get(homeworkPage).wants(t, http.StatusOK, `value="1" checked`, `name="work" value="2">`)
	teacher.post(homeworkPage+"/link", "site", "").wants(t, formRefused, "Cuir tic")
	teacher.post(homeworkPage+"/link", "work", "2", "site", "ftp://scoil").wants(t, formRefused, `value="ftp://scoil"`, `value="2" checked`)
	teacher.get(homeworkPage+"/link?work=9").wants(t, formRefused, `id="problem"`)

	noSite := teacher.post(homeworkPage+"/link", "work", "2", "site", "").wants(t, http.StatusOK, "ficheall.html").lacks(t, `class="qr"`, `id="needs-packs"`)
	home := newHomeDevice(t, s.library)
	home.open("/who", "name", "Aoife")
	home.open("/homework", "link", "Seo an obair: "+noSite.textarea("link")).wants(t, http.StatusOK, "An Ridire", "Is mise Aoife")

	link := teacher.makeLink()
	teacher.post(homeworkPage+"/link", "work", "1", "site", "", "was-site", "").wants(t, http.StatusOK, link, `id="needs-packs"`, "club")
	slips := teacher.get(homeworkPage+"/slips?work=1").wants(t, http.StatusOK, "The rook at home", "An caiseal sa bhaile").lacks(t, "Aoife")
	if count := strings.Count(slips.body, link); count != 2 {
		t.Errorf("there are %d slips for 2 pupils", count)
	}

	week := teacher.post("/teacher/class/1/plan/1")
	teacher.get(week.linkTo(t, "/homework?week=1")).wants(t, http.StatusOK, `name="work" value="1">`, `value="3" checked`)
}

func TestASlipHasTheDueDayAndTheChildsNamesForTheWork(t *testing.T) {
	_, teacher := newHomeworkSchool(t, "Aoife")
	teacher.makeLink()
	due := time.Now().AddDate(0, 0, 3)
	teacher.post("/teacher/class/1/work", "daily", "0", "due", due.Format(time.DateOnly))
	teacher.get(homeworkPage+"/slips?work=1&work=2").lacks(t, "level 0").
		wants(t, http.StatusOK, "<b>Spriocdháta: ", due.Format("2 January 2006")+".</b> Puzzle of the day: Capture a piece<br>The rook at home")
}

func TestAChildsHomeworkHasTheSoonestDueFirstAndDoneWorkLast(t *testing.T) {
	s, teacher := newHomeworkSchool(t, "Aoife")
	home := newHomeDevice(t, s.library)
	home.accept(teacher.makeLink(), "Aoife").lacks(t, "done-work")
	home.doLesson()
	for _, work := range []struct {
		lesson string
		days   int
	}{{"ridire", 7}, {"easpag", 1}} {
		teacher.post("/teacher/class/1/work", "lesson", work.lesson, "due", time.Now().AddDate(0, 0, work.days).Format(time.DateOnly))
	}
	_, address, _ := strings.Cut(teacher.get(homeworkPage+"/link?work=2&work=3").textarea("link"), "#")
	rest := home.open(address, "child", home.open(address).child()).body
	for _, next := range []string{"/lesson/easpag", "amárach", "/lesson/ridire", `<details class="done-work">`, "An caiseal sa bhaile"} {
		var isThere bool
		_, rest, isThere = strings.Cut(rest, next)
		if !isThere {
			t.Fatalf("%q is missing or out of order", next)
		}
	}
}

func TestEachLotOfHomeworkHasItsOwnRoll(t *testing.T) {
	clock := &testClock{}
	s, teacher := newHomeworkSchool(t, "Aoife", clock.set)
	home := newHomeDevice(t, s.library)
	home.accept(teacher.makeLink(), "Aoife")
	teacher.takeIn(home.handIn(s.classPupils()[0].Code.String())).wants(t, http.StatusOK, "Tugtha isteach: 1")
	clock.pass(24 * time.Hour)
	teacher.post("/teacher/class/1/plan/1")
	page := teacher.get(homeworkPage).wants(t, http.StatusOK, "Seachtain 1 · Spriocdháta", "Obair a socraíodh")
	page.section("not-in-0").wants(t, http.StatusOK, "Aoife")
	page.section("handed-in-1").wants(t, http.StatusOK, "Aoife")
}

func TestHomeworkWithABrothersCodeWaitsForTheTeacher(t *testing.T) {
	s, teacher := newHomeworkSchool(t, "Aoife\nSeán Ó Sé")
	_, err := s.database().Enrol("Rang 2", []string{"Oisín Ó Sé"})
	noError(t, err)
	sean, home := s.classPupils()[1], newHomeDevice(t, s.library)
	home.accept(teacher.makeLink(), "oisin")
	home.doLesson()
	receipts := teacher.takeIn(home.handIn(sean.Code.String())).lacks(t, `id="credited"`)
	receipts.wants(t, http.StatusOK, "An cárta: Seán Ó Sé.", `<option value="3">Oisín Ó Sé · Rang 2</option><option value="2">Seán Ó Sé</option><option value="1">`)
	teacher.post(receipts.path, "receipt", "0", "pupil", "3").section("credited").wants(t, http.StatusOK, "Oisín Ó Sé", "Cuireadh obair nua")
	if inputs, _ := s.inputsOf(sean); inputs != 0 {
		t.Errorf("Seán has %d inputs", inputs)
	}
}

func TestALinkIsTakenOnlyWholeAndByTheChildWhoIsThere(t *testing.T) {
	s, teacher := newHomeworkSchool(t, "Aoife")
	link := teacher.makeLink()
	address := "/homework/" + strings.TrimPrefix(link, schoolSite+homework.Route)
	home := newHomeDevice(t, s.library)
	home.open(address[:len(address)-5]).wants(t, formRefused, "The end of the link is missing", `id="link"`)
	home.open(address[:40]+"7"+address[40:]).wants(t, formRefused, "missing or wrong")

	home.open("/who", "name", "Aoife")
	hers := home.open(address).wants(t, http.StatusOK, "Is mise Aoife", `id="somebody-else"`)
	home.open("/homework").wants(t, http.StatusOK, "Níl aon obair bhaile")
	home.open("/who", "name", "Seán")
	home.open(address, "child", hers.child()).wants(t, http.StatusOK, "Is mise Seán")
	home.open("/").lacks(t, "set-work")

	newHomeDevice(t, library.New()).accept(link, "Aoife").wants(t, http.StatusOK, "lacking", "baile").lacks(t, "/hand-in")
}

// readQR returns what a picture's QR code holds.
func readQR(t *testing.T, picture []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "qr.png")
	noError(t, os.WriteFile(file, picture, 0o600))
	text, err := exec.CommandContext(t.Context(), testenv.Program(t, "zbarimg"), "--quiet", "--raw", "--nodbus", file).Output()
	noError(t, err)
	return strings.TrimSpace(string(text))
}

func TestTheQRCodeOfHomeworkIsItsLink(t *testing.T) {
	_, teacher := newHomeworkSchool(t, "Aoife")
	link := teacher.makeLink()
	if read := readQR(t, []byte(teacher.get(homeworkPage+"/qr.png?work=1").body)); read != link {
		t.Errorf("the code holds %q, want %q", read, link)
	}
}
