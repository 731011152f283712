package check

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/textlimit"
	"ficheall/internal/tomlfile"
)

// Faults of a text that is over a limit. Such a pack still loads, and the text is shown plainly.
const (
	LongText   tomlfile.Code = "long-text"
	LongWord   tomlfile.Code = "long-word"
	LargeTable tomlfile.Code = "large-table"
	DeepText   tomlfile.Code = "deep-text"
)

// ManyPlaceholders is the fault of a reworded message that is passed over for that reason.
const ManyPlaceholders tomlfile.Code = "many-placeholders"

// mostOversized keeps a pack that is full of such texts from taking long.
const mostOversized = 50

var excesses = map[textlimit.Measure]tomlfile.Code{
	textlimit.Length: LongText, textlimit.WordLength: LongWord, textlimit.Cells: LargeTable, textlimit.Nesting: DeepText,
}

// oversized goes by what the files hold and not by their keys, so that no kind of text is missed.
func oversized(sources []tomlfile.Source) (faults []tomlfile.Fault) {
	for _, source := range sources {
		for _, written := range source.Texts() {
			fault := tomlfile.Fault{File: source.Name, Line: written.Line, Key: written.Key}
			if measure, over := textlimit.Exceeded(strings.TrimSpace(written.Text)); over {
				fault.Code, fault.Want = excesses[measure], strconv.Itoa(measure.Limit())
			} else if library.HasTooManyPlaceholders(written.Text) {
				fault.Code, fault.Want = ManyPlaceholders, strconv.Itoa(library.MostPlaceholders)
			} else {
				continue
			}
			faults = append(faults, fault)
			if len(faults) == mostOversized {
				return faults
			}
		}
	}
	return faults
}
