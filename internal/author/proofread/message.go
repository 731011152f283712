package proofread

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"ficheall/locales"
)

// countForms pairs each form of a counted noun with a number that takes it in Irish.
var countForms = []struct {
	name   string
	number int
}{{"one", 11}, {"two", 2}, {"few", 3}, {"many", 7}, {"other", 20}}

func isCounted(id locales.ID) bool {
	return strings.HasPrefix(string(id), "count.") && !strings.HasPrefix(string(id), "count.single.")
}

func (g *gatherer) message(id locales.ID) {
	if isCounted(id) {
		g.countedNoun(id)
		return
	}
	text := Text{ID: string(id), GA: g.irish.Say(id, sample(g.irish, id)), EN: g.inEnglish(id)}
	if source := g.irish.Source(id); source != text.GA {
		text.Template = source
	}
	g.texts = append(g.texts, text)
}

// inEnglish glosses a form that only Irish has with the phrase that it is a form of.
func (g *gatherer) inEnglish(id locales.ID) string {
	if g.english.Source(id) != "" {
		return g.english.Say(id, sample(g.english, id))
	}
	if noun, ok := strings.CutPrefix(string(id), "count.single."); ok {
		return g.english.Say(locales.ID("count."+noun), locales.Args{Number: 1})
	}
	piece := locales.ID(strings.TrimSuffix(string(id), path.Ext(string(id))))
	return "(" + cmp.Or(g.english.Source(piece+".The"), g.english.Source(piece+".Name")) + ")"
}

func (g *gatherer) countedNoun(id locales.ID) {
	for _, form := range countForms {
		args := locales.Args{Number: form.number}
		irish := g.irish.Say(id, args)
		g.texts = append(g.texts, Text{
			ID: string(id) + "." + form.name, GA: irish, EN: g.english.Say(id, args),
			Template: strings.Replace(irish, strconv.Itoa(form.number), "{{.Number}}", 1),
		})
	}
}
