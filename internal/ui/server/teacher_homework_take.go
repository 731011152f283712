package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"ficheall/internal/learn/profile"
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
	// Owners is set if the teacher can say whose it is.
	Owners []ownerChoice
}

type ownerChoice struct {
	ID           profile.ID
	Label, Class string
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
	rolls, err := v.rolls()
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Summary, Shortfall string
		Refused, Credited  []receiptView
		Rolls              []rollView
	}{
		desk: v.homeworkDesk(v.receiptsPath(taken.id)), Summary: inbox.Summary(v.Presenter, taken.receipts), Shortfall: v.shortfall(&taken),
		Rolls: rolls,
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
	view := receiptView{Index: index, Source: r.Source(v.Presenter), Label: r.Label, Class: v.otherClassOf(r.Pupil), Details: r.Details(v.Presenter)}
	if r.IsUnmatched() {
		view.Owners = v.owners(r)
	}
	return view
}

// otherClassOf is "" for a pupil of this class.
func (v *teacherVisit) otherClassOf(pupil roster.Pupil) string {
	at := slices.IndexFunc(v.all, func(c roster.Class) bool { return c.ID == pupil.Class })
	if at < 0 || pupil.Class == v.class.ID {
		return ""
	}
	return v.all[at].Name
}

// owners has the likely pupils, of any class, and then the rest of this one.
func (v *teacherVisit) owners(r *inbox.Receipt) (choices []ownerChoice) {
	for _, c := range r.Likely {
		if !v.isErased(c.Pupil) {
			choices = append(choices, ownerChoice{c.ID, c.Label, v.otherClassOf(c.Pupil)})
		}
	}
	for i, label := range roster.Labels(v.pupils) {
		id := v.pupils[i].ID
		if !slices.ContainsFunc(choices, func(o ownerChoice) bool { return o.ID == id }) {
			choices = append(choices, ownerChoice{ID: id, Label: label})
		}
	}
	return choices
}

// creditUnmatched gives a pupil a hand-in that waits for the teacher. Once that is done, another press does nothing.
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
	old := &taken.receipts[index]
	owners := v.owners(old)
	at := slices.IndexFunc(owners, func(o ownerChoice) bool { return idText(o.ID) == v.r.PostFormValue("pupil") })
	if at < 0 {
		v.then(roster.ErrNoPupil, "", v.showReceipts)
		return
	}
	if old.IsUnmatched() {
		fresh := v.server.inbox().GiveTo(context.WithoutCancel(v.r.Context()), owners[at].ID, old)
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
