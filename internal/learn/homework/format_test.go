package homework

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"ficheall/internal/learn/assignment"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

const (
	setAt  = 1_804_000_000
	dueDay = 20_886
)

var teachersKey = Key{1, 2, 3}

func pieceOf(serial int64, kind assignment.Kind, item string) Piece {
	return Piece{Origin: Origin{Serial: serial, Set: setAt, Kind: kind, Item: item}}
}

func sheetOf(work ...Piece) *Sheet { return &Sheet{Teacher: teachersKey.Public(), Work: work} }

func sampleSheet() *Sheet {
	return sheetOf(
		Piece{Origin: Origin{7, setAt, assignment.Lesson, "caiseal"}, Again: true, Due: dueDay, Week: 3},
		Piece{Origin: Origin{9, setAt - 5, assignment.Mates, ""}, Number: 2, Count: 5, IsForSome: true},
		Piece{Origin: Origin{10, setAt, assignment.Pack, "Féile"}, Count: 300},
	)
}

func sampleHandIn() *HandIn {
	return &HandIn{
		Name: "Aoife", Card: must(teachersKey.Public().seal(asCard, []byte("KM47 PX39"))), Code: "KM47 PX39", Made: setAt * 1000,
		Work:     []Origin{sampleSheet().Work[0].Origin},
		Attempts: []Attempt{{Occasion: "lesson", Item: "caiseal", Key: "abc-1", For: []int{0}, Day: dueDay, Began: setAt * 1000, Inputs: []Input{{Action: "move", Value: "a1a5", Letters: "ga"}}}},
		Places:   []Place{{Lesson: "caiseal", For: []int{0}, At: setAt * 1000}},
	}
}

func textOf(h *HandIn) string { return must(h.SealFor(teachersKey.Public())).Text() }

func openText(text string) (*HandIn, error) {
	found, err := FindHandIns([]byte(text))
	if err != nil {
		return nil, err
	}
	return found[0].Open([]Key{{9}, teachersKey})
}

func wrapped(text string, width int, lineBreak string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(strings.ReplaceAll(text, "\n", "")), width)), []byte(lineBreak)))
}

func inUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// journeys are what mail and chat do to a text.
func journeys(text string) []string {
	return []string{
		text, strings.ToLower(text), "\ufeff" + text, inUTF16("Seán: " + text),
		"A mhúinteoir, 100% déanta le Ficheall:\n<" + text + ">. Slán! 0871234567",
		wrapped(text, 7, "\r\n> > "), wrapped(text, 75, "=\n"), wrapped(text, 30, "<br>&gt;&nbsp;"), wrapped(text, 20, "\u200b-\u00ad"),
		"https://links.example/?url=" + url.QueryEscape(url.QueryEscape(wrapped(text, 40, "\r\n"))) + "&data=05",
	}
}

func TestALinkSurvivesItsJourney(t *testing.T) {
	sheet := sampleSheet()
	for _, text := range append(journeys(sheet.Link("https://scoil.example/ficheall0l/")), journeys(sheet.Link(""))...) {
		equal(t, must(ReadLink(text)), sheet)
	}
}

func TestAHandInSurvivesItsJourney(t *testing.T) {
	h := sampleHandIn()
	for _, text := range journeys(textOf(h)) {
		equal(t, must(openText(text)), h)
	}
}

func TestWhatIsCutOffOrChangedIsNeverMisread(t *testing.T) {
	token := sampleSheet().Token()
	for end := len(linkMarker); end < len(token); end++ {
		equal[error](t, errorOf(ReadLink(token[:end]+".")), ErrCutOff)
		// The last character has bits to spare.
		if changed := token[:end] + "Q" + token[end+1:]; changed != token && end < len(token)-1 {
			err := errorOf(ReadLink(changed))
			equal(t, errors.Is(err, ErrDamaged) || errors.Is(err, ErrCutOff), true)
		}
	}
}

func TestEachProblemHasItsName(t *testing.T) {
	link, handIn := sampleSheet().Token(), textOf(sampleHandIn())
	for text, want := range map[string]error{
		"Ficheall": ErrNoLink, handIn: ErrIsHandIn,
		string(linkMarker) + envelopeOf(version+1, []byte("later")):                  ErrNewer,
		sheetOf(slices.Repeat(sampleSheet().Work, MostPieces)...).Token():            ErrOversized,
		sheetOf(Piece{Origin: Origin{Kind: assignment.Daily}, Due: 1 << 40}).Token(): ErrDamaged,
	} {
		equal(t, errorOf(ReadLink(text)), want)
	}
	changed := func(change func(*HandIn)) string {
		h := sampleHandIn()
		change(h)
		return textOf(h)
	}
	for text, want := range map[string]error{
		"Ficheall": ErrNoHandIn, link: ErrIsLink, handIn[:100] + link: ErrCutOff,
		string(handInMarker) + envelopeOf(version+1, []byte("later")):                                ErrNewer,
		handInMarker.wrap(make([]byte, mostSealedBytes+1)):                                           ErrOversized,
		strings.Repeat(string(handInMarker), mostInFile+1):                                           ErrOversized,
		must(sealPlain(teachersKey.Public(), bytes.Repeat([]byte(" "), 2*mostUnpackedBytes))).Text(): ErrOversized,
		must(sampleHandIn().SealFor(Key{7, 7}.Public())).Text():                                      ErrOtherTeacher,
		changed(func(h *HandIn) { h.Card = []byte("KM47 PX39") }):                                    ErrDamaged,
		changed(func(h *HandIn) { h.Attempts[0].For = []int{1} }):                                    ErrDamaged,
		changed(func(h *HandIn) { h.Attempts[0].Index = -1 }):                                        ErrDamaged,
		changed(func(h *HandIn) { h.Attempts[0].Inputs[0].Action = "solve" }):                        ErrDamaged,
		changed(func(h *HandIn) { h.Attempts[0].Inputs[0].After = 1 << 62 }):                         ErrDamaged,
	} {
		equal(t, errorOf(openText(text)), want)
	}
}

func TestAHandInShowsNothingAndCannotBeChanged(t *testing.T) {
	h := sampleHandIn()
	first, second := must(h.SealFor(teachersKey.Public())), must(h.SealFor(teachersKey.Public()))
	// Two with the same card share nothing that a classmate could lift out.
	for piece := range slices.Chunk(first.data[:len(first.data)/8*8], 8) {
		equal(t, bytes.Contains(second.data, piece) || bytes.Contains(h.Card, piece), false)
	}
	lot := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		changed := Sealed{data: slices.Clone(first.data)}
		changed.data[lot.IntN(len(changed.data))] ^= 1 << lot.IntN(8)
		equal[error](t, errorOf(openText(changed.Text())), ErrOtherTeacher)
	}
	equal[error](t, errorOf(h.SealFor(PublicKey{})), ErrDamaged)
}

func isProblem(err error) bool {
	_, is := errors.AsType[Problem](err)
	return is
}

// FuzzLink reads each input both as a text, and as the contents of a sound envelope.
func FuzzLink(f *testing.F) {
	token := sampleSheet().Token()
	f.Add([]byte("%25" + token))
	f.Add(must(unwrap(strings.TrimPrefix(token, string(linkMarker)), mostLinkBytes)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), linkMarker.wrap(data)} {
			sheet, err := ReadLink(text)
			if err != nil {
				equal(t, isProblem(err), true)
				continue
			}
			equal(t, must(ReadLink(sheet.Token())), sheet)
			d := newDevice()
			must(d.Take(sheet))
			must(d.Folders())[0].LackingWords(english)
			d.learner.Home()
		}
	})
}

// FuzzHandIn reads each input as a text, as what is sealed, and as the JSON inside.
func FuzzHandIn(f *testing.F) {
	f.Add([]byte(textOf(sampleHandIn())))
	f.Add(must(json.Marshal(sampleHandIn())))
	f.Fuzz(func(t *testing.T, data []byte) {
		public := teachersKey.Public()
		for _, sealed := range []string{string(data), Sealed{data: must(public.seal(asHandIn, data))}.Text(), must(sealPlain(public, data)).Text()} {
			h, err := openText(sealed)
			if err != nil {
				equal(t, isProblem(err), true)
				continue
			}
			equal(t, must(json.Marshal(must(openText(textOf(h))).Attempts)), must(json.Marshal(h.Attempts)))
		}
	})
}
