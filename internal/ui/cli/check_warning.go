package cli

import (
	"path/filepath"

	"ficheall/internal/author/check"
	"ficheall/internal/chess/judge"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
	"ficheall/rules"
)

// severity tells what must be mended from what only deserves a look.
type severity string

const (
	isFault   severity = "fault"
	isWarning severity = "warning"
)

type findingJSON struct {
	Severity severity    `json:"severity"`
	File     string      `json:"file"`
	Line     int         `json:"line"`
	Code     string      `json:"code"`
	Text     string      `json:"text"`
	FEN      string      `json:"fen,omitempty"`
	UCI      string      `json:"uci,omitempty"`
	SAN      string      `json:"san,omitempty"`
	Cause    judge.Cause `json:"cause,omitempty"`
}

func pathIn(folder, file string) string { return filepath.Join(folder, filepath.FromSlash(file)) }

func (sh authorCommands) findings(folder string, faults []tomlfile.Fault, warnings []check.Warning) (all []findingJSON) {
	for _, f := range faults {
		all = append(all, findingJSON{Severity: isFault, File: pathIn(folder, f.File), Line: f.Line, Code: string(f.Code), Text: sh.faultIn(folder, f)})
	}
	for _, w := range warnings {
		found := findingJSON{Severity: isWarning, File: pathIn(folder, w.File), Line: w.Line, Code: string(w.Doubt)}
		found.Text = sh.Say("fault.at-line", locales.Args{File: textfile.OneLine(found.File), Number: w.Line, Cause: sh.warningText(&w)})
		if w.Position != nil {
			found.FEN = w.Position.FEN()
		}
		if w.Move != rules.NoMove {
			found.UCI, found.SAN = w.Move.String(), w.Position.SAN(w.Move, rules.EnglishLetters)
		}
		if w.Judgement != nil {
			found.Cause = w.Judgement.Cause
		}
		all = append(all, found)
	}
	return all
}

// warningText writes moves in English letters, as the file does.
func (sh authorCommands) warningText(w *check.Warning) string {
	var args locales.Args
	if w.Move != rules.NoMove {
		args.Move = w.Position.SAN(w.Move, rules.EnglishLetters)
	}
	if w.Right != rules.NoMove {
		args.Value = w.Position.SAN(w.Right, rules.EnglishLetters)
	}
	if w.Judgement != nil {
		args.Cause = sh.CauseAndBetter(w.Judgement)
	}
	return sh.Say("warning.headed", locales.Args{Cause: sh.Say(locales.ID("warning.doubt."+string(w.Doubt)), args)})
}
