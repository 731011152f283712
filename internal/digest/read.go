package digest

import (
	"encoding/binary"
	"math"
	"math/bits"
	"reflect"

	"ficheall/rules"
)

// Read returns the value that [Of] was given, which must be of the same type.
func Read[T any](data []byte) (value T) {
	r := reader{data: data, text: string(data), at: len(mark)}
	r.fill(reflect.ValueOf(&value).Elem())
	return value
}

type reader struct {
	data []byte
	// text is data again. Every string that is read is a part of it, and so costs no memory of its own.
	text string
	at   int
}

func (r *reader) fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		v.SetString(r.nextText())
	case kind == reflect.Struct && v.Type() == positionType:
		r.fillPosition(v.Addr().Interface().(*rules.Position))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			r.fill(v.Field(i))
		}
	case kind == reflect.Bool:
		v.SetBool(r.nextFlag())
	case v.CanInt():
		v.SetInt(int64(r.nextNumber()))
	case v.CanUint():
		v.SetUint(r.nextNumber())
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(bits.ReverseBytes64(r.nextNumber())))
	case !r.nextFlag(): // a pointer or a slice that is nil
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		r.fill(v.Elem())
	default:
		length := int(r.nextNumber())
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			r.fill(v.Index(i))
		}
	}
}

func (r *reader) fillPosition(p *rules.Position) {
	read, err := rules.ParseFEN(r.nextText())
	if err != nil {
		panic("digest: " + err.Error())
	}
	*p = read
}

func (r *reader) nextNumber() uint64 {
	number, size := binary.Uvarint(r.data[r.at:])
	r.at += size
	return number
}

func (r *reader) nextFlag() bool { return r.nextNumber() != 0 }

func (r *reader) nextText() string {
	length := int(r.nextNumber())
	r.at += length
	return r.text[r.at-length : r.at]
}
