package server

func (s *Server) pupilRoutes() {
	s.public("POST /join", s.join)
	s.public("GET /join", func(v *visit) { v.redirect("/") })
	s.public("POST /leave", s.handOver)
	for _, path := range []string{"/{$}", "/course", "/progress", "/daily", "/lesson/{id}/end", "/practice", "/glossary", "/skills"} {
		s.pupil("GET " + path)
	}
	for _, path := range []string{"/lesson/{id}", "/daily/{level}", "/practice/{kind}", "/work/{id}", "/drill/{skill}", "/five-minutes"} {
		s.pupil("GET " + path)
		s.pupil("POST " + path)
	}
}
