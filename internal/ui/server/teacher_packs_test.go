package server

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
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

func TestAnUploadedPackIsInUseAtOnce(t *testing.T) {
	s := newSchool(t)
	teacher, tablet := s.withClass("Rang 4", "Aoife"), s.deviceOf(s.classPupils()[0])
	tablet.uploadPack("a.toml", clubPack).wants(t, http.StatusForbidden, "<html")
	teacher.uploadPack().wants(t, http.StatusUnprocessableEntity, "Roghnaigh comhad")
	teacher.uploadPack("a.toml", clubPack+"\n<b>").wants(t, http.StatusUnprocessableEntity, "a.toml:5", "&lt;b&gt;", "Níl aon phacáiste coinnithe")

	teacher.uploadPack("a.toml", clubPack, "b.toml", clubWording, "notes.docx", "?").wants(t, http.StatusOK, "coinnithe anois", "Ceachtanna: 1.")
	teacher.post(firstClass+"/work", "lesson", "club").wants(t, http.StatusOK, "Ceacht an chlub")
	tablet.get("/").wants(t, http.StatusOK, "Obair an chlub", "Ceacht an chlub")

	if err := os.Remove(filepath.Join(filepath.Dir(s.store.Path()), "packs", "club.zip")); err != nil {
		t.Fatal(err)
	}
	teacher.get(firstClass+"/live").wants(t, http.StatusOK, "ar iarraidh", "Obair: 0 as 1; i bpacáiste nach bhfuil oscailte: 1")
	tablet.get("/").wants(t, http.StatusOK, "i bpacáiste nach bhfuil oscailte: club")
	teacher.post(packsPath+"/remove", "pack", "club").wants(t, http.StatusOK, "Baineadh", "Níl aon phacáiste coinnithe")
}

func TestAKeptPackTooSmallForASheetIsNotChosenForIt(t *testing.T) {
	const onePuzzle = `format = 1
puzzle = [{id = "p1", fen = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", mate = 1}]`
	teacher := newSchool(t).withClass("Rang 4", "Aoife")
	teacher.uploadPack("a.toml", clubPack, "b.toml", onePuzzle).wants(t, http.StatusOK, "coinnithe anois")
	teacher.get("/teacher/sheets").wants(t, http.StatusOK, `<option value="packs">`, `<option value="bank" selected>`)
}
