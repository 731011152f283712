package server

func (s *Server) pupilRoutes() {
	s.public("POST /join", s.join)
	s.public("GET /join", func(v *visit) { v.redirect("/") })
	s.public("POST /leave", s.handOver)
	s.gameRoutes()
	s.classmateRoutes()
	for _, path := range []string{"/{$}", "/work", "/more", "/course", "/progress", "/daily", "/lesson/{id}/end", "/practice", "/glossary", "/skills"} {
		s.pupil("GET " + path)
	}
	for _, path := range []string{"/lesson/{id}", "/daily/{level}", "/practice/{kind}", "/work/{id}", "/drill/{skill}", "/five-minutes"} {
		s.pupil("GET " + path)
		s.pupil("POST " + path)
	}
}

// gameRoutes are for games at one tablet, and for looking back at any game.
func (s *Server) gameRoutes() {
	for _, path := range []string{"/games", "/games/choose", "/games/mini", "/games/start", "/games/past", "/review/{game}", "/review/{game}/walk", "/review/{game}/pgn"} {
		s.pupil("GET " + path)
	}
	for _, path := range []string{"/game", "/review/{game}/white", "/review/{game}/black"} {
		s.pupil("GET " + path)
		s.pupil("POST " + path)
	}
}
