// Command digests writes an overlay for `go build`, which puts digests in the place of the built-in
// content and of the font. It is run from the top of the checkout, and prints the overlay's path.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"ficheall/internal/learn/library"
	"ficheall/internal/ui/pieces"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/dev/digests FOLDER")
	}
	path, err := writeOverlay(os.Args[1], replacements())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}

// replacements are by the path of the file that each stands in for.
func replacements() map[string][]byte {
	files := map[string][]byte{
		"internal/ui/pieces/digest.go": fmt.Appendf(nil, "package pieces\n\nconst glyphDigest = %q\n", pieces.Digest()),
	}
	for name, digest := range library.Digests() {
		files["content/"+name] = digest
	}
	return files
}

func writeOverlay(folder string, files map[string][]byte) (path string, err error) {
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for name, data := range files {
		overlay.Replace[name] = filepath.Join(folder, strconv.Itoa(len(overlay.Replace)))
		if err := os.WriteFile(overlay.Replace[name], data, 0o600); err != nil {
			return "", err
		}
	}
	listing, err := json.Marshal(overlay)
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, listing, 0o600)
}
