//go:build !js

// Ficheall-wasm is the offline edition's program. It runs only in a browser, and cmd/ficheall-site builds it.
package main

import "log"

func main() {
	log.Fatal("this program runs only in a browser: build it with `go run ./cmd/ficheall-site -o DIR`")
}
