package site

import (
	"context"
	"os"
	"path/filepath"

	"ficheall/internal/dev/checkout"
)

const wasmProgram = "./cmd/ficheall-wasm"

var browsers = checkout.Target{OS: "js", Arch: "wasm"}

// Program is the part of the edition that is slow to make, and is the same for every school.
type Program struct {
	wasm parcel
	// goSupport is wasm_exec.js, which must come from the Go that built the program.
	goSupport string
	notices   []byte
}

// Compile builds the program of the checkout that holds the working folder.
func Compile(ctx context.Context) (*Program, error) {
	source, err := checkout.Find(ctx)
	if err != nil {
		return nil, err
	}
	goSupport, err := os.ReadFile(filepath.Join(source.GoRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	// With no commit's name in it, the same source gives the same bytes, and nobody downloads them again.
	wasm, err := source.Build(ctx, browsers, wasmProgram, "-ldflags=-s -w", "-buildvcs=false")
	if err != nil {
		return nil, err
	}
	notices, err := source.Notices(ctx, browsers, wasmProgram)
	if err != nil {
		return nil, err
	}
	return &Program{newParcel("ficheall", ".wasm", wasm), string(goSupport), notices}, nil
}
