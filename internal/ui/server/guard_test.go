package server

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/ui/pages"
)

func (d *device) canReach() bool {
	response, err := d.client.Do(d.request(http.MethodGet, "/", nil))
	return err == nil && response.Body.Close() == nil
}

func TestOnlyLoopbackUntilTheSwitchIsOn(t *testing.T) {
	s := newSchool(t)
	pupil, teacher, tablet := s.newPupil("Aoife"), s.teacherDevice(), s.device()
	if len(s.network.standIns) > 0 || len(s.ClassURLs()) > 0 || !s.own.isOwn() {
		t.Fatalf("listening on %v and %v", s.own.address, s.network.standIns)
	}
	s.deviceOf(pupil).post("/whiteboard/lan", "on", "true").wants(t, http.StatusForbidden)
	if s.tabletsMayJoin() {
		t.Fatal("a pupil worked the switch")
	}

	teacher.post("/whiteboard/lan", "on", "true", "back", "/whiteboard/join").wants(t, http.StatusOK, laptop, `class="qr"`).lacks(t, s.secret)
	tablet.base = s.ClassURLs()[0]
	tablet.post("/join", "code", string(pupil.Code)).wants(t, http.StatusOK, "Aoife")

	s.network.moveTo("192.0.2.8", "192.0.2.9")
	s.lookAtNetwork()
	if tablet.canReach() {
		t.Error("the old address still answers")
	}
	teacher.get("/whiteboard/join").wants(t, http.StatusOK, `"address">192.0.2.8`, "192.0.2.9")
	teacher.get("/whiteboard/join?on="+s.ClassURLs()[1]).wants(t, http.StatusOK, `"address">192.0.2.9`)
	teacher.get("/whiteboard/join?on=http://outside.invalid").wants(t, http.StatusOK, `"address">192.0.2.8`)
	tablet.base = s.ClassURLs()[0]
	tablet.post("/join", "code", string(pupil.Code)).wants(t, http.StatusOK, "Aoife")

	teacher.post("/whiteboard/lan", "on", "false")
	if tablet.canReach() {
		t.Error("a tablet got in with the switch off")
	}
}

func TestLANFromTheStart(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.LAN, o.Address = true, "192.0.2.50:0" })
	if urls := s.ClassURLs(); len(urls) != 1 || !strings.Contains(urls[0], "192.0.2.50") || !s.own.isOwn() {
		t.Errorf("listening on %v and %v", s.URL(), urls)
	}
	s = newSchool(t, func(o *Options) { o.LAN, o.interfaces = true, func() []netip.Addr { return nil } })
	s.teacherDevice().get("/whiteboard/join").wants(t, http.StatusOK, "Níl an ríomhaire seo ar líonra")
}

func TestReadAddress(t *testing.T) {
	for address, want := range map[string]error{
		":80": nil, "localhost:0": nil, "[::1]:80": nil,
		"0.0.0.0:80": ErrNeedsLAN, "[::]:80": ErrNeedsLAN, "192.0.2.7:80": ErrNeedsLAN,
		"80": ErrBadAddress, "school.invalid:80": ErrBadAddress, ":65536": ErrBadAddress, ":http": ErrBadAddress,
	} {
		if own, _, err := readAddress(address, false); !errors.Is(err, want) || err == nil && !own.Addr().IsLoopback() {
			t.Errorf("%s: got %v and %v, want %v", address, own, err, want)
		}
	}
}

func TestTheSchoolsNetworkComesFirst(t *testing.T) {
	const wired = net.FlagRunning | net.FlagBroadcast
	at := netip.MustParseAddr
	got := likeliest([]adapter{
		{"lo", net.FlagRunning, at("127.0.0.1")}, {"vEthernet (WSL)", wired, at("172.20.0.1")}, {"utun3", net.FlagRunning, at("100.64.0.2")},
		{"Ethernet", net.FlagBroadcast, at("10.0.0.9")}, {"Wi-Fi", wired, at("fd00::1")}, {"Wi-Fi", wired, at("192.168.1.5")},
		{"Bluetooth", wired, at("169.254.1.1")},
	})
	if want := []netip.Addr{at("192.168.1.5"), at("172.20.0.1"), at("100.64.0.2")}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTeacherPagesNeedTheSecret(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.LAN = true })
	pupil, teacher, stranger := s.deviceOf(s.newPupil("Aoife")), s.teacherDevice(), s.device()
	stranger.get("/teacher/enter").wants(t, http.StatusForbidden)
	stranger.get("/teacher/enter?key="+s.secret[1:]).wants(t, http.StatusForbidden).lacks(t, s.secret[1:])
	tablet := s.device()
	tablet.base = s.ClassURLs()[0]
	tablet.get("/teacher/enter?key="+s.secret).wants(t, http.StatusForbidden).lacks(t, s.secret)

	for _, path := range []string{"/teacher", "/whiteboard", "/whiteboard/join", "/whiteboard/free", "/whiteboard/daily/1", "/whiteboard/lesson/caiseal"} {
		teacher.get(path).wants(t, http.StatusOK).lacks(t, s.secret)
		pupil.get(path).wants(t, http.StatusForbidden).lacks(t, s.secret)
		stranger.get(path).wants(t, http.StatusForbidden)
		withCookie := tablet.request(http.MethodGet, path, nil)
		withCookie.AddCookie(teacher.client.Jar.Cookies(teacher.request(http.MethodGet, "/", nil).URL)[0])
		tablet.send(withCookie).wants(t, http.StatusForbidden)
	}
	if landed := s.device().get("/teacher/enter?key=" + s.secret); strings.Contains(landed.path, s.secret) {
		t.Errorf("the secret stays in the address bar: %s", landed.path)
	}
}

func TestHostAndOriginAreChecked(t *testing.T) {
	s := newSchool(t, withTestPack(t), func(o *Options) { o.LAN = true })
	pupil := s.newPupil("Aoife")
	d, tablet := s.deviceOf(pupil), s.device()
	tablet.base = s.ClassURLs()[0]
	for _, c := range []struct {
		from   *device
		host   string
		status int
	}{
		{d, "localhost:1", http.StatusOK}, {d, "outside.invalid", http.StatusMisdirectedRequest}, {d, laptop, http.StatusMisdirectedRequest},
		{d, "127.0.0.1.outside.invalid", http.StatusMisdirectedRequest}, {tablet, "localhost", http.StatusMisdirectedRequest},
	} {
		request := c.from.request(http.MethodGet, "/", nil)
		request.Host = c.host
		c.from.send(request).wants(t, c.status)
	}

	step := d.get(starsStep)
	for _, header := range [][2]string{{"Origin", "http://outside.invalid"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "same-site"}} {
		request := d.form(step.path, "turn", step.turn(), "move", "a1a5")
		request.Header.Set(header[0], header[1])
		d.send(request).wants(t, http.StatusForbidden)
	}
	if inputs, _ := s.inputsOf(pupil); inputs != 0 {
		t.Errorf("%d inputs came from another site", inputs)
	}
}

func TestNoRedirectLeavesTheServer(t *testing.T) {
	for _, address := range []string{"http://outside.invalid", "//outside.invalid", `/\outside.invalid`, "/\t/outside.invalid", "outside", ""} {
		if got := pages.OwnPath(address); got != "/" {
			t.Errorf("%q leads to %q", address, got)
		}
	}
}

func TestPagesAreLockedDownAndSelfContained(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	d := s.deviceOf(s.newPupil("Aoife"))
	outside := regexp.MustCompile(`(src|href|action)="[^/#"]|"//| style=| on[a-z]+=|<style|<script>`)
	for _, language := range []string{"ga", "en"} {
		d.post("/language", "language", language)
		for _, path := range []string{"/", "/course", "/progress", "/daily", "/practice", "/practice/any", "/daily/3", "/glossary", "/glossary?word=zzz", kinds, kinds + "/end", "/nowhere"} {
			page := d.get(path)
			policy := page.header.Get("Content-Security-Policy")
			if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || page.header.Get("Cache-Control") != "no-store" {
				t.Errorf("%s has the headers %v", path, page.header)
			}
			if found := outside.FindString(page.body); found != "" || !strings.Contains(page.body, `<html lang="`+language) {
				t.Errorf("%s in %s has %q: %s", path, language, found, page.main())
			}
		}
	}
}

func TestThePolicyStopsAScriptInABrowser(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		b.Open(s.URL())
		b.AllowBreach()
		b.Run(`document.body.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))`)
		b.Until("window.ran === undefined")
	})
}

func TestRequestSizesAreBounded(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	pupil := s.newPupil("Aoife")
	d := s.deviceOf(pupil)
	step := d.get(starsStep)
	d.answer(step, "text", strings.Repeat("a", pages.LongestAnswer+1)).wants(t, http.StatusBadRequest)
	d.answer(step, "move", "a1a5", "padding", strings.Repeat("a", largestRequest)).wants(t, http.StatusRequestEntityTooLarge)
	unmeasured := d.form("/join", "code", strings.Repeat("a", largestRequest))
	unmeasured.ContentLength = -1
	d.send(unmeasured).wants(t, http.StatusRequestEntityTooLarge)
	d.get("/?"+strings.Repeat("a", 2*largestHeader)).wants(t, http.StatusRequestHeaderFieldsTooLarge)
	s.teacherDevice().post("/whiteboard/lan", "on", "true", "padding", strings.Repeat("a", largestUpload)).wants(t, http.StatusRequestEntityTooLarge)
	if inputs, _ := s.inputsOf(pupil); inputs != 0 || s.tabletsMayJoin() {
		t.Error("a request that was too large took effect")
	}
}

func TestOneTabletCannotTakeEveryConnection(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.LAN = true })
	var last net.Conn
	for range connectionsPerHost + 1 {
		connection, err := s.network.dial(t.Context(), "tcp", strings.TrimPrefix(s.ClassURLs()[0], "http://"))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = connection.Close() })
		last = connection
	}
	_ = last.SetDeadline(time.Now().Add(headerTime / 2))
	if _, err := last.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the connection past the limit was not closed: %v", err)
	}
}

func TestSearchTimeIsBounded(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.searchTime = time.Nanosecond })
	d := s.deviceOf(s.newPupil("Aoife"))
	d.answer(d.get("/practice/4"), "do", "solution").wants(t, http.StatusOK, "Ní raibh mé in ann é sin a oibriú amach")
}

func TestNamesAndPackTextStayText(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	d, teacher := s.deviceOf(s.newPupil(`<b>O'Neill</b> "=SUM(1)"`)), s.teacherDevice()
	step := d.get("/lesson/markup").wants(t, http.StatusOK,
		"&lt;script&gt;alert(1)", "&lt;b&gt;tags", "a link, an image,", "&lt;i&gt;yes", ">1. e4<", `id="task" lang="en"`, "&lt;b&gt;O&#39;Neill")
	for _, page := range []reply{
		step, d.answer(step, "choose", "1").wants(t, http.StatusOK, "&lt;u&gt;no"), d.answer(d.get(starsStep), "text", "<b>"),
		d.get("/"), d.get("/course"), d.get("/lesson/markup/end"), d.get("/glossary?word=%3Cb%3E"), s.device().post("/join", "code", `"><b>`),
		teacher.get("/whiteboard"), teacher.get("/whiteboard/lesson/markup").wants(t, http.StatusOK, "&lt;img src=x"),
	} {
		page.lacks(t, "<b>", "<i>", "<u>", "<script>", "<img src=x", `="http://outside`, `="javascript`)
	}
}
