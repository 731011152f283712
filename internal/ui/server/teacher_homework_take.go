package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"ficheall/internal/school/inbox"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// takeIn holds serving for one file at a time, and never while one arrives, so a restore or a change of
// packs does not keep the tablets waiting for the whole class's work.
func (s *Server) takeIn(v *visit) {
	v.allow(homeworkTime)
	s.followPacks()
	taken := s.takeUploads(v)
	_, _ = io.Copy(io.Discard, v.r.Body) // a browser shows no answer until it has sent everything
	s.streams.wake(theTeacher)
	v.serve(s.inClass(func(t *teacherVisit) {
		if len(taken.receipts) == 0 {
			t.refuseHomework(t.Text("handout.take.nothing"))
			return
		}
		t.redirect(t.receiptsPath(s.batches.add(taken).id))
	}))
}

// takeUploads has only one file in memory at a time, so the request itself may be of any size.
func (s *Server) takeUploads(v *visit) (taken batch) {
	form, err := v.r.MultipartReader()
	if err != nil {
		return taken
	}
	for count := 0; ; count++ {
		part, err := form.NextPart()
		if err != nil {
			taken.isCutShort = err != io.EOF //nolint:errorlint // a wrapped one is an upload that was cut short
			return taken
		}
		data, err := io.ReadAll(io.LimitReader(part, inbox.MostBytes+1))
		file := inbox.File{Name: part.FileName(), Data: data}
		switch {
		case err != nil:
			taken.isCutShort = true
			return taken
		case isBlank(file), inbox.IsClutter(file.Name):
		case count >= mostHandIns:
			taken.isTooMany = true
			return taken
		default:
			// A second press drops this request, and must find each hand-in whole or untouched.
			v.serve(func(*visit) {
				taken.receipts = append(taken.receipts, s.inbox().Take(context.WithoutCancel(v.r.Context()), file)...)
			})
		}
	}
}

// isBlank is true of a field in which nothing was chosen or pasted.
func isBlank(file inbox.File) bool { return file.Name == "" && len(bytes.TrimSpace(file.Data)) == 0 }

func (v *teacherVisit) receiptsPath(id string) string { return v.homeworkPath() + "/taken/" + id }

type receiptView struct {
	// Index is its place in the batch. Class is set if the pupil is in another.
	Index                         int
	Source, Label, Class, Details string
	IsUnmatched                   bool
}

// findBatch answers with the page of homework, and says why, if the receipts have gone.
func (v *teacherVisit) findBatch() (batch, bool) {
	taken, isHeld := v.server.batches.find(v.r.PathValue("batch"))
	if !isHeld {
		v.refuseHomework(v.Text("handout.taken.gone"))
	}
	return taken, isHeld
}

func (v *teacherVisit) showReceipts() {
	taken, isHeld := v.findBatch()
	if !isHeld {
		return
	}
	roll, err := v.server.inbox().Roll(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Summary, Shortfall string
		Refused, Credited  []receiptView
		Pupils             []roster.Pupil
		Roll               inbox.Roll
	}{
		desk: v.homeworkDesk(v.receiptsPath(taken.id)), Summary: inbox.Summary(v.Presenter, taken.receipts), Shortfall: v.shortfall(&taken),
		Pupils: v.pupils, Roll: roll,
	}
	for i := range taken.receipts {
		switch r := &taken.receipts[i]; {
		case r.Err != nil:
			page.Refused = append(page.Refused, v.receiptView(i, r))
		case !v.isErased(r.Pupil):
			page.Credited = append(page.Credited, v.receiptView(i, r))
		}
	}
	v.show("teacher-homework-taken.html", page)
}

func (v *teacherVisit) shortfall(taken *batch) string {
	switch {
	case taken.isTooMany:
		return v.Say("handout.take.too-many", locales.Args{Number: mostHandIns})
	case taken.isCutShort:
		return v.Text("handout.take.cut-short")
	}
	return ""
}

func (v *teacherVisit) isErased(pupil roster.Pupil) bool {
	_, err := v.store.Pupil(pupil.ID)
	return errors.Is(err, roster.ErrNoPupil)
}

func (v *teacherVisit) receiptView(index int, r *inbox.Receipt) receiptView {
	view := receiptView{Index: index, Source: r.Source(v.Presenter), Label: r.Label, Details: r.Details(v.Presenter), IsUnmatched: r.IsUnmatched()}
	at := slices.IndexFunc(v.all, func(c roster.Class) bool { return c.ID == r.Pupil.Class })
	if at >= 0 && r.Pupil.Class != v.class.ID {
		view.Class = v.all[at].Name
	}
	return view
}

// creditUnmatched gives a pupil a hand-in whose code is on no card. Once that is done, another press does nothing.
func (v *teacherVisit) creditUnmatched() {
	v.server.batches.crediting.Lock()
	defer v.server.batches.crediting.Unlock()
	taken, isHeld := v.findBatch()
	if !isHeld {
		return
	}
	index, err := strconv.Atoi(v.r.PostFormValue("receipt"))
	if err != nil || index < 0 || index >= len(taken.receipts) {
		v.badRequest()
		return
	}
	at := v.pupilWithID(v.r.PostFormValue("pupil"))
	if at < 0 {
		v.then(roster.ErrNoPupil, "", v.showReceipts)
		return
	}
	if old := &taken.receipts[index]; old.IsUnmatched() {
		fresh := v.server.inbox().GiveTo(context.WithoutCancel(v.r.Context()), v.pupils[at].ID, old)
		if fresh.Err != nil {
			v.problem = fresh.Words(v.Presenter)
			v.showReceipts()
			return
		}
		taken.receipts = slices.Clone(taken.receipts) // another tab may be reading them
		taken.receipts[index] = fresh
		v.server.batches.replace(taken.id, taken)
	}
	v.redirect(v.receiptsPath(taken.id))
}
