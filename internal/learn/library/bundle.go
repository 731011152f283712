package library

import (
	"encoding/binary"
	"errors"

	"ficheall/internal/tomlfile"
)

// ErrBundle is a bundle that stops short.
var ErrBundle = errors.New("the built-in packs are damaged")

// Bundle joins the files of some packs, for the offline edition to carry. Only the program that is built
// with a bundle reads it, so it has no version. A pack is its name and then its files, each a name and a text.
func Bundle(packs []*Pack) (bundle []byte) {
	for _, pack := range packs {
		var files []byte
		for _, source := range pack.Sources {
			files = appendEntry(files, source)
		}
		bundle = appendEntry(bundle, tomlfile.Source{Name: pack.Name, Data: files})
	}
	return bundle
}

// ReadBundle reads what [Bundle] wrote. No bytes are no packs.
func ReadBundle(bundle []byte) ([]*Pack, error) {
	entries, err := readEntries(bundle)
	if err != nil {
		return nil, err
	}
	var packs []*Pack
	for _, entry := range entries {
		sources, err := readEntries(entry.Data)
		if err != nil {
			return nil, err
		}
		pack := ReadFiles(sources...)
		pack.Name = entry.Name
		pack.IsKept = true // it is always there, so it must not hide the bank
		packs = append(packs, pack)
	}
	return packs, nil
}

func appendEntry(to []byte, entry tomlfile.Source) []byte {
	for _, field := range [][]byte{[]byte(entry.Name), entry.Data} {
		to = binary.AppendUvarint(to, uint64(len(field)))
		to = append(to, field...)
	}
	return to
}

func readEntries(data []byte) (entries []tomlfile.Source, err error) {
	for len(data) > 0 {
		name, rest, hasName := cutField(data)
		content, rest, hasContent := cutField(rest)
		if !hasName || !hasContent {
			return nil, ErrBundle
		}
		entries = append(entries, tomlfile.Source{Name: string(name), Data: content})
		data = rest
	}
	return entries, nil
}

func cutField(data []byte) (field, rest []byte, ok bool) {
	length, width := binary.Uvarint(data)
	if width <= 0 || length > uint64(len(data)-width) {
		return nil, nil, false
	}
	data = data[width:]
	return data[:length], data[length:], true
}
