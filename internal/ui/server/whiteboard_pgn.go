package server

import (
	"io"
	"net/http"
	"net/url"

	"ficheall/internal/ui/pages"
)

// formOverhead is room for the rest of a form that has a file of the largest size.
const formOverhead = 16 << 10

func (s *Server) pgnRoutes() {
	s.teacher("GET "+pages.PGNPath, s.openWhiteboard)
	s.bareTeacher("POST "+pages.PGNPath, s.takePGN)
	s.teacher("GET "+pages.PGNPath+"/{file}", s.openWhiteboard)
}

func (s *Server) takePGN(v *visit) {
	if err := v.readPGNForm(); err != nil {
		v.badRequest()
		return
	}
	v.serve(s.openWhiteboard)
}

// readPGNForm stops one byte past the largest size, which is enough for the page to refuse it.
func (v *visit) readPGNForm() error {
	body := v.r.Body
	defer func() { _, _ = io.Copy(io.Discard, body) }() // a browser shows no answer until it has sent everything
	v.r.Body = http.MaxBytesReader(nil, body, pages.LargestPGN+formOverhead)
	parts, err := v.r.MultipartReader()
	if err != nil {
		return err
	}
	v.r.PostForm = url.Values{}
	for room := int64(pages.LargestPGN + 1); room > 0; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one is an upload that was cut short
			break
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(io.LimitReader(part, room))
		if err != nil {
			return err
		}
		room -= int64(len(data))
		if part.FileName() == "" {
			v.r.PostForm.Add(part.FormName(), string(data))
		} else {
			v.uploads = append(v.uploads, pages.Upload{Field: part.FormName(), Name: part.FileName(), Data: data})
		}
	}
	return nil
}
