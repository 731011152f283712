package pages

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ficheall/internal/learn/study"
	"ficheall/internal/ui/gamefile"
)

// MostPGNFiles is how many the whiteboard holds.
const MostPGNFiles = 4

// pgnFiles are the latest that were sent to the whiteboard. They are only in memory.
type pgnFiles struct {
	mutex sync.Mutex
	held  []pgnFile
}

// pgnFile has a key that follows from its name and text, so one that is sent again is at the same address.
type pgnFile struct {
	key string
	*gamefile.Held
}

func keyOf(name string, data []byte) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %x", name, sha256.Sum256(data))))
}

func (f pgnFile) path() string { return PGNPath + "/" + f.key }

// gamePath is where a game of the file is stepped through. [pgnFiles.game] reads it.
func (f pgnFile) gamePath(number int) string {
	return filedGamePath(f.key + "-" + strconv.Itoa(number))
}

func (all *pgnFiles) add(file pgnFile) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	others := slices.DeleteFunc(all.held, func(other pgnFile) bool { return other.key == file.key })
	all.held = append([]pgnFile{file}, others[:min(len(others), MostPGNFiles-1)]...)
}

// list has the latest first.
func (all *pgnFiles) list() []pgnFile {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	return slices.Clone(all.held)
}

func (all *pgnFiles) find(key string) (pgnFile, bool) {
	for _, file := range all.list() {
		if file.key == key {
			return file, true
		}
	}
	return pgnFile{}, false
}

// game returns a game of a file, or [ErrNotFound], and the address of the list that it is in. A key is never a number.
func (all *pgnFiles) game(key string) (past study.PastGame, list string, err error) {
	fileKey, digits, _ := strings.Cut(key, "-")
	number, _ := strconv.Atoi(digits) // what is no number is no game
	file, isHeld := all.find(fileKey)
	if !isHeld {
		return past, PGNPath + "/gone", ErrNotFound // which says why
	}
	game := file.Game(number)
	if game == nil {
		return past, file.path(), ErrNotFound
	}
	return game.Past(), file.path(), nil
}
