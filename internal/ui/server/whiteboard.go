package server

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"ficheall/internal/ui/pages"
)

func (s *Server) whiteboardRoutes() {
	s.whiteboardGameRoutes()
	s.teacher("GET /whiteboard/join", s.joinScreen)
	s.teacher("POST /whiteboard/lan", s.switchLAN)
	s.teacher("GET /whiteboard", s.openWhiteboard)
	s.teacher("GET /whiteboard/course", s.openWhiteboard)
	s.teacher("GET /whiteboard/daily", s.openWhiteboard)
	s.teacher("GET /whiteboard/plan", s.openWhiteboard)
	s.teacher("GET /whiteboard/plan/{week}", s.openWhiteboard)
	s.teacher("GET /whiteboard/free", s.openWhiteboard)
	s.teacher("GET /whiteboard/practice", s.openWhiteboard)
	s.teacher("GET /whiteboard/skills", s.openWhiteboard)
	s.teacher("GET /whiteboard/puzzles", s.openWhiteboard)
	s.teacher("GET /whiteboard/puzzles/{set}", s.openWhiteboard)
	for _, path := range []string{"/whiteboard/puzzle/{set}", "/whiteboard/lesson/{id}", "/whiteboard/daily/{level}", "/whiteboard/practice/{kind}", "/whiteboard/drill/{skill}"} {
		s.teacher("GET "+path, s.openWhiteboard)
		s.teacher("POST "+path, s.openWhiteboard)
	}
}

func (s *Server) openWhiteboard(v *visit) {
	if s.whiteboard.take(v.r.Context()) {
		defer s.whiteboard.leave()
		v.openAt(s.whiteboard)
	}
}

// joinScreen is projected for the class. It shows the address that the teacher
// has picked, if the laptop has several, and follows a change of address by itself.
func (s *Server) joinScreen(v *visit) {
	page := struct {
		pages.Chrome
		On           bool
		URL, Address string
		Others       []string
	}{Chrome: pages.OnWhiteboard, On: s.tabletsMayJoin()}
	urls := s.ClassURLs()
	for _, url := range urls {
		if page.URL == "" || url == v.r.FormValue("on") {
			page.URL, page.Address = url, strings.TrimPrefix(url, "http://")
		}
	}
	for _, url := range urls {
		if url != page.URL {
			page.Others = append(page.Others, url)
		}
	}
	v.showStage("invite.html", page)
}

func (s *Server) switchLAN(v *visit) {
	on, err := strconv.ParseBool(v.r.PostFormValue("on"))
	if err != nil {
		v.badRequest()
	} else if failed, ok := errors.AsType[*ListenError](s.letTabletsJoin(on)); ok {
		v.trouble(http.StatusConflict, failed.Say(v.Catalogue))
	} else {
		v.redirect(pages.OwnPath(v.r.PostFormValue("back")))
	}
}
