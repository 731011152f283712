package server

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"math"
	"net/http"
	"strings"
	"time"

	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
)

// delivery is what a download holds.
type delivery uint8

const (
	// together is what the form asks for, since a key that is fetched later could be for other choices.
	together delivery = iota
	pagesAlone
	keyAlone
)

// anywayField says that the teacher knows that there are too few puzzles.
const anywayField = "anyway"

// sheetHitch is why a download has not begun.
type sheetHitch struct {
	// Make is the kind of sheet that was asked for.
	Make      string
	Sentences []string
	// Anyway is the address of the download as it was asked for, if it can be made.
	Anyway string
}

func (s *Server) sendSheets(v *visit, what delivery) {
	f := &sheetFields{Request: v.r}
	order, name, detail := s.sheetOrder(f)
	class, only := f.number("class", 1, math.MaxInt, 0), f.text("name")
	switch {
	case f.bad:
		v.badRequest()
		return
	case order.Certificate != nil && only != "":
		order.Others = []string{only}
	case class != 0 && !order.Poster:
		pupils, err := s.store.Pupils(roster.ClassID(class))
		if err != nil {
			v.storeTrouble(err)
			return
		}
		if len(pupils) == 0 {
			s.sheetsPage(v, &sheetHitch{Sentences: []string{v.Text("sheet.empty-class")}})
			return
		}
		order.Class, order.Others = pupils, nil
	}
	job, err := sheet.Prepare(s.library, order)
	if hitch := v.hitchIn(job, err, what); hitch != nil {
		s.sheetsPage(v, hitch)
		return
	}
	v.download(job, what, v.Text(name)+" "+detail)
}

// hitchIn takes the results of sheet.Prepare, and is nil if the download can begin.
func (v *visit) hitchIn(job *sheet.Job, err error, what delivery) *sheetHitch {
	remedy := v.Text("sheet.page.widen")
	switch {
	case errors.Is(err, sheet.ErrNoPuzzles):
		return &sheetHitch{Sentences: []string{sheet.Refusal(v.Presenter, err), remedy}}
	case err != nil:
		return &sheetHitch{Sentences: []string{sheet.Refusal(v.Presenter, err)}}
	case what == keyAlone && !job.HasKey():
		return &sheetHitch{Sentences: []string{v.Text("sheet.no-key")}}
	}
	shortage, query := job.Shortage(v.Presenter), v.r.URL.Query()
	if len(shortage) == 0 || what == keyAlone || query.Has(anywayField) {
		return nil
	}
	query.Set(anywayField, "")
	return &sheetHitch{Sentences: append(shortage, remedy), Anyway: v.r.URL.Path + "?" + query.Encode()}
}

// download names the file after its title.
func (v *visit) download(job *sheet.Job, what delivery, title string) {
	pages := attachment{fileName(title) + ".pdf", pdfType, job.Sheets}
	key := attachment{fileName(title+" "+v.Text("sheet.key-ending")) + ".pdf", pdfType, job.Key}
	file := pages
	switch {
	case what == keyAlone:
		file = key
	case what == together && job.HasKey():
		file = zipped(fileName(title)+".zip", v.server.now(), pages, key)
	}
	data, err := file.build(v.r.Context())
	if err != nil {
		v.trouble(http.StatusInternalServerError, v.FileError(err))
		return
	}
	v.attach(file.name, file.mediaType)
	_, _ = v.w.Write(data) // a browser that has gone asks again
}

// fileName has no fadas and no spaces, and drops the question mark of a title.
func fileName(words string) string {
	return strings.NewReplacer(" ", "-", "?", "").Replace(textfile.Fold(words))
}

const pdfType, csvType = "application/pdf", "text/csv; charset=utf-8"

// attachment is a file that is made when it is needed.
type attachment struct {
	name, mediaType string
	build           func(context.Context) ([]byte, error)
}

func zipped(name string, now time.Time, files ...attachment) attachment {
	return attachment{name, "application/zip", func(ctx context.Context) ([]byte, error) {
		var archive bytes.Buffer
		writer := zip.NewWriter(&archive)
		for _, file := range files {
			data, err := file.build(ctx)
			if err != nil {
				return nil, err
			}
			entry, err := writer.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: now})
			if err != nil {
				return nil, err
			}
			if _, err := entry.Write(data); err != nil {
				return nil, err
			}
		}
		err := writer.Close()
		return archive.Bytes(), err
	}}
}
