// Package digest holds built-in content in a form that is far quicker to read than its source.
//
// A digest is made while the offline edition is built, and is read only by that build. It
// therefore has no version, is never stored, and is trusted: a damaged one causes a panic.
package digest

import (
	"encoding/binary"
	"math"
	"math/bits"
	"reflect"

	"ficheall/rules"
)

// mark begins a digest. No TOML file can begin with it.
const mark = "\x00digest"

// A position keeps its fields to itself, so it goes as FEN.
var positionType = reflect.TypeFor[rules.Position]()

// Is reports whether some data is a digest.
func Is(data []byte) bool { return len(data) >= len(mark) && string(data[:len(mark)]) == mark }

// Of digests a value made of structs, slices, pointers, strings, numbers and positions.
func Of[T any](value T) []byte { return appendValue([]byte(mark), reflect.ValueOf(value)) }

func appendValue(data []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.Type() == positionType:
		position := v.Interface().(rules.Position)
		return appendText(data, position.FEN())
	case kind == reflect.String:
		return appendText(data, v.String())
	case kind == reflect.Bool:
		return appendFlag(data, v.Bool())
	case v.CanInt():
		return binary.AppendUvarint(data, uint64(v.Int()))
	case v.CanUint():
		return binary.AppendUvarint(data, v.Uint())
	case v.CanFloat():
		// The low bytes of a round number are zero, and reversed they take no room.
		return binary.AppendUvarint(data, bits.ReverseBytes64(math.Float64bits(v.Float())))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			data = appendValue(data, v.Field(i))
		}
		return data
	case (kind == reflect.Pointer || kind == reflect.Slice) && v.IsNil():
		return appendFlag(data, false)
	case kind == reflect.Pointer:
		return appendValue(appendFlag(data, true), v.Elem())
	case kind == reflect.Slice:
		data = binary.AppendUvarint(appendFlag(data, true), uint64(v.Len()))
		for i := range v.Len() {
			data = appendValue(data, v.Index(i))
		}
		return data
	}
	panic("digest: cannot hold a " + v.Type().String())
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

func appendFlag(data []byte, isSet bool) []byte {
	if isSet {
		return append(data, 1)
	}
	return append(data, 0)
}
