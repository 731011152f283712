package server

import (
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

// footingMarks differ in shape, so that they need no colour and no screen.
var footingMarks = map[classroom.Footing]string{
	classroom.NeedsPractice: "!", classroom.Learning: "○", classroom.Secure: "●", classroom.NotBegun: "·",
}

type footingView struct {
	Footing    classroom.Footing
	Mark, Name string
}

type skillRowView struct {
	Name, Path string
	Cells      []footingView
}

// needView is a skill that some pupils need, with the form that sets it for them.
type needView struct {
	ID, Title, Names, Root string
	HasDrill               bool
	Positions              int
	Pupils                 []roster.Pupil
}

func (v *teacherVisit) skills() {
	table, err := v.school.Skills(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Summary    string
		Most, Rest []needView
		Key        []footingView
		Columns    []classroom.SkillColumn
		Rows       []skillRowView
	}{desk: v.desk("/skills", v.root()+"/skills"), Summary: table.Summary(v.Presenter), Columns: table.Begun()}
	most, rest := table.Needed()
	page.Most, page.Rest = v.needViews(most, page.Labels), v.needViews(rest, page.Labels)
	views := map[classroom.Footing]footingView{}
	for _, footing := range classroom.Footings() {
		views[footing] = footingView{footing, footingMarks[footing], footing.Name(v.Presenter)}
		page.Key = append(page.Key, views[footing])
	}
	for i, pupil := range table.Pupils {
		row := skillRowView{Name: page.Labels[pupil.ID], Path: v.pupilPath(pupil)}
		for _, column := range page.Columns {
			row.Cells = append(row.Cells, views[column.Footings[i]])
		}
		page.Rows = append(page.Rows, row)
	}
	v.show("teacher-skills.html", page)
}

func (v *teacherVisit) needViews(columns []classroom.SkillColumn, labels classroom.Labels) (views []needView) {
	for _, column := range columns {
		views = append(views, needView{
			ID: column.ID(), Title: column.Need(v.Presenter), Names: labels.List(column.Needing), Root: v.root(),
			HasDrill: column.Drill != nil, Positions: classroom.DrillForNeed, Pupils: column.Needing,
		})
	}
	return views
}

func (v *teacherVisit) exportSkills() {
	if table, err := v.school.Skills(v.class.ID); !v.failed(err) {
		v.attachCSV(v.class.Name + " " + v.Text("needs.tab"))
		_ = table.WriteCSV(v.w, v.Presenter) // a browser that has gone asks again
	}
}
