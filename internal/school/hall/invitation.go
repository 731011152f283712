package hall

import (
	"slices"
	"time"

	"ficheall/internal/learn/profile"
)

const (
	invitationLife = time.Minute
	// peace is how long a pupil who has said no cannot be asked by the same classmate.
	peace = 3 * time.Minute
	// mostAsks is how many invitations a pupil may make in the life of one, so that asking
	// and cancelling cannot pester either.
	mostAsks = 6
)

type invitation struct {
	from, to profile.ID
	mini     string
	made     time.Duration
}

// refusal is an invitation that was declined, and when.
type refusal struct {
	from, to profile.ID
	made     time.Duration
}

// Ask invites a classmate to a whole game, or to the mini-game with a name. It takes the
// place of the pupil's earlier invitation, or of their turn in the queue. If the classmate
// has already asked them, that game begins.
func (h *Hall) Ask(pupil, classmate profile.ID, mini string) error {
	if _, err := matchOf(Terms{Mini: mini}); err != nil {
		return err
	}
	isCrossed, err := h.invite(invitation{from: pupil, to: classmate, mini: mini})
	if isCrossed {
		_, err = h.Accept(pupil, classmate)
	}
	return err
}

func (h *Hall) invite(i invitation) (isCrossed bool, err error) {
	if err := h.act(i.from); err != nil {
		return false, err
	}
	defer h.mutex.Unlock()
	if h.invitationFrom(i.to, i.from) != nil {
		return true, nil
	}
	if sent := h.invitationFrom(i.from, i.to); sent != nil && sent.mini == i.mini || h.gameBetween(i.from, i.to) != nil {
		return false, nil // a second tap
	}
	if err := h.checkAsking(i.from, i.to); err != nil {
		return false, err
	}
	i.made = h.awake()
	v := h.visitors[i.from]
	v.asked = slices.DeleteFunc(v.asked, func(at time.Duration) bool { return i.made-at > invitationLife })
	if len(v.asked) >= mostAsks {
		return false, ErrTooMany
	}
	v.asked = append(v.asked, i.made)
	h.dequeue(i.from)
	h.cancel(i.from)
	h.invitations = append(h.invitations, i)
	h.tell(i.to)
	return false, nil
}

func (h *Hall) checkAsking(from, to profile.ID) error {
	if err := h.checkFree(from); err != nil {
		return err
	}
	switch {
	case !h.roll.areClassmates(from, to) || !h.isHere(to):
		return ErrNotHere
	case h.playing[to] != nil:
		return ErrBusy
	case slices.ContainsFunc(h.refusals, func(r refusal) bool { return r.from == from && r.to == to }):
		return ErrDeclined
	}
	return nil
}

func (h *Hall) invitationFrom(from, to profile.ID) *invitation {
	at := slices.IndexFunc(h.invitations, func(i invitation) bool { return i.from == from && i.to == to })
	if at < 0 {
		return nil
	}
	return new(h.invitations[at])
}

func (h *Hall) gameBetween(a, b profile.ID) *table {
	if t := h.playing[a]; a != b && t == h.playing[b] {
		return t
	}
	return nil
}

// Cancel takes back a pupil's invitation, if they have one out.
func (h *Hall) Cancel(pupil profile.ID) error {
	if err := h.act(pupil); err != nil {
		return err
	}
	defer h.mutex.Unlock()
	h.cancel(pupil)
	return nil
}

func (h *Hall) cancel(pupil profile.ID) {
	h.dropInvitations("", func(i invitation) bool { return i.from == pupil })
}

// Accept begins the game to which a classmate has asked a pupil. Accepting twice gives the same game.
func (h *Hall) Accept(pupil, classmate profile.ID) (GameID, error) {
	h.seating.Lock()
	defer h.seating.Unlock()
	if err := h.act(pupil); err != nil {
		return 0, err
	}
	begun, asked := h.gameBetween(pupil, classmate), h.invitationFrom(classmate, pupil)
	settings := h.roll.settingsOf(pupil)
	h.mutex.Unlock()
	switch {
	case begun != nil:
		return begun.id, nil
	case asked == nil:
		return 0, ErrNoInvitation
	}
	return h.seatFairly(classmate, pupil, Terms{Clock: settings.Clock, Mini: asked.mini})
}

// Decline says no to a classmate's invitation, if it still stands.
func (h *Hall) Decline(pupil, classmate profile.ID) error {
	if err := h.act(pupil); err != nil {
		return err
	}
	defer h.mutex.Unlock()
	if h.invitationFrom(classmate, pupil) != nil {
		h.refusals = append(h.refusals, refusal{from: classmate, to: pupil, made: h.awake()})
		h.dropInvitations(Declined, func(i invitation) bool { return i.from == classmate })
	}
	return nil
}

// dropInvitations ends some, and gives their senders a notice.
func (h *Hall) dropInvitations(notice Notice, ends func(invitation) bool) {
	for _, i := range h.invitations {
		if ends(i) {
			h.notify(i.from, notice)
			h.tell(i.to)
		}
	}
	h.invitations = slices.DeleteFunc(h.invitations, ends)
}

func (h *Hall) sweepInvitations(now time.Duration) {
	h.dropInvitations(Lapsed, func(i invitation) bool { return now-i.made > invitationLife })
	isOld := func(r refusal) bool { return now-r.made > peace }
	for _, r := range h.refusals {
		if isOld(r) {
			h.tell(r.from)
		}
	}
	h.refusals = slices.DeleteFunc(h.refusals, isOld)
}
