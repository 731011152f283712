package server

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ficheall/internal/ui/pages"
)

// sendPGN leaves out the file if it is nil.
func (d *device) sendPGN(pasted string, file []byte) reply {
	d.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	noError(d.t, form.WriteField("text", pasted))
	if file != nil {
		part, err := form.CreateFormFile("file", "cluichí.pgn")
		noError(d.t, err)
		_, err = part.Write(file)
		noError(d.t, err)
	}
	noError(d.t, form.Close())
	request := d.request(http.MethodPost, pages.PGNPath, &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return d.send(request)
}

const annotatedGame = `[White "Seán <b>"] [Black "Úna"] 1. f3 {**Oh** <i>dear</i> [%cal Rd8h4]} e5 2. g4 Qh4# 0-1`

func TestAPastedGameIsSteppedThroughAndReviewedOnRequest(t *testing.T) {
	teacher := newSchool(t, inEnglish).teacherDevice()
	walk := teacher.sendPGN(annotatedGame, nil).wants(t, http.StatusOK, "Seán &lt;b&gt; against Úna")
	teacher.get(walk.linkTo(t, "at=1")).wants(t, http.StatusOK, `data-on="f3"`, "**Oh** &lt;i&gt;dear&lt;/i&gt;", `data-from="d8" data-to="h4"`)
	const mistake = `class="notice warn" id="remarks"`
	teacher.get(walk.path+"?at=3").wants(t, http.StatusOK, `data-on="g4"`).lacks(t, mistake)
	review := walk.linkTo(t, "/review/")
	teacher.getJudged(review).wants(t, http.StatusOK, "Black won", `data-on="h4"`).lacks(t, `id="save"`)
	teacher.get(review+"/walk?at=3").wants(t, http.StatusOK, mistake)
	teacher.get(review+"/pgn").wants(t, http.StatusNotFound)
}

func TestAGameIsChosenAmongThousands(t *testing.T) {
	var file bytes.Buffer
	for number := 1; number <= 2000; number++ {
		fmt.Fprintf(&file, "[White \"Seán %c\"]\n[Black \"Úna\"]\n\n1. e4 {Game number %d.} *\n\n", 'A'+number/1000, number)
	}
	teacher := newSchool(t, inEnglish).teacherDevice()
	list := teacher.sendPGN("", file.Bytes()).wants(t, http.StatusOK, "Games: 2000", "Game 30<").lacks(t, "Game 31<")
	teacher.get(list.linkTo(t, "page=2")).wants(t, http.StatusOK, "Game 31<")
	found := teacher.get(list.path+"?find=c+SEAN").wants(t, http.StatusOK, "Games: 1<")
	teacher.get(found.linkTo(t, "/walk/")+"?at=1").wants(t, http.StatusOK, "Game number 2000.")
	teacher.get(list.path+"?find=1234").wants(t, http.StatusOK, "Game 1234<")
	teacher.get(found.linkTo(t, "/walk/")+"0").wants(t, http.StatusOK, "Games: 2000")
}

func TestAFileThatCannotBeShownGetsItsReason(t *testing.T) {
	teacher := newSchool(t, inEnglish).teacherDevice()
	teacher.sendPGN("", []byte("PK\x03\x04\x00\x00")).wants(t, formRefused, "cluichí.pgn: This file is not plain text")
	teacher.sendPGN("", []byte{}).wants(t, formRefused, "There is no game in this file")
	teacher.sendPGN("Dia duit", nil).wants(t, formRefused, "There is no game", "Dia duit</textarea>")
	teacher.sendPGN(" ", nil).wants(t, formRefused, "Paste a game or choose a file")
	teacher.sendPGN("1. e4", []byte("1. d4")).wants(t, formRefused, "not both", "1. e4</textarea>")
	teacher.sendPGN("", make([]byte, 2*pages.LargestPGN)).wants(t, http.StatusRequestEntityTooLarge, "larger than 8 MB")

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(annotatedGame)
	noError(t, err)
	teacher.sendPGN("", []byte(wide)).wants(t, http.StatusOK, "against Úna")

	walk := teacher.sendPGN("1. e4 e5\n2. Ke3 Nc6", nil).wants(t, http.StatusOK, "Only part of this game")
	teacher.get(walk.path+"?at=9").wants(t, http.StatusOK, `data-on="e5"`, "Only part of this game", "Pasted text:2:", "Ke3")
}

func TestOnlyTheLatestFilesAreHeld(t *testing.T) {
	teacher := newSchool(t, inEnglish).teacherDevice()
	oldest := teacher.sendPGN("1. e4", nil).path
	for range pages.MostPGNFiles {
		teacher.sendPGN("1. d4", nil) // the same file takes one place
	}
	teacher.get(oldest).wants(t, http.StatusOK)
	for spaces := range pages.MostPGNFiles {
		teacher.sendPGN("1. c4"+strings.Repeat(" ", spaces), nil)
	}
	teacher.get(oldest).wants(t, http.StatusNotFound, "no longer open")
}
