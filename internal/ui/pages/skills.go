package pages

import (
	"net/url"

	"ficheall/internal/learn/study"
	"ficheall/lessons"
)

// fiveMinutesPath is a pupil's. A class has no weak skills of its own.
const fiveMinutesPath = "/five-minutes"

// DrillPath is that of the drill of the skill that a lesson teaches, under a root as for [LessonPath].
func DrillPath(root string, lesson *lessons.Lesson) string {
	return root + "/drill/" + url.PathEscape(lesson.ID)
}

func (v *visit) drill() (Page, error) {
	return v.play(func() (study.Run, error) { return v.learner().Drill(v.operand, study.DrillOptions{}, v.Notation()) })
}

func (v *visit) fiveMinutes() (Page, error) {
	return v.play(func() (study.Run, error) { return v.learner().FiveMinutes(v.Notation()), nil })
}

func (v *visit) fiveMinutesTile(o study.Offer) tile {
	return tile{URL: fiveMinutesPath, Title: v.Text("drill.five.title"), Detail: v.Text("drill.five.about"), TitleIn: v.Language(), Icon: "again", Done: o.Done}
}

// skillsTile leads from practice to the skills.
func (v *visit) skillsTile() tile {
	return tile{URL: v.root + "/skills", Title: v.Text("drill.skills"), TitleIn: v.Language(), Icon: "star"}
}

func (v *visit) skills() (Page, error) {
	var tiles []tile
	for _, s := range v.learner().SkillsMenu() {
		t := v.offerTile(s.Offer)
		t.URL = v.offerURL(s.Offer)
		if !v.isWhiteboard() {
			t.Detail, t.Done = s.Status(v.Presenter), s.IsResting()
		}
		tiles = append(tiles, t)
	}
	return v.page("skills.html", struct {
		Chrome
		Tiles []tile
	}{v.chrome, tiles})
}
