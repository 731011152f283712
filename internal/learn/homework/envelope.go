package homework

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// This file turns bytes into text that mail, chat and paper leave alone, and finds them again.
// The envelope is the same in every version, so that a newer one can be told from a damaged one.

// marker begins an envelope. Its 0 is not in the alphabet, so no envelope holds another's marker.
type marker string

const (
	markerStem          = "FICHEALL0"
	linkMarker   marker = markerStem + "L"
	handInMarker marker = markerStem + "H"
)

// version is that of both formats.
const version = 1

const (
	// headBytes hold the version, and then the length of the contents in three bytes.
	headBytes, lengthBits = 4, 24
	checkBytes            = crc32.Size
)

var alphabet = base32.StdEncoding.WithPadding(base32.NoPadding)

func (m marker) wrap(contents []byte) string { return string(m) + envelopeOf(version, contents) }

func envelopeOf(version uint32, contents []byte) string {
	data := binary.BigEndian.AppendUint32(nil, version<<lengthBits|uint32(len(contents)))
	data = append(data, contents...)
	return alphabet.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// findIn returns what follows each marker in a [bare] text, as far as the next marker of any kind.
func (m marker) findIn(text string) (envelopes []string) {
	for _, part := range strings.Split(text, markerStem)[1:] {
		if envelope, isOurs := strings.CutPrefix(part, strings.TrimPrefix(string(m), markerStem)); isOurs {
			envelopes = append(envelopes, envelope)
		}
	}
	return envelopes
}

// unwrap returns the contents of the envelope with which a text begins.
func unwrap(text string, mostBytes int) ([]byte, error) {
	head, err := decodeFirst(text, headBytes)
	if err != nil {
		return nil, err
	}
	length := int(binary.BigEndian.Uint32(head) % (1 << lengthBits))
	whole, err := decodeFirst(text, headBytes+length+checkBytes)
	if err != nil {
		return nil, err
	}
	checked, check := whole[:headBytes+length], whole[headBytes+length:]
	switch {
	case crc32.ChecksumIEEE(checked) != binary.BigEndian.Uint32(check), head[0] == 0:
		return nil, ErrDamaged
	case head[0] > version:
		return nil, ErrNewer
	case length > mostBytes:
		return nil, ErrOversized
	}
	return checked[headBytes:], nil
}

func decodeFirst(text string, count int) ([]byte, error) {
	characters := alphabet.EncodedLen(count)
	if len(text) < characters {
		return nil, ErrCutOff
	}
	data, err := alphabet.DecodeString(text[:characters])
	if err != nil {
		return nil, ErrDamaged
	}
	return data, nil
}

// breaks are how HTML and mail write the end of a line, a space and the mark of a quotation.
var breaks = strings.NewReplacer("<br>", "", "<br/>", "", "<br />", "", "<wbr>", "", "&gt;", "", "&nbsp;", "", "=20\n", "")

// bare keeps only the letters and digits of a text, in capitals and with no percent-encoding.
func bare(text string) string {
	text = breaks.Replace(text)
	kept := make([]byte, 0, len(text))
	for i := range len(text) {
		kept = append(kept, text[i])
		kept = decodeLastEscape(kept)
	}
	kept = slices.DeleteFunc(kept, func(c byte) bool { return !isLetterOrDigit(c) })
	return strings.ToUpper(string(kept))
}

// decodeLastEscape turns a final %XX into its byte. That may begin another, in a link that was encoded twice.
func decodeLastEscape(text []byte) []byte {
	start := len(text) - len("%XX")
	if start < 0 || text[start] != '%' {
		return text
	}
	value, err := strconv.ParseUint(string(text[start+1:]), 16, 8)
	if err != nil {
		return text
	}
	return append(text[:start], byte(value))
}

func isLetterOrDigit(c byte) bool {
	return '0' <= c && c <= '9' || 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z'
}
