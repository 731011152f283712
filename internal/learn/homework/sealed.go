package homework

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// MostFileBytes is the largest file or paste that is searched for links or hand-ins.
const MostFileBytes = 8 << 20

const (
	mostInFile        = 1000
	mostSealedBytes   = 256 << 10
	mostUnpackedBytes = 2 << 20
	// lineLength leaves room for the marks of quotation that mail puts before a line.
	lineLength = 60
)

// Sealed is a hand-in as it travels, which only its teacher can read.
type Sealed struct {
	data []byte
	// problem is set for one that did not come whole.
	problem error
}

// SealFor packs and seals a hand-in.
func (h *HandIn) SealFor(teacher PublicKey) (Sealed, error) {
	plain, err := json.Marshal(h)
	if err != nil {
		return Sealed{}, err
	}
	return sealPlain(teacher, plain)
}

func sealPlain(teacher PublicKey, plain []byte) (Sealed, error) {
	var packed bytes.Buffer
	// The level is sound, and a buffer takes every write.
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = packer.Write(plain)
	_ = packer.Close()
	data, err := teacher.seal(asHandIn, packed.Bytes())
	return Sealed{data: data}, err
}

// Text is what is pasted, and also what the file holds.
func (s Sealed) Text() string {
	var text strings.Builder
	for line := range slices.Chunk([]byte(handInMarker.wrap(s.data)), lineLength) {
		text.Write(line)
		text.WriteByte('\n')
	}
	return text.String()
}

// HasHandIn reports whether a text has the beginning of one.
func HasHandIn(text string) bool { return strings.Contains(text, string(handInMarker)) }

// FindHandIns returns every hand-in in a file or a paste, whole or not. If there is none, its error is a [Problem].
func FindHandIns(data []byte) ([]Sealed, error) {
	if len(data) > MostFileBytes {
		return nil, ErrOversized
	}
	text := bare(textfile.Decode(data))
	envelopes := handInMarker.findIn(text)
	if len(envelopes) > mostInFile {
		return nil, ErrOversized
	}
	var found []Sealed
	for _, envelope := range envelopes {
		contents, err := unwrap(envelope, mostSealedBytes)
		found = append(found, Sealed{contents, err})
	}
	switch {
	case len(found) > 0:
		return found, nil
	case len(linkMarker.findIn(text)) > 0:
		return nil, ErrIsLink
	}
	return nil, ErrNoHandIn
}

// Open reads a hand-in with whichever key fits. Its error is a [Problem].
func (s Sealed) Open(keys []Key) (*HandIn, error) {
	if s.problem != nil {
		return nil, s.problem
	}
	for _, key := range keys {
		if packed, fits := key.open(asHandIn, s.data); fits {
			return unpack(packed, key)
		}
	}
	return nil, ErrOtherTeacher
}

func unpack(packed []byte, key Key) (*HandIn, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostUnpackedBytes+1))
	if len(plain) > mostUnpackedBytes {
		return nil, ErrOversized
	}
	var h HandIn
	if err != nil || json.Unmarshal(plain, &h) != nil {
		return nil, ErrDamaged
	}
	if err := h.check(); err != nil {
		return nil, err
	}
	code, fits := key.open(asCard, h.Card)
	if !fits {
		return nil, ErrDamaged
	}
	h.Code, h.Name = string(code), textfile.Excerpt(h.Name)
	return &h, nil
}
