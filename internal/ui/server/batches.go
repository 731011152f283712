package server

import (
	"sync"

	"ficheall/internal/school/inbox"
)

// batch is what came of the homework that was taken in at one go. It is held so that its page can be reloaded.
type batch struct {
	id       string
	receipts []inbox.Receipt
	// Either of these means that some files were not read.
	isCutShort, isTooMany bool
}

// batches is safe for concurrent use.
type batches struct {
	holder[batch]
	// crediting lets in one request at a time, so that one hand-in never goes to two pupils.
	crediting sync.Mutex
}

func (all *batches) add(b batch) batch {
	return all.hold(func(id string) batch {
		b.id = id
		return b
	})
}
