package importer

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ficheall/rules"
	"ficheall/rules/pgn"
)

func readPGN(r io.Reader, moves moveReader) entries {
	return func(yield func(*entry, error) bool) {
		number, ended := 0, true
		for reader := NewGameReader(r, moves.letters); ; {
			game, err := reader.Read()
			var fault *pgn.Error
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil && !errors.As(err, &fault):
				yield(nil, err)
				return
			}
			// Ids must never change, and they count a game only if tags or a result part it from the last.
			if ended || hasOwnTags(game) || fault != nil && fault.Code == pgn.BadTag {
				number++
			}
			ended = game.Tag("Result") != ""
			e := gameEntry(game, fault)
			e.number = number
			if !yield(e, nil) {
				return
			}
		}
	}
}

func hasOwnTags(game *pgn.Game) bool {
	return slices.ContainsFunc(game.Tags, func(tag pgn.Tag) bool { return tag.Name != "Result" })
}

// ProblemOf puts a fault in a game into the form in which import tells it.
func ProblemOf(fault *pgn.Error) Problem {
	return Problem{
		Line: fault.Line, Code: Code(fault.Code), Text: shorten(fault.Text, longestExcerpt),
		Position: fault.Position, Verdict: fault.Verdict, Err: fault.Err,
	}
}

// knownTag is "" for a tag that only says that its value is unknown.
func knownTag(game *pgn.Game, name string) string {
	if value := game.Tag(name); strings.Trim(value, "?.- ") != "" {
		return value
	}
	return ""
}

func gameEntry(game *pgn.Game, fault *pgn.Error) *entry {
	tag := func(name string) string { return knownTag(game, name) }
	e := &entry{
		line: game.Line, id: tag("PuzzleId"), position: game.Start, moves: game.Moves, claimed: taggedMate(game),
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
	e.witnesses, e.drawn = witnessesOf(game), game.Tag("Result") == "1/2-1/2"
	return e
}

var (
	winners   = map[string]rules.Color{"1-0": rules.White, "0-1": rules.Black}
	sideNames = map[string]rules.Color{"white": rules.White, "black": rules.Black, "bán": rules.White, "dubh": rules.Black}
	toPlay    = regexp.MustCompile(`(?i)\b(white|black|bán|dubh) (?:to (?:play|move|win|mate|draw)|le (?:himirt|bogadh))\b`)
)

// witnessesOf lists the winner first, since that says the most.
func witnessesOf(game *pgn.Game) (found []witness) {
	for _, tag := range game.Tags {
		if side, decided := winners[tag.Value]; decided && strings.EqualFold(tag.Name, "Result") {
			found = append(found, witness{side: side, text: tag.Value, namesWinner: true})
		}
	}
	orientation := game.Tag("Orientation")
	if side, named := sideNames[strings.ToLower(orientation)]; named {
		found = append(found, witness{side: side, text: "Orientation " + orientation})
	}
	for _, text := range []string{game.Comment, game.Tag("ChapterName"), game.Tag("Event"), game.Tag("White"), game.Tag("Black")} {
		// Words that agree with the FEN may only describe it, and say nothing of who solves.
		if words := toPlay.FindStringSubmatch(text); words != nil {
			if side := sideNames[strings.ToLower(words[1])]; side != game.Start.Turn() {
				found = append(found, witness{side: side, text: words[0]})
			}
			break
		}
	}
	return found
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
