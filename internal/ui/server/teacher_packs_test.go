package server

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const clubPack = `format = 1
id = "club"
title.ga = "Ceacht an chlub"
step = [{kind = "stars", text.en = "Go.", white = ["rook a1"], stars = ["a5"]}]`

const clubWording = `format = 1
message = [{id = "web.set-work", ga = "Obair an chlub"}]`

// uploadPack takes the names of files and their texts in turn.
func (d *device) uploadPack(files ...string) reply {
	d.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		part, _ := form.CreateFormFile("file", files[i]) // a buffer takes anything
		_, _ = part.Write([]byte(files[i+1]))
	}
	_ = form.Close()
	request := d.request(http.MethodPost, packsPath, &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return d.send(request)
}

func (r reply) mustSay(t *testing.T, status int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if r.status != status || !strings.Contains(r.body, text) {
			t.Fatalf("%s: got %d, want %d with %q in\n%s", r.path, r.status, status, text, r.body)
		}
	}
}

// joined enrols a pupil in class 1, and returns their tablet.
func (s *school) joined(name string) *device {
	tablet := s.device()
	tablet.post("/join", "code", s.newPupil(name).Code.String())
	return tablet
}

func TestAnUploadedPackIsInUseAtOnce(t *testing.T) {
	s := newSchool(t)
	teacher, tablet := s.teacherDevice(), s.joined("Aoife")
	tablet.uploadPack("a.toml", clubPack).mustSay(t, http.StatusForbidden, "<html")
	teacher.uploadPack().mustSay(t, http.StatusUnprocessableEntity, "Roghnaigh comhad")
	teacher.uploadPack("a.toml", clubPack+"\n<b>").mustSay(t, http.StatusUnprocessableEntity, "a.toml:5", "&lt;b&gt;", "Níl aon phacáiste coinnithe")

	teacher.uploadPack("a.toml", clubPack, "b.toml", clubWording, "notes.docx", "?").mustSay(t, http.StatusOK, "coinnithe anois", "Ceachtanna: 1.")
	teacher.post("/teacher/class/1/work", "lesson", "club").mustSay(t, http.StatusOK, "Ceacht an chlub")
	tablet.get("/").mustSay(t, http.StatusOK, "Obair an chlub", "Ceacht an chlub")

	if err := os.Remove(filepath.Join(filepath.Dir(s.store.Path()), "packs", "club.zip")); err != nil {
		t.Fatal(err)
	}
	teacher.get("/teacher/class/1/live").mustSay(t, http.StatusOK, "ar iarraidh", "Obair: 0 as 1; i bpacáiste nach bhfuil oscailte: 1")
	tablet.get("/").mustSay(t, http.StatusOK, "i bpacáiste nach bhfuil oscailte: club")
	teacher.post(packsPath+"/remove", "pack", "club").mustSay(t, http.StatusOK, "Baineadh", "Níl aon phacáiste coinnithe")
}
