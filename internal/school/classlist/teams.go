package classlist

import (
	"cmp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

var (
	teamWords   = setOf("team teams teamname foireann foirne fhoireann")
	schoolWords = setOf("school schoolname scoil scoile club")
	familyWords = setOf("family teaghlach teaghlaigh household")
	// schoolNameWords are in the names of teams, and of no child.
	schoolNameWords = setOf("gaelscoil bunscoil ns gns bns etns", teamWords, schoolWords)
	codeWords       = setOf("id no number code uimhir cod", fillerWords)
	labelWords      = setOf("colour color dath letter litir", codeWords, fullWords)
	// noFamilyWords are written for a child who has no sibling in the list.
	noFamilyWords = setOf("no none nil false 0")
)

// grouping is what a line says of whom its player belongs with.
type grouping struct{ team, family string }

// groupColumns are -1 where there is none.
type groupColumns struct{ team, family int }

// headedBy lists the columns whose heading has one of some words, and otherwise only words that change nothing.
func headedBy(r record, wanted, harmless wordSet) (columns []int) {
	for i, cell := range r.cells {
		parts := headingWords(cell)
		if wanted.hasAny(parts) && count(parts, func(word string) bool { return wanted.has(word) || harmless.has(word) }) == len(parts) {
			columns = append(columns, i)
		}
	}
	return columns
}

// groupColumnsOf takes a school for a team if there is no other. "Family name" is a surname.
func groupColumnsOf(r record) (groupColumns, error) {
	teams, families := headedBy(r, teamWords, labelWords), headedBy(r, familyWords, codeWords)
	if len(teams) == 0 {
		teams = headedBy(r, setOf("", teamWords, schoolWords), labelWords)
	}
	if len(teams) > 1 || len(families) > 1 {
		return groupColumns{}, &Error{Problem: TwoTeamColumns, Line: r.line}
	}
	return groupColumns{team: append(teams, -1)[0], family: append(families, -1)[0]}, nil
}

// takeGroupings empties the columns of teams and families, so that nothing in them can be taken for a name or a class.
// It returns what they held, by line.
func (t *table) takeGroupings() (map[int]grouping, error) {
	top, _ := findHeadings(t.records)
	if top < 0 {
		top = findOtherHeadings(t.records)
	}
	groupings := map[int]grouping{}
	var columns groupColumns
	for i := top; i >= 0 && i < len(t.records); i++ {
		r := t.records[i]
		if i > top && (!mayBeHeadings(r) || headingsOf(r).strength() < 2) {
			groupings[r.line] = r.takeGrouping(columns)
			continue
		}
		var err error
		if columns, err = groupColumnsOf(r); err != nil {
			return nil, err
		}
	}
	t.records = slices.DeleteFunc(t.records, func(r record) bool { return r.width() == 0 })
	return groupings, nil
}

func (r record) takeGrouping(columns groupColumns) grouping {
	g := grouping{r.take(columns.team), r.take(columns.family)}
	if isOneOf(g.family, noFamilyWords) {
		g.family = ""
	}
	return g
}

func (r record) take(column int) string {
	cell := r.cell(column)
	if cell != "" {
		r.cells[column] = ""
	}
	if isBlank(cell) {
		return ""
	}
	return cell
}

// checkForUnheadedTeams refuses a table without headings in which a column repeats itself as teams would, or names schools.
func (l *layout) checkForUnheadedTeams() error {
	if l.headings != nil || widthOf(l.body) < 2 {
		return nil
	}
	for i := range widthOf(l.body) {
		cells := slices.DeleteFunc(column(l.body, i), isData)
		isTeamLike := func(cell string) bool {
			return schoolNameWords.hasAny(words(cell)) || count(cells, func(other string) bool { return other == cell }) > 1
		}
		if i != l.classColumn && i != l.teacherColumn && len(cells) > 0 && 2*count(cells, isTeamLike) >= len(cells) {
			return &Error{Problem: UnheadedTeams, Line: l.body[0].line, Value: cells[0]}
		}
	}
	return nil
}

// giveTeams goes by a column, or else by lines that head each team, or else by classes.
func (r *reader) giveTeams(entries []*entry, groupings map[int]grouping) error {
	for _, e := range entries {
		e.Team, e.Family = groupings[e.Line].team, groupings[e.Line].family
	}
	for _, g := range groupings {
		if g.team != "" {
			return r.chooseBlankTeams(pupilsIn(entries), groupings)
		}
	}
	heading := ""
	fromHeadings := func(e *entry) string {
		if e.Out == Title && schoolNameWords.hasAny(words(e.text)) {
			heading = teamInHeading(strings.Join(e.record.filled(), " "))
		}
		return heading
	}
	if !giveIfSeveral(entries, fromHeadings) {
		giveIfSeveral(entries, func(e *entry) string { return e.Class })
	}
	return nil
}

// teamInHeading gives "Na Laochra" for "Foireann: Na Laochra", and the whole of "Team A".
func teamInHeading(line string) string {
	if label, team, _ := strings.Cut(line, ":"); isOneOf(label, schoolNameWords) && strings.TrimSpace(team) != "" {
		return strings.TrimSpace(team)
	}
	return strings.Trim(line, "#: ")
}

// giveIfSeveral gives no teams if the players would all be in one.
func giveIfSeveral(entries []*entry, teamOf func(*entry) string) bool {
	var teams, ofPlayers []string
	for _, e := range entries {
		teams = append(teams, teamOf(e))
		if e.IsPupil() {
			ofPlayers = append(ofPlayers, textfile.Fold(teams[len(teams)-1]))
		}
	}
	if len(distinct(ofPlayers)) < 2 {
		return false
	}
	for i, e := range entries {
		e.Team = teams[i]
	}
	return true
}

// chooseBlankTeams asks about a column that names each team only once, as merged cells do.
func (r *reader) chooseBlankTeams(players []*entry, groupings map[int]grouping) error {
	var written, asWritten, filledDown []string
	above, line := "", 0
	teams := make([]string, len(players))
	for i, e := range players {
		for ; line <= e.Line; line++ {
			above = cmp.Or(groupings[line].team, above)
		}
		teams[i] = above
		if e.Team != "" {
			written = append(written, e.Team)
		} else if above != "" {
			asWritten, filledDown = append(asWritten, e.Name), append(filledDown, e.Name+" ("+above+")")
		}
	}
	if len(filledDown) == 0 {
		return nil
	}
	var doubt *Error
	if len(distinct(written)) == len(written) {
		doubt = &Error{Problem: BlankTeams, Value: asWritten[0]}
	}
	chosen, err := r.ask(BlankTeam, []Option{
		{Value: "none", message: "class.option.no-team", Sample: sampleOf(asWritten)},
		{Value: "above", message: "class.option.team-above", Sample: sampleOf(filledDown)},
	}, 0, doubt)
	for i := 0; i < len(players) && chosen == 1; i++ {
		players[i].Team = teams[i]
	}
	return err
}
