package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
)

// hashInName is how many digits of a hash tell one version of a file from another.
const hashInName = 16

// parcel is something that the page loads. We compress it ourselves, since a host may not.
type parcel struct {
	Name   string      `json:"name"`
	Packed fingerprint `json:"packed"`
	// Unpacked is what arrives from a host that takes the file's gzip for its own.
	Unpacked fingerprint `json:"unpacked"`
	gzipped  []byte
}

type fingerprint struct {
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

func newParcel(stem, ending string, content []byte) parcel {
	var gzipped bytes.Buffer
	writer := gzip.NewWriter(&gzipped)
	_, _ = writer.Write(content) // a buffer cannot fail
	_ = writer.Close()
	return parcel{
		Name:     hashedName(stem, ending+".gz", gzipped.Bytes()),
		Packed:   fingerprint{gzipped.Len(), hashOf(gzipped.Bytes())},
		Unpacked: fingerprint{len(content), hashOf(content)},
		gzipped:  gzipped.Bytes(),
	}
}

func (p parcel) file() File { return File{p.Name, p.gzipped} }

// base64Lines keeps lines short, since mail programs and editors break or choke on long ones.
func (p parcel) base64Lines() string {
	const lineLength = 960
	var lines bytes.Buffer
	for rest := base64.StdEncoding.EncodeToString(p.gzipped); rest != ""; {
		cut := min(lineLength, len(rest))
		lines.WriteString("\n" + rest[:cut])
		rest = rest[cut:]
	}
	return lines.String()
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func hashedName(stem, ending string, data []byte) string {
	return stem + "-" + hashOf(data)[:hashInName] + ending
}
