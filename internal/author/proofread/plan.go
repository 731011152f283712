package proofread

import (
	"strconv"

	"ficheall/internal/learn/plan"
)

func (g *gatherer) plan(weeks plan.Plan) {
	for _, week := range weeks {
		id := "plan/" + strconv.Itoa(week.Number)
		g.add(id+"/title", week.Title)
		g.add(id+"/aim", week.Aim)
		g.add(id+"/show/text", week.Show.Text)
		g.add(id+"/say", week.Say)
		g.add(id+"/game/title", week.Game.Title)
		g.add(id+"/game/text", week.Game.Text)
		g.add(id+"/social", week.Social)
		g.add(id+"/homework", week.Homework)
	}
}
