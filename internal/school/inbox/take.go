package inbox

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/school/roster"
)

// Receipt is what came of one hand-in, or of a file that has none. [Receipt.Words] tells it.
type Receipt struct {
	// File is "" for a paste. Number counts from 1 among several hand-ins in it, and is otherwise 0.
	File   string
	Number int
	// Err is why it was refused, or nil.
	Err error

	// DeviceName is what the child is called on their device. It is set once the hand-in has been opened.
	DeviceName string
	// Likely has those whose it may be, if it [Receipt.IsUnmatched]. With [ErrOthersCode], the last has the card.
	Likely []Candidate
	// text is set if it is unmatched. It is the hand-in alone, for [Inbox.GiveTo].
	text string

	// Pupil is who was credited, and Label their name as their card has it.
	Pupil roster.Pupil
	Label string
	Added transfer.Added
	// Work counts the set work that the hand-in is for, as it now stands.
	Work assignment.Tally
	// Begun counts the pieces of that work that were tried but are not done.
	Begun int
	// Changed counts the exercises that are otherwise here, or absent, and Unjudged the attempts that there was no time for.
	Changed, Unjudged int
}

// IsUnmatched reports whether the teacher could say whose it is.
func (r *Receipt) IsUnmatched() bool { return isUnmatched(r.Err) }

func isUnmatched(err error) bool {
	return errors.Is(err, ErrUnknownCode) || errors.Is(err, ErrOthersCode)
}

// Take judges each hand-in in some files, and credits it to the pupil whose card it has. Every
// file has at least one receipt, and they are in order. One that fails costs only itself.
func (in *Inbox) Take(ctx context.Context, files ...File) []Receipt {
	return in.takeWithin(ctx, newAllowance(pupilsTime), 0, files)
}

// GiveTo credits a pupil with a hand-in that [Receipt.IsUnmatched], and returns the receipt that replaces its first.
func (in *Inbox) GiveTo(ctx context.Context, pupil profile.ID, unmatched *Receipt) Receipt {
	file := File{Name: unmatched.File, Data: []byte(unmatched.text)}
	receipt := in.takeWithin(ctx, newAllowance(pupilsTime), pupil, []File{file})[0]
	receipt.Number = unmatched.Number
	return receipt
}

// takeWithin gives a pupil, unless that is 0, everything, whatever its code.
func (in *Inbox) takeWithin(ctx context.Context, allowed *allowance, pupil profile.ID, files []File) []Receipt {
	var items []item
	for _, f := range files {
		items = append(items, itemsOf(f)...)
	}
	keys, keysErr := in.keys()
	receipts := make([]Receipt, len(items))
	var judging errgroup.Group
	judging.SetLimit(runtime.GOMAXPROCS(0))
	earlierIsDone := make(chan struct{})
	close(earlierIsDone)
	for i, it := range items {
		t := taking{Inbox: in, receipt: &receipts[i], allowance: allowed, chosen: pupil, turn: earlierIsDone}
		isDone := make(chan struct{})
		judging.Go(func() error {
			defer close(isDone)
			*t.receipt = it.Receipt
			switch {
			case it.Err != nil:
			case keysErr != nil:
				t.receipt.Err = keysErr
			default:
				t.receipt.Err = t.take(ctx, it.sealed, keys)
			}
			<-t.turn
			return nil
		})
		earlierIsDone = isDone
	}
	_ = judging.Wait() // each failure is in its receipt
	return receipts
}

// taking is one hand-in on its way into the store.
type taking struct {
	*Inbox
	receipt   *Receipt
	allowance *allowance
	// chosen is whose the teacher says it is, or 0.
	chosen profile.ID
	// turn is closed once those before it are stored, so that of two copies the first is the new one.
	turn <-chan struct{}
}

func (t *taking) take(ctx context.Context, sealed homework.Sealed, keys []homework.Key) error {
	h, err := sealed.Open(keys)
	if err != nil {
		return err
	}
	t.receipt.DeviceName = h.Name
	j, err := t.judgeInTime(ctx, h)
	if err == nil {
		<-t.turn
		err = t.keep(h, j)
	}
	if errors.Is(err, profile.ErrNoLearner) {
		// The pupil was erased just now, and what had been stored went with them.
		*t.receipt, err = Receipt{File: t.receipt.File, Number: t.receipt.Number, DeviceName: h.Name}, ErrUnknownCode
	}
	if isUnmatched(err) {
		t.receipt.text = sealed.Text()
	}
	return err
}

// judgeInTime judges nothing until it is known whose it is.
func (t *taking) judgeInTime(ctx context.Context, h *homework.HandIn) (judgement, error) {
	pupil, err := t.owner(h)
	if err != nil {
		return judgement{}, err
	}
	record, err := t.store.Record(pupil.ID)
	if err != nil {
		return judgement{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, t.allowance.forNext(pupil.ID))
	defer cancel()
	defer t.allowance.charge(pupil.ID, time.Now())
	return t.judge(ctx, h, &record), nil
}

// keep finds the pupil again, since an erasure or a restore may have come meanwhile.
func (t *taking) keep(h *homework.HandIn, j judgement) error {
	pupil, err := t.owner(h)
	if err != nil {
		return err
	}
	defer t.allowance.charge(pupil.ID, time.Now())
	t.receipt.Changed, t.receipt.Unjudged = j.changed, j.unjudged
	if err := t.name(pupil); err != nil {
		return err
	}
	return t.credit(h, j.attempts)
}

func (t *taking) name(pupil roster.Pupil) error {
	t.receipt.Pupil, t.receipt.Label = pupil, pupil.Name
	class, err := t.store.Pupils(pupil.Class)
	if at := slices.IndexFunc(class, func(p roster.Pupil) bool { return p.ID == pupil.ID }); at >= 0 {
		t.receipt.Label = roster.Labels(class)[at]
	}
	return err
}
