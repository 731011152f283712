package hall

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/locales"
)

// Lobby is what a pupil sees while they look for a game.
type Lobby struct {
	Settings Settings
	// Game is theirs that is under way, or 0. While they have one, the rest is empty.
	Game GameID
	// Classmates are those who are here, in the order of their names.
	Classmates []Classmate
	// Sent is the invitation that waits for an answer, or nil. Received has the oldest first.
	Sent     *Invitation
	Received []Invitation
	InQueue  bool
	Notice   Notice
}

// Classmate is another pupil in the lobby.
type Classmate struct {
	Person
	Playing bool
	// MayAsk is false of one who is playing, has been asked, or has lately said no.
	MayAsk bool
}

// Invitation is to or from the other pupil.
type Invitation struct {
	Other Person
	// Mini is the name of one of [study.MiniGames], or "" for a whole game.
	Mini string
}

// Notice is news for a pupil, as the id of a message, or "". It lasts a few
// minutes, or until they next do anything in the lobby.
type Notice locales.ID

// The notices.
const (
	Declined Notice = "hall.notice.declined"
	Lapsed   Notice = "hall.notice.lapsed"
	// Taken follows an invitation to one who has since left, or begun another game.
	Taken Notice = "hall.notice.taken"
	// LeftOut is for the odd pupil of a pairing, who is to be offered the computer.
	LeftOut Notice = "hall.notice.left-out"
)

// Text words the notice.
func (n Notice) Text(p present.Presenter) string {
	if n == "" {
		return ""
	}
	return p.Text(locales.ID(n))
}

// Lobby returns what a pupil sees, and counts them as here.
func (h *Hall) Lobby(pupil profile.ID) (Lobby, error) {
	if err := h.enterAs(pupil); err != nil {
		return Lobby{}, err
	}
	defer h.mutex.Unlock()
	v := h.attend(pupil)
	lobby := Lobby{Settings: h.roll.settingsOf(pupil)}
	if t := h.playing[pupil]; t != nil {
		lobby.Game = t.id
		return lobby, nil
	}
	if lobby.Settings.Off {
		return lobby, nil
	}
	lobby.Notice = v.notice
	lobby.InQueue = slices.ContainsFunc(h.queue, func(q queuer) bool { return q.id == pupil })
	for _, i := range h.invitations {
		switch pupil {
		case i.from:
			lobby.Sent = &Invitation{Other: h.roll.people[i.to], Mini: i.mini}
		case i.to:
			lobby.Received = append(lobby.Received, Invitation{Other: h.roll.people[i.from], Mini: i.mini})
		}
	}
	for _, other := range h.roll.classes[h.roll.people[pupil].Class] {
		if other.ID != pupil && h.isHere(other.ID) {
			mayAsk := h.checkAsking(pupil, other.ID) == nil && h.invitationFrom(pupil, other.ID) == nil
			lobby.Classmates = append(lobby.Classmates, Classmate{Person: other, Playing: h.playing[other.ID] != nil, MayAsk: mayAsk})
		}
	}
	return lobby, nil
}

func (h *Hall) notify(pupil profile.ID, notice Notice) {
	if v := h.visitors[pupil]; v != nil {
		v.notice, v.noticed = notice, h.awake()
	}
	h.tell(pupil)
}

// act is enterAs for something that a pupil does in the lobby.
func (h *Hall) act(pupil profile.ID) error {
	if err := h.enterAs(pupil); err != nil {
		return err
	}
	h.attend(pupil).notice = ""
	h.tell(pupil) // they may have another tab open
	return nil
}

// checkFree returns why a pupil may not look for a game, or nil.
func (h *Hall) checkFree(pupil profile.ID) error {
	switch {
	case h.roll.settingsOf(pupil).Off:
		return ErrOff
	case h.playing[pupil] != nil:
		return ErrPlaying
	}
	return nil
}

// StopAsking takes a pupil out of the queue, and takes back their invitation. It uses no store.
func (h *Hall) StopAsking(pupil profile.ID) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.dequeue(pupil)
	h.cancel(pupil)
}

// withdraw takes a pupil out of the queue, and ends the invitations from them and to them.
func (h *Hall) withdraw(pupil profile.ID) {
	h.dequeue(pupil)
	h.cancel(pupil)
	h.dropInvitations(Taken, func(i invitation) bool { return i.to == pupil })
}
