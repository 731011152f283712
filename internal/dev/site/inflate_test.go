package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
)

// inflateEach reads a size and some gzip from each line, and writes the hash of what comes of it.
const inflateEach = `
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  const [size, packed] = line.split(" ");
  try {
    console.log(require("crypto").createHash("sha256").update(inflate(Buffer.from(packed, "hex"), Number(size))).digest("hex"));
  } catch (fault) {
    console.log(fault.message);
  }
}`

// mixture has noise, runs and copies from every distance, and so needs every kind of block and code.
func mixture(lot *rand.Rand, size int) (data []byte) {
	for len(data) < size {
		length := 1 + lot.IntN(1<<lot.IntN(10))
		from := len(data) - 1 - lot.IntN(1<<lot.IntN(16))
		isCopy, spread := from >= 0 && lot.IntN(3) > 0, 1<<lot.IntN(9)
		for i := range length {
			if isCopy {
				data = append(data, data[from+i])
			} else {
				data = append(data, byte(lot.IntN(spread)))
			}
		}
	}
	return data
}

func TestOurInflateUndoesGosGzip(t *testing.T) {
	lot := rand.New(rand.NewPCG(16, 1))
	samples := [][]byte{nil, []byte("a"), []byte("ficheall ficheall"), make([]byte, 70_000), mixture(lot, 300), mixture(lot, 200_000)}
	const fixedBlock = "1f8b08000000000002034bcb4cce484dccc951488332006349254111000000" // Go seldom writes one
	input, want := bytes.NewBufferString("17 "+fixedBlock+"\n"), hashOf(samples[2])+"\n"
	for _, sample := range samples {
		for _, level := range []int{gzip.NoCompression, gzip.HuffmanOnly, gzip.BestSpeed, gzip.DefaultCompression, gzip.BestCompression} {
			var packed bytes.Buffer
			writer := must(gzip.NewWriterLevel(&packed, level))
			must(writer.Write(sample))
			must(0, writer.Close())
			fmt.Fprintf(input, "%d %x\n", len(sample), packed.Bytes())
			want += hashOf(sample) + "\n"
		}
	}
	whole := newParcel("", "", samples[5])
	fmt.Fprintf(input, "%d %x\n", whole.Unpacked.Size, whole.gzipped[:whole.Packed.Size/2])
	want += "damaged gzip\n"

	node := exec.CommandContext(t.Context(), testenv.Program(t, "node"), "-e", webText("inflate.js")+inflateEach)
	node.Stdin = input
	if got, err := node.CombinedOutput(); err != nil || strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
		t.Errorf("%v: got\n%s\nwant\n%s", err, got, want)
	}
}
