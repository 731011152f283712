package main

import (
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/ui/cli"
)

// stores is the one place that says where the program keeps work.
var stores = cli.Stores{
	Folder: sqlite.Folder,
	Open: func(given string) (cli.Database, error) {
		folder, err := sqlite.Folder(given)
		if err != nil {
			return nil, err
		}
		return sqlite.Open(folder), nil
	},
	NewScratch: func() study.Store { return &memory.Store{} },
}
