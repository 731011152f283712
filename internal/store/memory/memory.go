// Package memory keeps learners and their work for as long as the program runs. It
// serves the whiteboard, and a computer that has nowhere to save.
package memory

import "ficheall/internal/store/browser"

// Store is the offline edition's store with no browser under it. It is safe for
// concurrent use, and the zero Store is empty and ready.
type Store = browser.Store
