package sheet

import (
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/weekplan"
	"ficheall/locales"
	"ficheall/rules"
)

// The sizes of a teacher's own pages, which are read and not written on.
const (
	teacherType = 9.5
	planBoard   = 50.0
)

// Plan makes the PDF of some weeks: a page that sums up each term, unless there is only
// one week, and then a page for each week.
func Plan(p present.Presenter, lib *library.Library, weeks plan.Plan) ([]byte, error) {
	d := newDocument(voices{p}, p.Text("plan.title"))
	for term := weeks[0].Term; term <= weeks.Terms(); term++ {
		d.begin(p.Text("plan.title"), weekplan.TermTitle(p, term))
		if len(weeks) > 1 {
			d.termSummary(lib, weeks.Term(term))
		}
		for _, week := range weeks.Term(term) {
			if len(weeks) > 1 {
				d.turnPage()
			}
			d.planWeek(lib, week)
		}
	}
	return d.bytes()
}

func (d *document) banner(title string) {
	d.flow(stack(d.title(func(present.Presenter) string { return title }, rules.NoPiece), gap(1), divider(thick), gap(2)))
}

func (d *document) termSummary(lib *library.Library, term plan.Plan) {
	const titleWidth = 46.0
	p := d.voices[0]
	d.banner(p.Say("plan.labelled", locales.Args{Name: p.Text("plan.title"), Value: weekplan.TermTitle(p, term[0].Term)}))
	right := setting{width: textWidth - titleWidth - gutter, size: teacherType}
	for _, week := range term {
		title := setting{width: titleWidth, size: teacherType, face: bold}.plain(weekplan.Title(p, week))
		work := right.in(italic).plain(strings.Join(weekplan.WorkTitles(p, lib, week), " · "))
		words := stack(right.markdown(p.Authored(week.Aim)), gap(0.8), work)
		d.together(stack(besideLabel(title, titleWidth+gutter, words), gap(1.5), divider(thin), gap(1.5)))
	}
}

func (d *document) planWeek(lib *library.Library, week *plan.Week) {
	d.banner(weekplan.Title(d.voices[0], week))
	sections := weekplan.Sections(d.voices[0], lib, week)
	for len(sections) > 0 {
		// What the teacher says goes beside the board that it is about.
		count := 1
		if len(sections) > 1 && sections[0].Board != nil && sections[1].Kind == weekplan.SaySection {
			count = 2
		}
		d.together(planSections(sections[:count]))
		sections = sections[count:]
	}
}

// planSections go beside the board of the first, if it has one.
func planSections(sections []weekplan.Section) block {
	const indent = planBoard + edge + gutter
	s, board := setting{width: textWidth, size: teacherType}, sections[0].Board
	if board != nil {
		s = s.narrower(indent)
	}
	var words block
	for i := range sections {
		words = stack(words, s.section(&sections[i]), gap(2.2))
	}
	if board == nil {
		return words
	}
	return besideLabel(stack(diagram(board, planBoard), gap(1.5)), indent, words)
}

func (s setting) section(section *weekplan.Section) block {
	b := stack(s.subheading(section.Heading), s.markdown(section.Text), s.plain(strings.Join(section.Items, " · ")))
	for _, word := range section.Words {
		b = stack(b, s.meaning(word))
	}
	return b
}

func (s setting) subheading(text string) block {
	return stack(setting{width: s.width, size: s.size + 1.5, face: bold}.plain(text), gap(0.5))
}

func (s setting) meaning(word present.Entry) block {
	const wordWidth = 62.0
	label := setting{width: wordWidth, size: s.size}
	spans := []span{{word.Irish, bold}}
	if word.English != "" {
		spans = append(spans, span{text: " = " + word.English})
	}
	return besideLabel(label.wrap(spans), wordWidth+2, s.narrower(wordWidth+2).markdown(word.Definition))
}
