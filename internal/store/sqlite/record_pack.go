package sqlite

import (
	"encoding/binary"
	"hash/crc32"
	"time"

	"ficheall/internal/learn/progress"
)

// packFormat goes up whenever the fields below change. A copy in another format is made again.
const packFormat = 1

// packRecord lays a record out as numbers and texts, followed by their checksum. Reading
// that back is many times quicker than reading rows, or than encoding/gob.
func packRecord(r *progress.Record) []byte {
	p := packer{data: []byte{packFormat}}
	attempts, places := r.Attempts, r.Places
	p.work(&attempts, &places)
	return binary.LittleEndian.AppendUint32(p.data, crc32.ChecksumIEEE(p.data))
}

func unpackRecord(data []byte) (r progress.Record, isSound bool) {
	end := len(data) - crc32.Size
	if end < 1 || data[0] != packFormat || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return r, false
	}
	p := packer{reading: true, data: data[1:end], texts: string(data[1:end])}
	var attempts []progress.Attempt
	var places []progress.Place
	p.work(&attempts, &places)
	return progress.RecordOf(attempts, places), !p.broken && len(p.data) == 0
}

// packer writes fields or reads them, so that one list of them serves both ways. While
// writing, it changes nothing that it is given.
type packer struct {
	reading bool
	// data is what has been written, or what is left to read.
	data []byte
	// texts is all that there was to read, for the strings to share.
	texts  string
	broken bool
}

func (p *packer) work(attempts *[]progress.Attempt, places *[]progress.Place) {
	packList(p, attempts, (*packer).attempt)
	packList(p, places, (*packer).place)
}

func (p *packer) attempt(a *progress.Attempt) {
	packNumber(p, &a.ID)
	packText(p, &a.Occasion)
	packText(p, &a.Item)
	p.step(&a.Step)
	packText(p, &a.Wording)
	packNumber(p, &a.Difficulty)
	p.time(&a.Started)
	p.time(&a.Updated)
	packNumber(p, &a.Order)
	packNumber(p, &a.Day)
	packNumber(p, &a.Mistakes)
	packNumber(p, &a.Hints)
	p.flag(&a.Revealed)
	packNumber(p, &a.Stars)
	packNumber(p, &a.Inputs)
	packList(p, &a.Stumbles, (*packer).stumble)
}

func (p *packer) stumble(s *progress.Stumble) {
	packNumber(p, &s.Number)
	p.time(&s.At)
	packNumber(p, &s.Order)
	packText(p, &s.Outcome)
	packText(p, &s.Code)
	packText(p, &s.Reason)
	packNumber(p, &s.Piece)
}

func (p *packer) place(place *progress.Place) {
	packText(p, &place.Lesson)
	p.step(&place.Step)
	p.time(&place.Updated)
	packNumber(p, &place.Order)
	packNumber(p, &place.Began)
	p.flag(&place.Asked)
	p.time(&place.Ended)
	packNumber(p, &place.EndOrder)
	p.flag(&place.Done)
}

func (p *packer) step(s *progress.Step) {
	packText(p, &s.Key)
	packNumber(p, &s.Index)
}

func (p *packer) time(t *time.Time) {
	ms := millis(*t)
	packNumber(p, &ms)
	if p.reading && ms != 0 {
		*t = time.UnixMilli(ms)
	}
}

func (p *packer) flag(set *bool) {
	number := 0
	if *set {
		number = 1
	}
	packNumber(p, &number)
	if p.reading {
		*set = number != 0
	}
}

func packNumber[Number ~int | ~int64 | ~uint8](p *packer, n *Number) {
	if !p.reading {
		p.data = binary.AppendVarint(p.data, int64(*n))
		return
	}
	value, size := binary.Varint(p.data)
	if size <= 0 {
		p.broken = true
		return
	}
	*n, p.data = Number(value), p.data[size:]
}

// length refuses one that the rest of the data could not hold.
func (p *packer) length(n int) int {
	packNumber(p, &n)
	if p.reading && (n < 0 || n > len(p.data)) {
		p.broken = true
		return 0
	}
	return n
}

func packText[Text ~string](p *packer, text *Text) {
	size := p.length(len(*text))
	if !p.reading {
		p.data = append(p.data, *text...)
		return
	}
	start := len(p.texts) - len(p.data)
	*text, p.data = Text(p.texts[start:start+size]), p.data[size:]
}

func packList[Item any](p *packer, list *[]Item, packItem func(*packer, *Item)) {
	if size := p.length(len(*list)); p.reading && size > 0 {
		*list = make([]Item, size)
	}
	for i := range *list {
		packItem(p, &(*list)[i])
	}
}
