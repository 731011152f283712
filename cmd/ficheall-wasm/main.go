//go:build js

// Ficheall-wasm is the offline edition's program. It runs in a browser's worker, which package shell starts.
package main

import (
	"log"
	"runtime/debug"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/browser"
	"ficheall/internal/ui/ballast"
	"ficheall/internal/ui/offline"
)

// heapGrowth is in per cent, and is less than Go's usual 100, since WebAssembly never gives memory back.
const heapGrowth = 50

func main() {
	packs, err := library.ReadBundle(bundledPacks())
	if err != nil {
		log.Fatal(err)
	}
	serve(offline.New(offline.Options{
		Library:    library.New(packs...),
		Store:      browser.Open(),
		NewScratch: func() study.Store { return &browser.Store{} },
		Now:        time.Now,
	}))
	ballast.Release()
	debug.SetGCPercent(heapGrowth)
	select {}
}
