package pages

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/rules"
)

// sharedGame is a pupil's side of a game with a classmate. It takes an answer first, if one was posted.
func (v *visit) sharedGame() (Page, error) {
	if v.site.Hall == nil {
		return Page{}, ErrNotFound
	}
	if v.isAnothersTurn(v.request.Form.Get("turn")) {
		return Page{Redirect: v.chrome.Home}, nil
	}
	page, err := v.playMatch()
	if errors.Is(err, hall.ErrNoGame) {
		return Page{}, errors.Join(ErrNotFound, err)
	}
	return page, err
}

func (v *visit) playMatch() (Page, error) {
	shared, err := v.followMatch()
	if err != nil {
		return Page{}, err
	}
	var refusal error
	if v.request.Form != nil {
		refusal = v.answerInMatch(shared)
		switch {
		case errors.Is(refusal, ErrBadRequest):
			return Page{}, refusal
		case !v.request.Part && v.confirming == nil:
			return Page{Redirect: matchPath(shared.ID())}, nil
		}
	}
	view, err := v.site.Hall.View(shared.ID())
	if err != nil {
		return Page{}, err
	}
	page := v.matchPageOf(shared, view)
	if refusal != nil {
		page.Problem = hall.Explain(v.Presenter, refusal)
	}
	page.Events = eventsOf(knowing(page.URL, shared.ID()))
	if shared.Played().Result().IsOver() {
		// The end is still shown if the hall cannot say what is next.
		lobby, _ := v.site.Hall.Lobby(v.chrome.Pupil)
		if v.isNewGame(lobby.Game) {
			return Page{Redirect: matchPath(lobby.Game)}, nil
		}
		page.Events, page.Summons = eventsOf(knowing(page.URL, lobby.Game)), v.summonsOf(lobby, false)
		page.Place = placeAfter(view, page.Summons)
		page.Rematch = v.rematchOf(view, lobby)
	}
	return v.stagePage("match.html", page)
}

// followMatch returns the game that the address names, as it is now.
func (v *visit) followMatch() (*study.SharedGame, error) {
	id, err := strconv.ParseInt(v.operand, 10, 64)
	if err != nil {
		return nil, hall.ErrNoGame
	}
	if v.shared != nil && v.shared.ID() == id {
		v.shared.UseLetters(v.Letters)
		return v.shared, v.shared.Follow()
	}
	shared, err := v.site.Hall.Join(v.learner(), id, rules.Notation{Letters: v.Letters})
	if err == nil {
		v.shared = shared
	}
	return shared, err
}

// answerInMatch returns why the hall refused a phrase or a leaving. The game words its own refusals.
func (v *visit) answerInMatch(shared *study.SharedGame) error {
	form := v.request.Form
	switch {
	case form.Has("say"):
		return v.site.Hall.Say(v.chrome.Pupil, shared.ID(), hall.Phrase(form.Get("say")))
	case form.Has("leave"):
		return errors.Join(v.site.Hall.Leave(v.chrome.Pupil, shared.ID()), shared.Follow())
	case !shared.Accepts(form.Get("turn")):
		return nil
	}
	// A button may have gone out of use by the opponent's doing, in the moment before it was tapped.
	mayHaveLapsed := slices.Contains([]present.Command{present.Hint, present.Draw, present.Resign}, present.Command(form.Get("do")))
	if !v.answer(shared, func(in exercise.Input) { v.giveInMatch(shared, in) }) && !mayHaveLapsed {
		return ErrBadRequest
	}
	return nil
}

// giveInMatch waits behind other searches only if there is a coach to search.
func (v *visit) giveInMatch(shared *study.SharedGame, in exercise.Input) {
	if shared.Played().Match().Coach {
		v.search(func(ctx context.Context) { shared.Do(ctx, in) })
	} else {
		shared.Do(v.ctx, in)
	}
}

// sideIn is for a game that is known to be the pupil's.
func (v *visit) sideIn(view hall.View) rules.Color {
	if view.Players[rules.White].ID == v.chrome.Pupil {
		return rules.White
	}
	return rules.Black
}

// matchVersion changes when the board, a question or the buttons may have. A turn does not
// change when the opponent resigns, offers a draw or is erased.
func matchVersion(shared *study.SharedGame, opponent hall.Person) string {
	return fmt.Sprint(len(shared.Played().Inputs()), shared.Commands(), opponent.ID)
}
