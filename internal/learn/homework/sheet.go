package homework

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf8"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// Route comes between the address of a school's site and a token.
const Route = "#/homework/"

// MostPieces is as much work as one link holds.
const MostPieces = 100

const mostLinkBytes = 32 << 10

// Sheet is what a link holds.
type Sheet struct {
	Teacher PublicKey
	// Work is in the order in which it was set.
	Work []Piece
}

// kinds are written as their index, so the list only grows. The first stands for any of a later release.
var kinds = []assignment.Kind{
	"", assignment.Lesson, assignment.Puzzle, assignment.Mates, assignment.Daily, assignment.Tactics, assignment.Drill, assignment.Pack,
}

const (
	againFlag = 1 << iota
	forSomeFlag
)

// Token is the sheet as one word of capitals and digits.
func (s *Sheet) Token() string {
	data := slices.Clone(s.Teacher[:])
	var before Piece
	for _, p := range s.Work {
		// Work that was set together has much in common, and small numbers are short.
		for _, difference := range []int64{p.Serial - before.Serial, p.Set - before.Set, int64(p.Due - before.Due)} {
			data = binary.AppendVarint(data, difference)
		}
		for _, number := range []int{max(slices.Index(kinds, p.Kind), 0), p.flags(), p.Number, p.Count, p.Week, len(p.Item)} {
			data = binary.AppendUvarint(data, uint64(number))
		}
		data = append(data, p.Item...)
		before = p
	}
	return linkMarker.wrap(data)
}

func (p *Piece) flags() (flags int) {
	if p.Again {
		flags |= againFlag
	}
	if p.IsForSome {
		flags |= forSomeFlag
	}
	return flags
}

// Link leads to the sheet on a school's site. With no site it is the token, for pasting.
func (s *Sheet) Link(site string) string {
	if site == "" {
		return s.Token()
	}
	return site + Route + s.Token()
}

// ReadLink finds the first sound sheet in a link, a token or any text around one. Its error is a [Problem].
func ReadLink(text string) (*Sheet, error) {
	if len(text) > MostFileBytes {
		return nil, ErrOversized
	}
	text = bare(textfile.Decode([]byte(text)))
	var problems []error
	for _, envelope := range linkMarker.findIn(text) {
		sheet, err := openLink(envelope)
		if err == nil {
			return sheet, nil
		}
		problems = append(problems, err)
	}
	switch {
	case len(problems) > 0:
		return nil, problems[0]
	case len(handInMarker.findIn(text)) > 0:
		return nil, ErrIsHandIn
	}
	return nil, ErrNoLink
}

func openLink(envelope string) (*Sheet, error) {
	data, err := unwrap(envelope, mostLinkBytes)
	if err != nil {
		return nil, err
	}
	return decodeSheet(data)
}

func decodeSheet(data []byte) (*Sheet, error) {
	if len(data) <= keyBytes {
		return nil, ErrDamaged
	}
	sheet := &Sheet{Teacher: PublicKey(data[:keyBytes])}
	r := fields{rest: data[keyBytes:]}
	var latest Piece
	for len(r.rest) > 0 {
		latest = r.pieceAfter(&latest)
		if r.isBroken || !isInstant(latest.Set) || !isDay(latest.Due) {
			return nil, ErrDamaged
		}
		sheet.Work = append(sheet.Work, latest)
	}
	if len(sheet.Work) > MostPieces {
		return nil, ErrOversized
	}
	return sheet, nil
}

// lastDay is the end of the year 9999, after which a date cannot be written.
const lastDay progress.Day = 2_932_895

func isDay(day progress.Day) bool { return 0 <= day && day <= lastDay }

func isInstant(seconds int64) bool { return 0 <= seconds && seconds <= lastDay.Time().Unix() }

// fields reads a link's contents. Once it is broken, what it returns means nothing.
type fields struct {
	rest     []byte
	isBroken bool
}

func (f *fields) pieceAfter(before *Piece) (p Piece) {
	p.Serial = before.Serial + f.difference()
	p.Set = before.Set + f.difference()
	p.Due = before.Due + progress.Day(f.difference())
	if kind := f.number(); kind < len(kinds) {
		p.Kind = kinds[kind]
	}
	flags := f.number()
	p.Again, p.IsForSome = flags&againFlag != 0, flags&forSomeFlag != 0
	p.Number = f.number()
	p.Count = f.number()
	p.Week = f.number()
	p.Item = f.text()
	return p
}

func (f *fields) pass(length int, isSound bool) {
	f.isBroken = f.isBroken || !isSound
	if isSound {
		f.rest = f.rest[length:]
	}
}

func (f *fields) difference() int64 {
	value, length := binary.Varint(f.rest)
	f.pass(length, length > 0)
	return value
}

func (f *fields) number() int {
	value, length := binary.Uvarint(f.rest)
	f.pass(length, length > 0 && value <= math.MaxUint16)
	return int(uint16(value))
}

func (f *fields) text() string {
	length := f.number()
	text := f.rest[:min(length, len(f.rest))]
	f.pass(length, len(text) == length && utf8.Valid(text))
	return string(text)
}
