package sheet

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
	"ficheall/rules"
)

func poppler(t *testing.T, program string, pdf []byte, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(pdf), &complaints
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return output
}

var wordBox = regexp.MustCompile(`<page width="([\d.]+)" height="([\d.]+)"|<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</word>`)

// pages gives the text of each page with single spaces. It fails on a word that
// is off the paper or on top of another.
func pages(t *testing.T, build func(context.Context) ([]byte, error)) (texts []string) {
	t.Helper()
	pdf, err := build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	checkPlaces(t, string(poppler(t, "pdftotext", pdf, "-bbox", "-", "-")))
	for page := range strings.SplitSeq(strings.TrimSuffix(string(poppler(t, "pdftotext", pdf, "-raw", "-", "-")), "\f"), "\f") {
		texts = append(texts, strings.Join(strings.Fields(page), " "))
		if strings.Contains(page, "!(") || strings.Contains(page, "**") {
			t.Errorf("a message is unfilled, or Markdown shows: %s", page)
		}
	}
	return texts
}

func checkPlaces(t *testing.T, boxes string) {
	t.Helper()
	const unprintable, slack = 25, 2 // in points
	var width, height float64
	var earlier [][]float64
	for _, match := range wordBox.FindAllStringSubmatch(boxes, -1) {
		n := make([]float64, 6)
		for i := range n {
			n[i], _ = strconv.ParseFloat(match[i+1], 64)
		}
		if match[1] != "" {
			width, height, earlier = n[0], n[1], nil
			continue
		}
		box := n[2:]
		if box[0] < unprintable || box[1] < unprintable || box[2] > width-unprintable || box[3] > height-unprintable {
			t.Errorf("%q is off the page, at %v", match[7], box)
		}
		if slices.ContainsFunc(earlier, func(other []float64) bool {
			return min(box[2], other[2])-max(box[0], other[0]) > slack && min(box[3], other[3])-max(box[1], other[1]) > slack
		}) {
			t.Errorf("%q is on top of another word, at %v", match[7], box)
		}
		earlier = append(earlier, box)
	}
}

func prepare(t testing.TB, lib *library.Library, order Order) *Job {
	t.Helper()
	if order.Language == "" {
		order.Language, order.Letters = locales.English, rules.EnglishLetters
	}
	job, err := Prepare(lib, order)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

func packOf(t *testing.T, text string) *library.Library {
	t.Helper()
	pack := library.ReadFiles(tomlfile.Source{Name: "pack.toml", Data: []byte(text)})
	if len(pack.Faults) > 0 {
		t.Fatalf("%+v", pack.Faults)
	}
	return library.New(pack)
}

func mustHave(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(want, " ", "")) {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

func mates(length, count int, seed uint64) *Selection {
	return &Selection{Filter: library.Filter{Kind: puzzlekind.MateIn(length)}, Count: count, Seed: seed}
}

func TestThirtyPupilsGetDifferentPuzzlesThatClimbAlike(t *testing.T) {
	order := Order{Puzzles: mates(2, 6, 7), Others: make([]string, 30)}
	job, seen := prepare(t, library.New(), order), map[string]bool{}
	for _, set := range job.dealt {
		for i, puzzle := range set.puzzles {
			if seen[puzzle.ID] || puzzle.Mate != 2 {
				t.Errorf("%s is dealt twice, or is no mate in 2", puzzle.ID)
			}
			seen[puzzle.ID] = true
			if i > 0 && puzzle.Difficulty < job.dealt[0].puzzles[i-1].Difficulty {
				t.Errorf("%s is easier than the puzzle before it on the first sheet", puzzle.ID)
			}
		}
	}
	if n := len(pages(t, job.Sheets)); n != 30 || len(seen) != 180 {
		t.Errorf("%d pages with %d puzzles", n, len(seen))
	}
	order.Others = make([]string, 31)
	if larger := prepare(t, library.New(), order); !slices.Equal(larger.dealt[29].puzzles, job.dealt[29].puzzles) {
		t.Error("another pupil changed the sheets of the rest")
	}
}

func TestASeedGivesTheSameFile(t *testing.T) {
	file := func(seed uint64) []byte {
		pdf, err := prepare(t, library.New(), Order{Puzzles: mates(1, 7, seed), Both: true}).Sheets(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return pdf
	}
	if first := file(1); !bytes.Equal(first, file(1)) || bytes.Equal(first, file(2)) {
		t.Error("the file does not follow the seed")
	}
}

func TestDifficultiesDoNotMix(t *testing.T) {
	hardest := 0
	for _, difficulty := range Difficulties() {
		selection := mates(1, 6, 1)
		selection.Difficulty = difficulty
		set := prepare(t, library.New(), Order{Puzzles: selection}).dealt[0].puzzles
		if set[0].Difficulty < hardest {
			t.Errorf("%s starts at %d, below %d", difficulty, set[0].Difficulty, hardest)
		}
		hardest = set[5].Difficulty
	}
}

func TestEachPupilsKeyHasWhatTheExerciseAccepts(t *testing.T) {
	names := []string{"Seán", "Méabh", "Órlaith"}
	job := prepare(t, library.New(), Order{Language: locales.Irish, Letters: rules.IrishLetters, Puzzles: mates(2, 4, 3), Others: names})
	sheets, key := pages(t, job.Sheets), pages(t, job.Key)[0]
	for i, name := range names {
		label := "Bileog " + strconv.Itoa(i+1) + ", síol 3"
		mustHave(t, sheets[i], "Ainm: "+name, label, "le himirt", "Marbhsháinn in dhá bheart")
		_, own, _ := strings.Cut(key, name+" · "+label)
		own, _, _ = strings.Cut(own, "Bileog")
		for n, puzzle := range job.dealt[i].puzzles {
			var right []string
			for _, in := range exercise.ForPuzzle(puzzle, rules.Notation{}).RightAnswers(t.Context()) {
				right = append(right, puzzle.Position.SAN(in.Move, rules.IrishLetters)+" ("+in.Move.From().String()+"→"+in.Move.To().String()+")")
			}
			mustHave(t, own, strconv.Itoa(n+1)+". "+strings.Join(right, ", ")+" 1.", puzzle.ID)
			if strings.Contains(sheets[i], "→") || len(right) == 0 {
				t.Errorf("%s has no answer, or has it on the sheet", puzzle.ID)
			}
		}
	}
}

const smallPack = `format = 1
[[puzzle]]
id = "two-rooks"
fen = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"
mate = 1
title.en = "Either rook"
[[puzzle]]
id = "fork"
fen = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"
mate = 0
line = ["d5c7", "e8d7", "c7a8"]
[[puzzle]]
id = "no-mate"
fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
mate = 1
`

func TestASmallPack(t *testing.T) {
	selection := &Selection{Filter: library.Filter{}, Count: 6, FromPacks: true}
	lib := packOf(t, smallPack)
	job := prepare(t, lib, Order{Puzzles: selection, Others: make([]string, 4)})
	mustHave(t, pages(t, job.Sheets)[0], "Either rook", "Find the best move")
	mustHave(t, pages(t, job.Key)[0], "Ra8# (a1→a8), Rb8# (b1→b8)", "Nc7+ (d5→c7) 1. Nc7+ Kd7 2. Nxa8", job.voices[0].Text("ask.key.none"))
	if got := job.Warnings(job.voices[0]); len(got) != 1 || !strings.Contains(got[0], "each sheet: 3") {
		t.Errorf("three puzzles can be put in four orders, but: %q", got)
	}
	job = prepare(t, lib, Order{Puzzles: selection, Others: make([]string, 7)})
	mustHave(t, strings.Join(job.Warnings(job.voices[0]), " "), "a different sheet")

	selection.Kind = puzzlekind.MateIn(2)
	if _, err := Prepare(lib, Order{Language: locales.Irish, Puzzles: selection}); !errors.Is(err, ErrNoPuzzles) {
		t.Errorf("the pack has no mate in 2, but: %v", err)
	}
}

func TestEnPassantIsShown(t *testing.T) {
	position, err := rules.ParseFEN("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2")
	got := enPassantArrow(&position)
	if err != nil || len(got) != 1 || got[0].From.String()+got[0].To.String() != "d7d5" {
		t.Errorf("%v, %v", got, err)
	}
}

func TestAWeekRunsFromMondayToSunday(t *testing.T) {
	sunday := time.Date(2027, time.March, 21, 12, 0, 0, 0, time.UTC)
	job := prepare(t, library.New(), Order{Week: &Week{Day: sunday, Level: 2}, Both: true})
	sheets := pages(t, job.Sheets)
	if len(sheets) != 1 {
		t.Fatalf("%d pages", len(sheets))
	}
	mustHave(t, sheets[0], "Monday 15 March 2027", "Dé Domhnaigh 21 Márta 2027", "Mate in two moves")
	daily, _ := library.Daily(2, sunday)
	_, last, _ := strings.Cut(pages(t, job.Key)[0], "Sunday 21 March")
	mustHave(t, last, daily.ID)
	if next := SchoolDay(sunday); next.Day() != 22 || !SchoolDay(next).Equal(next) {
		t.Errorf("the school day after Sunday is %v", next)
	}
}

func TestThePosterIsOnePageAndAgreesWithTheLesson(t *testing.T) {
	lib := library.New()
	for _, order := range []Order{
		{Language: locales.Irish, Letters: rules.IrishLetters}, {Language: locales.Irish, Both: true}, {Language: locales.English},
	} {
		order.Poster = true
		job := prepare(t, lib, order)
		poster := pages(t, job.Sheets)
		if len(poster) != 1 || job.HasKey() {
			t.Fatalf("%d pages", len(poster))
		}
		p := present.Presenter{Catalogue: lib.Catalogue(order.Language)}
		mustHave(t, poster[0], p.Text("sheet.poster.moves.pawn"), p.Text("sheet.poster.moves.king"), "("+order.Letters.Of(rules.Knight)+")")
		phrases := 0
		for _, step := range lib.Lesson("caint").Steps {
			for item := range strings.Lines(p.Authored(step.Text)) {
				if phrase, isItem := strings.CutPrefix(strings.TrimSpace(item), "- "); isItem {
					phrase, _, _ = strings.Cut(strings.ReplaceAll(phrase, "*", ""), " (")
					mustHave(t, poster[0], phrase)
					phrases++
				}
			}
		}
		if phrases < 10 {
			t.Errorf("found only %d phrases in the lesson", phrases)
		}
	}
}

func TestNamesComeOutWhole(t *testing.T) {
	long := "Caoilfhionn Máire Ní Mhuircheartaigh-Fitzgerald Uí Shúilleabháin de Búrca Mac Giolla Phádraig"
	for given, want := range map[string]string{
		long: long, strings.Repeat("W", 80): strings.Repeat("W", 80), "Sea\u0301n": "Seán", "Aoife 🐴❤\ufe0f\u200d": "Aoife ❤",
		"Łukasz Żółć": "Łukasz Żółć", "Nguyễn Олена": "Nguyễn Олена", `*A* (b) \ {nb} <i>`: `*A* (b) \ {nb} <i>`, "a\x1b[2J\nb\xff": "a[2J b",
		"李伟": "", "محمد": "", "Noa נועה": "", "𠮷田": "",
	} {
		job := prepare(t, library.New(), Order{Certificate: &Certificate{}, Puzzles: mates(1, 1, 1), Others: []string{given}})
		printed := pages(t, job.Sheets)
		mustHave(t, printed[0], "Name: "+want)
		mustHave(t, printed[1], "Chess Certificate "+want)
		if all := strings.Join(printed, " "); strings.ContainsAny(all, "□李נم") {
			t.Errorf("%q is printed in part: %s", given, all)
		}
		if warned := len(job.Warnings(job.voices[0])) > 0; warned != (want == "") {
			t.Errorf("%q: warned is %v", given, warned)
		}
	}
}

func TestACertificateTakesTheTeachersWords(t *testing.T) {
	reason := strings.Repeat("Buaiteoir an chomórtais. ", 12)
	c := &Certificate{Reason: reason, Date: time.Date(2027, time.June, 25, 0, 0, 0, 0, time.UTC)}
	job := prepare(t, library.New(), Order{Language: locales.Irish, Certificate: c, Others: []string{"Seán", "Máire"}})
	mustHave(t, pages(t, job.Sheets)[1], "Teastas Fichille Máire "+reason, "Dé hAoine 25 Meitheamh 2027")
}

// A wrong colour of square or a piece in the wrong place would not show in the text.
func TestTheBoardInBlackAndWhite(t *testing.T) {
	const side, dotsPerMM = 80, 4
	position, _ := rules.ParseFEN("8/8/8/8/8/8/1q6/8 b - - 0 1")
	for _, view := range []rules.Color{rules.White, rules.Black} {
		board := present.BoardOf(&position, view, rules.NoMove)
		d := newDocument(prepare(t, library.New(), Order{}).voices, "")
		d.begin()
		diagram(&board, side).draw(d, -edge, 0)
		pdf, _ := d.bytes()
		picture, err := png.Decode(bytes.NewReader(poppler(t, "pdftoppm", pdf, "-png", "-r", "101.6", "-aaVector", "no", "-")))
		if err != nil {
			t.Fatal(err)
		}
		for i := range 64 {
			ink := 0 // of the 900 dots in the middle of a square
			for dot := range 900 {
				if r, _, _, _ := picture.At(i%8*side/8*dotsPerMM+5+dot%30, i/8*side/8*dotsPerMM+5+dot/30).RGBA(); r < 0x8000 {
					ink++
				}
			}
			s := board.SquareAt(i/8, i%8)
			least, most := 0, 0
			if board.Pieces[s] != rules.NoPiece {
				least, most = 400, 900
			} else if (s.File()+s.Rank())%2 == 0 {
				least, most = 90, 350
			}
			if ink < least || ink > most {
				t.Errorf("from %v's side, %v has %d dots of ink", view, s, ink)
			}
		}
	}
}

func TestOnlyThePagesListTheFonts(t *testing.T) {
	pdf, err := prepare(t, library.New(), Order{Poster: true}).Sheets(t.Context())
	if n := bytes.Count(pdf, []byte("/Font <<")); n != 1 || err != nil {
		t.Errorf("%d lists of fonts, %v", n, err)
	}
}

func TestLimits(t *testing.T) {
	for _, order := range []Order{
		{Poster: true, Others: make([]string, MostPupils+1)},
		{Puzzles: mates(1, MostPuzzles/30+1, 1), Others: make([]string, 30)},
	} {
		if _, err := Prepare(library.New(), order); !errors.Is(err, ErrTooMany) {
			t.Errorf("%d pupils: %v", len(order.Others), err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := prepare(t, library.New(), Order{Puzzles: mates(1, 6, 1)}).Key(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("a key that was cut short gave %v", err)
	}
}

func everyKind(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../lessons/testdata/every-kind.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func BenchmarkThirtySheetsAndTheirKey(b *testing.B) {
	for length := 1; length <= 4; length++ {
		b.Run("mate-"+strconv.Itoa(length), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				job := prepare(b, library.New(), Order{Puzzles: mates(length, PerPage, seed), Others: make([]string, 30)})
				_, sheetsErr := job.Sheets(b.Context())
				if _, err := job.Key(b.Context()); err != nil || sheetsErr != nil {
					b.Fatal(sheetsErr, err)
				}
			}
		})
	}
}
