package inbox

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/school/roster"
)

// Why there is no link.
var (
	ErrNoWork      = errors.New("no work to put in a link")
	ErrTooMuchWork = errors.New("too much work for one link")
)

// Link is set work as it is sent home.
type Link struct {
	// Text is what the teacher sends, and what the QR code holds.
	Text string
	// Site is "" if Text is only a token, to be pasted into the offline edition.
	Site string
	// Work is what it holds, oldest first.
	Work []assignment.Work
}

// IsUsual reports whether a link holds some work unless it is told otherwise. Work for
// only some pupils is left out, since whoever opens a link is given all of it.
func IsUsual(w *assignment.Work) bool { return w.Available() && !w.IsPast() && len(w.Only) == 0 }

// Link holds the work with some ids or, given none, the work that [IsUsual]. An id that
// the class has not been set is [assignment.ErrNotSet].
func (in *Inbox) Link(class roster.ClassID, ids ...int64) (link Link, err error) {
	if link.Work, err = in.chooseWork(class, ids); err != nil {
		return Link{}, err
	}
	if link.Site, err = in.Site(); err != nil {
		return Link{}, err
	}
	var sheet homework.Sheet
	if sheet.Teacher, err = in.publicKey(); err != nil {
		return Link{}, err
	}
	for i := range link.Work {
		sheet.Work = append(sheet.Work, homework.PieceOf(&link.Work[i]))
	}
	link.Text = sheet.Link(link.Site)
	if _, err := homework.ReadLink(link.Text); err != nil {
		return Link{}, ErrTooMuchWork
	}
	return link, nil
}

func (in *Inbox) chooseWork(class roster.ClassID, ids []int64) ([]assignment.Work, error) {
	assigned, err := in.store.Assignments(class)
	if err != nil {
		return nil, err
	}
	work := assignment.LookUp(in.library, in.now(), assigned...)
	for _, id := range ids {
		if !slices.ContainsFunc(work, func(w assignment.Work) bool { return w.ID == id }) {
			return nil, assignment.ErrNotSet
		}
	}
	work = slices.DeleteFunc(work, func(w assignment.Work) bool {
		isWanted := slices.Contains(ids, w.ID) || len(ids) == 0 && IsUsual(&w)
		return !isWanted
	})
	if len(work) == 0 {
		return nil, ErrNoWork
	}
	return work, nil
}

// SiteError is an address that a link cannot begin with.
type SiteError struct{ Typed string }

func (e *SiteError) Error() string { return fmt.Sprintf("%q is not the address of a site", e.Typed) }

// longestSite leaves a QR code room for the work.
const longestSite = 300

// Site returns the address of the school's offline edition, or "".
func (in *Inbox) Site() (string, error) {
	stored, err := in.store.Site()
	address, _ := readSite(stored) // a backup may hold anything, and a bad address is as good as none
	return address, err
}

// SetSite keeps that address for every class, or with "" forgets it. A bad one is a [*SiteError].
func (in *Inbox) SetSite(typed string) error {
	address, err := readSite(typed)
	if err != nil {
		return err
	}
	return in.store.SetSite(address)
}

// readSite drops the fragment, which an address that was copied from the edition itself has.
func readSite(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", nil
	}
	page, _, _ := strings.Cut(typed, "#")
	site, err := url.Parse(page)
	isOdd := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	if err != nil || strings.ContainsFunc(page, isOdd) {
		return "", &SiteError{typed}
	}
	if site.Path == "" {
		site.Path = "/"
	}
	isOnTheWeb := (site.Scheme == "http" || site.Scheme == "https") && site.Hostname() != ""
	if !isOnTheWeb || site.User != nil || len(site.String()) > longestSite {
		return "", &SiteError{typed}
	}
	return site.String(), nil
}
