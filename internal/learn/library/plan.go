package library

import (
	"io/fs"
	"slices"
	"sync"

	"ficheall/content"
	"ficheall/internal/learn/plan"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
)

var builtInPlan = sync.OnceValue(func() plan.Plan { return ReadFiles(PlanFiles()...).Plan })

// PlanFiles returns the files of the built-in plan, for a school to change.
func PlanFiles() []tomlfile.Source {
	folder, _ := fs.Sub(content.FS, "plan") // the path is sound
	sources, _ := tomlfile.Walk(folder)     // the tests allow no faults
	return sources
}

// Plan returns the plan of the last pack that has one, or else the built-in plan. It has at least one week.
func (l *Library) Plan() plan.Plan {
	for _, pack := range slices.Backward(l.packs) {
		if len(pack.Plan) > 0 {
			return pack.Plan
		}
	}
	return builtInPlan()
}

// TermNamed finds a term of the glossary by its own name in either language, whatever the case and fadas.
func (l *Library) TermNamed(name string) (Term, bool) {
	for _, term := range l.Terms() {
		if textfile.SameID(term.Irish, name) || textfile.SameID(term.English, name) {
			return term, true
		}
	}
	return Term{}, false
}

func (p *Pack) readWeeks(source tomlfile.Source) []tomlfile.Fault {
	weeks, faults := plan.Read(source)
	p.Plan = append(p.Plan, weeks...)
	return faults
}

func (p *Pack) arrangePlan() {
	arranged, faults := plan.Arrange(p.Plan)
	p.Plan = arranged
	p.Faults = append(p.Faults, faults...)
}
