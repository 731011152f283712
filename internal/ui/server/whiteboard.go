package server

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

var onWhiteboard = chrome{Home: "/whiteboard"}

func (s *Server) whiteboardRoutes() {
	s.teacher("GET /whiteboard", s.whiteboardMenu)
	s.teacher("GET /whiteboard/join", s.joinScreen)
	s.teacher("POST /whiteboard/lan", s.switchLAN)
	s.teacher("GET /whiteboard/free", freeBoard)
	for _, method := range []string{"GET", "POST"} {
		s.teacher(method+" /whiteboard/lesson/{id}", s.whiteboardLesson)
		s.teacher(method+" /whiteboard/daily/{level}", s.whiteboardDaily)
	}
}

func (s *Server) whiteboardMenu(v *visit) {
	blank := &progress.Record{}
	course := blank.Course(s.library.Lessons())
	v.page("whiteboard.html", struct {
		chrome
		Daily []tile
		Units []unitView
	}{onWhiteboard, s.dailyTiles(v.Presenter, "/whiteboard", blank), unitViews(v.Presenter, "/whiteboard", course)})
}

func (s *Server) whiteboardLesson(v *visit) {
	s.playOnWhiteboard(v, func() *study.Run {
		if lesson := s.library.Lesson(v.r.PathValue("id")); lesson != nil {
			return study.Lesson(lesson, v.Notation())
		}
		return nil
	})
}

func (s *Server) whiteboardDaily(v *visit) {
	s.playOnWhiteboard(v, func() *study.Run {
		level, _ := strconv.Atoi(v.r.PathValue("level"))
		if puzzle, err := library.Daily(level, s.now()); err == nil {
			return study.Daily(puzzle, s.now(), v.Notation())
		}
		return nil
	})
}

func (s *Server) playOnWhiteboard(v *visit, start func() *study.Run) {
	if s.whiteboard.take(v.r.Context()) {
		defer s.whiteboard.leave()
		v.play(s.whiteboard, activity{chrome: onWhiteboard, start: start, after: onWhiteboard.Home})
	}
}

// joinScreen is projected for the class. It shows the address that the teacher
// has picked, if the laptop has several, and follows a change of address by itself.
func (s *Server) joinScreen(v *visit) {
	page := struct {
		chrome
		On           bool
		URL, Address string
		Others       []string
	}{chrome: onWhiteboard, On: s.tabletsMayJoin()}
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
		v.redirect(ownPath(v.r.PostFormValue("back")))
	}
}
