//go:build unix

package draft

import (
	"errors"
	"os"
	"syscall"
)

// hold locks a file, making it if need be, until it is closed. On a disk that has no
// locks, its error is [errors.ErrUnsupported].
func hold(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	// Unlike the locks that SQLite takes, this kind also keeps out the rest of this program.
	switch err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
	case errors.Is(err, syscall.EWOULDBLOCK):
		err = errHeld
	case err != nil:
		err = errors.ErrUnsupported
	default:
		_, err = os.Stat(path) // its last holder may have removed it
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
