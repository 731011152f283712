package draft

import (
	"errors"
	"os"
)

// hold has nothing to lock in a browser. The offline edition reads PGN through packages that can also write files.
func hold(string) (*os.File, error) { return nil, errors.ErrUnsupported }
