package browser

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
)

// checksum takes in the key, so that a value under the wrong key is seen to be damaged.
func checksum(key, text string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(key+" "+text)))
}

// sealText is the form of every value in every version: a checksum, a space and JSON.
func sealText(key, text string) Entry { return Entry{key, checksum(key, text) + " " + text} }

func seal[Value any](key string, value Value) Entry {
	text, _ := json.Marshal(value) // what is stored is only texts, whole numbers and flags
	return sealText(key, string(text))
}

func unseal[Value any](entry Entry) (value Value, isSound bool) {
	sum, text, _ := strings.Cut(entry.Value, " ")
	if sum != checksum(entry.Key, text) || json.Unmarshal([]byte(text), &value) != nil {
		return *new(Value), false
	}
	return value, true
}
