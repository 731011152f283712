package server

import (
	"net/url"
	"slices"
	"strings"

	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

// previewPage is what was understood of a class list.
type previewPage struct {
	desk
	// Asked is the question that must be answered before there are names to show, or nil.
	Asked   *questionView
	Choices []questionView
	// Doubted holds the rows to be settled, and Doubts what is wrong with the list as a whole.
	Doubted, Pupils, LeftOut []listRowView
	Doubts                   []string
	Preview                  classroom.Preview
	// Name is that of the class to be made, and NameIsTaken is true if a class has it.
	Name        string
	NameIsTaken bool
	// Pasted is the text that was typed or pasted, and Resend where a new one goes.
	Pasted, Resend, Back string
	// IsOfVisitors is set if the list is for a tournament, and not for a class.
	IsOfVisitors bool
}

type questionView struct {
	Title, Why, Chosen string
	Options            []optionView
}

type optionView struct {
	URL, Label, Sample string
	Current            bool
}

type listRowView struct {
	Place         classlist.Place
	Line          int
	Name, Remarks string
	Ticked        bool
}

func (v listVisit) preview(d draft, reading *classlist.Reading) {
	preview, err := classroom.PreviewOf(v.store, d.class.Name, reading, false)
	if v.failed(err) {
		return
	}
	page := previewPage{Preview: preview, Name: d.class.Name, Resend: "/teacher/classes", Back: "/teacher/classes"}
	if d.class.ID != 0 {
		v.class = d.class
		page.Resend, page.Back = v.root()+"/list", v.root()+"/pupils"
	} else {
		_, page.NameIsTaken = roster.FindClass(v.all, d.class.Name)
	}
	page.desk = v.desk("/pupils", v.addressOf(d, classlist.Topics, "", ""))
	if d.pasted {
		page.Pasted = string(d.data)
	}
	v.showPreview(page, d, reading)
}

func (v listVisit) showPreview(page previewPage, d draft, reading *classlist.Reading) {
	for _, question := range reading.Questions {
		view := v.questionView(d, question)
		if question.Doubt != nil {
			page.Asked = &view
			break
		}
		if len(question.Options) > 1 {
			page.Choices = append(page.Choices, view)
		}
	}
	v.sortRows(&page, reading)
	v.show("teacher-preview.html", page)
}

func (v listVisit) sortRows(page *previewPage, reading *classlist.Reading) {
	for _, row := range page.Preview.Rows {
		view := listRowView{row.Place, row.Line, row.Name, strings.Join(row.Remarks(v.Presenter), " · "), row.IsPupil()}
		switch {
		case row.Doubt != nil:
			view.Remarks = row.Doubt.Say(v.Catalogue)
			page.Doubted = append(page.Doubted, view)
		case row.IsPupil():
			page.Pupils = append(page.Pupils, view)
		default:
			page.LeftOut = append(page.LeftOut, view)
		}
	}
	if len(page.Doubted) == 0 {
		for _, doubt := range reading.Doubts() {
			page.Doubts = append(page.Doubts, doubt.Say(v.Catalogue))
		}
	}
}

func (v listVisit) questionView(d draft, question classlist.Question) questionView {
	view := questionView{Title: question.Say(v.Catalogue)}
	if question.Doubt != nil {
		view.Why = question.Doubt.Say(v.Catalogue)
	}
	earlier := classlist.Topics[:slices.Index(classlist.Topics, question.Topic)]
	for _, option := range question.Options {
		shown := optionView{v.addressOf(d, earlier, question.Topic, option.Value), option.Label(v.Catalogue), strings.Join(option.Sample, ", "), option.Value == question.Chosen}
		if shown.Current {
			view.Chosen = shown.Label
		}
		view.Options = append(view.Options, shown)
	}
	return view
}

// addressOf is a draft's page with some of the answers so far, and one more if there is a topic.
func (v listVisit) addressOf(d draft, kept []classlist.Topic, topic classlist.Topic, answer string) string {
	query := url.Values{}
	for earlier, given := range v.answers() {
		if given != "" && slices.Contains(kept, earlier) {
			query.Set(string(earlier), given)
		}
	}
	if topic != "" {
		query.Set(string(topic), answer)
	}
	return (&url.URL{Path: d.path(), RawQuery: query.Encode()}).String()
}
