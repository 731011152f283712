package site

import (
	"context"
	"os"
	"path/filepath"

	"ficheall/internal/dev/checkout"
)

const wasmProgram = "./cmd/ficheall-wasm"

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
	wasm, err := source.BuildForBrowsers(ctx, wasmProgram)
	if err != nil {
		return nil, err
	}
	notices, err := source.Notices(ctx, checkout.Browsers, wasmProgram)
	if err != nil {
		return nil, err
	}
	return &Program{newParcel("ficheall", ".wasm", wasm), string(goSupport), notices}, nil
}
