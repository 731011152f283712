package classroom

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/classlist"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// Classes is what a preview needs of a store.
type Classes interface {
	Classes() ([]roster.Class, error)
	Pupils(class roster.ClassID) ([]roster.Pupil, error)
}

// Preview is what enrolling a list would do.
type Preview struct {
	// Enrolment has a class with no id if one would be made.
	roster.Enrolment
	Rows []PreviewRow
}

// PreviewRow is a row of a list, with what the store knows of its pupil.
type PreviewRow struct {
	classlist.Row
	// KnownAs is their name in the class, or "" for a newcomer.
	KnownAs string
	// Elsewhere is another class that has a pupil with a newcomer's name, or "".
	Elsewhere string
}

// PreviewOf changes nothing.
func PreviewOf(store Classes, className string, reading *classlist.Reading, rename bool) (Preview, error) {
	all, err := store.Classes()
	if err != nil {
		return Preview{}, err
	}
	class, exists := roster.FindClass(all, className)
	if !exists {
		class.Name = className
	}
	var own []roster.Pupil
	elsewhere := map[string]string{}
	for _, c := range all {
		pupils, err := store.Pupils(c.ID)
		if err != nil {
			return Preview{}, err
		}
		if c.ID == class.ID {
			own = pupils
			continue
		}
		for _, pupil := range pupils {
			elsewhere[roster.NameKey(pupil.Name)] = c.Name
		}
	}
	list := roster.List{Pupils: reading.Pupils(), Rename: rename}
	matches := list.Match(own)
	preview := Preview{Enrolment: list.Enrolment(class, matches)}
	for _, row := range reading.Rows {
		shown := PreviewRow{Row: row}
		if row.IsPupil() {
			if pupil := matches[0].Pupil; pupil != nil {
				shown.KnownAs = pupil.Name
			} else {
				shown.Elsewhere = elsewhere[roster.NameKey(row.Name)]
			}
			matches = matches[1:]
		}
		preview.Rows = append(preview.Rows, shown)
	}
	return preview, nil
}

// Remarks say why a row is left out, or what else a teacher should know of it.
func (r PreviewRow) Remarks(p present.Presenter) (remarks []string) {
	switch {
	case !r.IsPupil():
		return []string{r.Out.Say(p.Catalogue)}
	case r.KnownAs == r.Name:
		remarks = append(remarks, p.Text("class.row.known"))
	case r.KnownAs != "":
		remarks = append(remarks, p.Say("class.row.known-as", locales.Args{Name: r.KnownAs}))
	case r.Elsewhere != "":
		remarks = append(remarks, p.Say("class.row.elsewhere", locales.Args{Name: r.Elsewhere}))
	}
	if r.HadNote {
		remarks = append(remarks, p.Text("class.row.note"))
	}
	return remarks
}

// HasPupilsElsewhere is true if some newcomers may be pupils who should be moved instead.
func (p Preview) HasPupilsElsewhere() bool {
	return slices.ContainsFunc(p.Rows, func(r PreviewRow) bool { return r.Elsewhere != "" })
}
