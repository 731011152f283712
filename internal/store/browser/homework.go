package browser

import (
	"bytes"
	"errors"

	"ficheall/internal/learn/profile"
)

var errHomeworkChanged = errors.New("the homework has changed since it was read")

// Homework returns what ChangeHomework last kept for a learner, which means nothing to the store.
func (s *Store) Homework(id profile.ID) ([]byte, error) {
	return read(s, func() ([]byte, error) {
		data, _, err := get[[]byte](s, homeworkKey(id))
		return data, err
	})
}

// ChangeHomework keeps what change returns, unless that fails. It calls change again if the
// homework was changed meanwhile. The store is free while change runs, so change may use it.
func (s *Store) ChangeHomework(id profile.ID, change func(old []byte) ([]byte, error)) error {
	for {
		old, err := s.Homework(id)
		if err != nil {
			return err
		}
		changed, err := change(bytes.Clone(old))
		if err != nil {
			return err
		}
		if err := s.swapHomework(id, old, changed); !errors.Is(err, errHomeworkChanged) {
			return err
		}
	}
}

func (s *Store) swapHomework(id profile.ID, old, changed []byte) error {
	return s.writeFor(id, func(w *writing) error {
		now, _, err := get[[]byte](s, homeworkKey(id))
		switch {
		case err != nil:
			return err
		case !bytes.Equal(now, old):
			return errHomeworkChanged
		case bytes.Equal(now, changed):
			return nil
		}
		return put(w, homeworkKey(id), changed)
	})
}
