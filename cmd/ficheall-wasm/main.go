//go:build js

// Ficheall-wasm is the offline edition's program. It runs in a browser's worker, which package shell starts.
package main

import (
	"errors"
	"log"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/ballast"
	"ficheall/internal/ui/offline"
)

func main() {
	packs, err := library.ReadBundle(bundledPacks())
	if err != nil {
		log.Fatal(err)
	}
	serve(offline.New(offline.Options{
		Library:    library.New(packs...),
		Store:      &unerasable{},
		NewScratch: func() study.Store { return &memory.Store{} },
		Now:        time.Now,
	}))
	ballast.Release()
	select {}
}

type unerasable struct{ memory.Store }

func (*unerasable) Erase(profile.ID) error { return errors.ErrUnsupported }
