package classlist

import (
	"regexp"
)

// ReadPlayers is [Read] for a tournament's list. It takes every class in the file, and gives each row its Team and Family.
func ReadPlayers(data []byte, choices Choices) (*Reading, error) {
	return (&reader{choices: choices, ofPlayers: true}).read(data)
}

// readPlayerRows is readRows, with what only a tournament's list has taken out first and put back afterwards.
func (r *reader) readPlayerRows(t *table) error {
	written := t.callPlayersPupils()
	groupings, err := t.takeGroupings()
	if err != nil {
		return err
	}
	entries, err := r.entriesIn(t)
	if err != nil {
		return err
	}
	err = r.giveTeams(entries, groupings)
	for _, e := range entries {
		if cell, wasChanged := written[e.Line]; wasChanged && e.Name != "" && !e.IsPupil() {
			e.Name = cell
		}
		r.Rows = append(r.Rows, e.Row)
	}
	return err
}

var playerWord, irishPlayerWord = regexp.MustCompile(`(?i)\bplayers?\b`), regexp.MustCompile(`(?i)imreoir[ií]?|imreora`)

// callPlayersPupils rewords the headings and titles that speak of players, since in a class list Player is only
// a surname. It returns the first cell of each line that it changed, as that was written.
func (t *table) callPlayersPupils() map[int]string {
	written := map[int]string{}
	widest := 0
	for _, r := range t.records {
		filled := r.filled()
		isWithinList := len(filled) > 1 && len(filled) <= widest && couldBeName(filled[0])
		widest = max(widest, len(filled))
		for i, cell := range r.cells {
			reworded := irishPlayerWord.ReplaceAllString(playerWord.ReplaceAllString(cell, "pupils"), "daltaí")
			if reworded != cell && !isWithinList && isHeadingOrTitle(reworded) {
				written[r.line], r.cells[i] = filled[0], reworded
			}
		}
	}
	return written
}

func isHeadingOrTitle(cell string) bool {
	return headingOf(cell).role != other || count(words(cell), isListWord) == len(words(cell))
}
