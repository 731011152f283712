package sheet

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/classroom"
)

// Account makes the PDF of a month's record, with room for the teacher's notes and signature.
func Account(p present.Presenter, account *classroom.Account) ([]byte, error) {
	const noteLines = 3
	d := newDocument(voices{p}, account.Title)
	s := setting{width: textWidth, size: teacherType}
	d.begin(p.Text("plan.month.heading"))
	d.banner(account.Title)
	for _, sentence := range account.Summary {
		d.flow(s.plain(sentence))
	}
	if slices.ContainsFunc(account.Parts, func(part classroom.AccountPart) bool { return len(part.Unconfirmed) > 0 }) {
		d.flow(s.plain(p.Text("plan.month.tick")))
	}
	for i := range account.Parts {
		d.together(s.accountPart(&account.Parts[i]))
	}
	ending := stack(gap(3), divider(thin), gap(2), s.subheading(p.Text("plan.month.notes")))
	for range noteLines {
		ending = stack(ending, gap(7), divider(thin))
	}
	half := s.narrower(textWidth/2 + gutter)
	signature := beside(textWidth/2+gutter, half.blank(p.Text("plan.month.signed")+":", ""), half.blank(p.Text("sheet.date")+":", ""))
	d.together(stack(ending, gap(2), signature))
	return d.bytes()
}

func (s setting) accountPart(part *classroom.AccountPart) block {
	const workWidth, boxWidth = 105.0, 6.0
	b := stack(gap(3), divider(thin), gap(2), s.subheading(part.Heading))
	for _, fact := range part.Facts {
		b = stack(b, s.phrase(fact))
	}
	b = stack(b, gap(1))
	for _, count := range part.Counts {
		work := setting{width: workWidth - 2, size: s.size, face: bold}.plain(count.Work)
		b = stack(b, besideLabel(work, workWidth, s.narrower(workWidth).plain(count.Done)))
	}
	b = stack(b, gap(1))
	for _, planned := range part.Unconfirmed {
		b = stack(b, s.narrower(boxWidth).phrase(planned).hanging(emptyBox(), boxWidth), gap(0.4))
	}
	return b
}

func emptyBox() block {
	const side, drop = 3.0, 0.7
	return block{{side + drop, func(d *document, x, y float64) {
		d.pdf.SetLineWidth(thin)
		d.pdf.Rect(x, y+drop, side, side, "D")
	}}}
}
