package offline

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"ficheall/internal/store/browser"
)

func TestChildrenShareADeviceByName(t *testing.T) {
	device := &browser.Memory{}
	p := newTab(t, device)
	p.opens("/course", "Cé thusa?")
	p.posts(whoPath, url.Values{"name": {"Aoife"}, "next": {p.value("next")}}, "An Caiseal")
	p.solvesAStep().posts("/leave", url.Values{}, "Cé thusa?", "Aoife")
	aoife := p.value("child")
	if p.joins("Seán").shows(threeStars) {
		t.Error("Seán has Aoife's stars")
	}
	p.posts("/language", url.Values{"language": {"en"}, "back": {"/"}}, "Welcome")

	tomorrow := newTab(t, device).withSession(p.session)
	tomorrow.opens("/", "Seán", "Welcome")
	tomorrow.posts(whoPath, url.Values{"child": {aoife}}, "Aoife", threeStars)
	tomorrow.posts(whoPath, url.Values{"name": {"sean"}}, "Is mise an duine sin: Seán")
	tomorrow.posts(whoPath, url.Values{"child": {tomorrow.value("child")}}, "Seán", "Welcome")
}

func TestANamesakeIsAskedAndThenKeptApart(t *testing.T) {
	p := newTab(t, &browser.Memory{}).joins("Aoife").solvesAStep()
	p.posts(whoPath, url.Values{"name": {"Aoife"}}, `id="namesake"`)
	another := url.Values{"name": {"Aoife"}, "namesake": {p.value("namesake")}}
	p.posts(whoPath, another, `id="carry-on"`)
	if p.shows(threeStars) {
		t.Error("the second Aoife has the first one's stars")
	}
	p.opens(whoPath, "Aoife (id:1)", "Aoife (id:2)")
	p.posts(whoPath, another, `id="namesake"`)
	if p.shows("id:3") {
		t.Error("a form that was sent twice added two children")
	}
}

func TestALanguageChosenInOneTabIsTheChildsInAnother(t *testing.T) {
	device := &browser.Memory{}
	first := newTab(t, device).joins("Aoife")
	newTab(t, device).withSession(first.session).posts("/language", url.Values{"language": {"en"}, "back": {"/"}})
	first.posts("/leave", url.Values{})
	first.posts(whoPath, url.Values{"child": {first.value("child")}}, "Welcome")
}

func TestANameIsCheckedAndStaysText(t *testing.T) {
	p := newTab(t, &browser.Memory{})
	for _, name := range []string{" ", "\u200b", strings.Repeat("a", 81)} {
		p.sees(Request{Address: whoPath, Form: url.Values{"name": {name}}}, http.StatusUnprocessableEntity, `id="problem"`)
	}
	p.posts(whoPath, url.Values{"name": {"<b>Tom"}, "next": {"//elsewhere.example"}}, `id="carry-on"`)
	for _, address := range []string{"/", whoPath, savePath, erasePath} {
		if strings.Contains(p.opens(address, "<b>Tom"), "<b>") {
			t.Errorf("%s takes a name for HTML", address)
		}
	}
}

func TestASessionFromClearedStorageIsNobodys(t *testing.T) {
	aoife := newTab(t, &browser.Memory{}).joins("Aoife")
	newTab(t, &browser.Memory{}).joins("Seán").withSession(aoife.session).opens("/", "Cé thusa?")
}

func TestASecondTabCatchesUpAndDoesNotCountAnAnswerTwice(t *testing.T) {
	device := &browser.Memory{}
	first := newTab(t, device).joins("Aoife")
	second := newTab(t, device).withSession(first.session)
	second.opens(starStep)
	first.solvesAStep()
	second.posts(starStep, url.Values{"turn": {second.value("turn")}, "move": {"c2d3"}})
	record, err := browser.New(device).Record(1)
	if err != nil || len(record.Attempts) != 1 || record.Attempts[0].Inputs != 1 {
		t.Errorf("the record is %+v, %v", record.Attempts, err)
	}
	second.opens("/", threeStars)
}

func TestAnAddressThatIsNoPageSaysSo(t *testing.T) {
	p := newTab(t, &browser.Memory{}).joins("Aoife")
	for _, address := range []string{"/nowhere", "/%zz", "/static/none.css", "/save/other", "/open/other", "/who/other", "/teacher"} {
		p.sees(Request{Address: address}, http.StatusNotFound, "Níl an leathanach sin ann.")
	}
}

func TestTheNextChildStartsInIrishUnlessEnglishIsChosenForThem(t *testing.T) {
	p := newTab(t, &browser.Memory{}).joins("Aoife")
	p.posts("/language", url.Values{"language": {"en"}, "back": {"/"}}, "Welcome")
	p.posts("/leave", url.Values{"next": {"/course"}}, "Cé thusa?", `name="next" value="/course"`)
	p.joins("Seán").lacks("Welcome")
	p.posts("/leave", url.Values{})
	p.posts("/language", url.Values{"language": {"en"}, "back": {whoPath}})
	p.joins("Tom").opens("/", "Welcome")
}
