package importer

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"ficheall/rules"
	"ficheall/rules/pgn"
)

func readPGN(r io.Reader) entries {
	return func(yield func(*entry, error) bool) {
		for reader := pgn.NewReader(r); ; {
			game, err := reader.Read()
			var fault *pgn.Error
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil && !errors.As(err, &fault):
				yield(nil, err)
				return
			case !yield(gameEntry(game, fault), nil):
				return
			}
		}
	}
}

// ProblemOf puts a fault in a game into the form in which import tells it.
func ProblemOf(fault *pgn.Error) Problem {
	return Problem{
		Line: fault.Line, Code: Code(fault.Code), Text: shorten(fault.Text, longestExcerpt),
		Position: fault.Position, Verdict: fault.Verdict, Err: fault.Err,
	}
}

func gameEntry(game *pgn.Game, fault *pgn.Error) *entry {
	tag := func(name string) string {
		if value := game.Tag(name); strings.Trim(value, "?.- ") != "" {
			return value
		}
		return ""
	}
	e := &entry{
		line: game.Line, id: tag("PuzzleId"), position: game.Start, claimed: taggedMate(game),
		title: cmp.Or(tag("ChapterName"), tag("Event")), text: game.Comment,
		themes: readThemes(cmp.Or(tag("Themes"), tag("PuzzleThemes"))),
		credits: []string{
			strings.Trim(tag("White")+" – "+tag("Black"), "– "), cmp.Or(tag("ChapterURL"), tag("Site")),
			strings.TrimRight(tag("Date"), "?."), tag("Annotator"), tag("Source"),
		},
	}
	e.claimed = cmp.Or(e.claimed, claimedMate(e.themes))
	if rating, ok := readRating(cmp.Or(tag("Rating"), tag("PuzzleRating"))); ok {
		e.rating = rating
	}
	usual := rules.Start()
	switch {
	case fault != nil:
		problem := ProblemOf(fault)
		e.problem = &problem
	case game.Start.FEN() == usual.FEN():
		e.problem = &Problem{Code: WholeGame}
	}
	for _, m := range game.Moves {
		if m.Move == rules.NoMove {
			break
		}
		e.solution = append(e.solution, m.Move)
	}
	// Where the side that moves first is the one mated, its move only sets the scene.
	if end := game.Positions()[len(e.solution)]; len(e.solution) > 0 && end.IsCheckmate() && end.Turn() == game.Start.Turn() {
		e.skipFirstMove()
	}
	return e
}

var (
	mateInWords = regexp.MustCompile(`(?i)\b(?:check)?mates? in #?(\d{1,3}|one|two|three|four|five)\b`)
	numberWords = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
)

// taggedMate finds "mate in 2" where collections put it. "#2" counts only as a
// problem's stipulation: elsewhere it numbers a chapter.
func taggedMate(game *pgn.Game) int {
	if digits, ok := strings.CutPrefix(game.Tag("Stipulation"), "#"); ok {
		n, _ := strconv.Atoi(digits)
		return max(n, 0)
	}
	for _, name := range []string{"Termination", "ChapterName", "White", "Black", "Event"} {
		if n := mateNamedIn(game.Tag(name)); n > 0 {
			return n
		}
	}
	return 0
}

func mateNamedIn(text string) int {
	found := mateInWords.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	n, _ := strconv.Atoi(found[1]) // 0 for a word
	return cmp.Or(n, numberWords[strings.ToLower(found[1])])
}
