package gamefile

import (
	"strings"

	"ficheall/internal/author/importer"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// SayProblem quotes an illegal move as the file has it, so that it can be found there.
func SayProblem(speaker present.Presenter, p *importer.Problem) string {
	id := locales.ID("import.problem." + string(p.Code))
	args := locales.Args{Value: p.Text, Move: p.Text, Count: p.Claimed, Side: p.Side}
	switch {
	case p.Code == importer.BadPosition:
		args.Cause = speaker.Flaws(p.Err)
	case p.Code == importer.BadMove && p.Verdict.Reason == rules.Unreadable:
		id = "import.problem.unreadable-move"
	case p.Code == importer.BadMove:
		args.Cause = speaker.Reason(p.Position, p.Verdict)
		if p.Verdict.Alternative != rules.NoMove && strings.IndexAny(p.Text, "RB") == 0 {
			args.Cause += " " + speaker.Text("import.which-letters")
		}
	case p.Code == importer.WrongSide:
		args.Side = p.Position.Turn()
	case p.Proved > 0:
		args.Title = `"` + speaker.MateIn(p.Proved) + `"`
	}
	var keys []string
	for _, key := range p.Keys {
		keys = append(keys, p.Position.SAN(key, speaker.Letters))
	}
	args.List = strings.Join(keys, ", ")
	if p.Code == importer.LosingLine {
		args.List = speaker.Moves(p.Position, append([]rules.Move{p.Move}, p.Reply...))
	}
	if p.Move != rules.NoMove {
		args.Move = p.Position.SAN(p.Move, speaker.Letters)
	}
	return speaker.Say(id, args)
}
