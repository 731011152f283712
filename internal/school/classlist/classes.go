package classlist

import (
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// The answers about the class that are no class's name.
const (
	everyClass = "all"
	noClass    = "none"
)

// firstTeacher is the class's own, of two who share a pupil, as in "Ms Kelly/Mr Daly".
func firstTeacher(text string) string {
	if at := strings.IndexAny(text, "/&"); at > 0 {
		return strings.TrimSpace(text[:at])
	}
	return text
}

// classByTeacher is for a file that tells its classes apart only by their teachers.
func classByTeacher(pupils []*entry) {
	var classes, teachers []string
	for _, e := range pupils {
		classes, teachers = append(classes, e.Class), append(teachers, e.teacher)
	}
	if len(distinct(classes)) > 1 || len(slices.DeleteFunc(distinct(teachers), isBlank)) < 2 {
		return
	}
	for _, e := range pupils {
		e.Class = e.teacher
	}
}

// chooseClass leaves out the pupils of every class but one, in a file that has several.
func (r *reader) chooseClass(entries []*entry) error {
	var options []Option
	var everyone []string
	at := map[string]int{}
	for _, e := range pupilsIn(entries) {
		key := textfile.Fold(e.Class)
		if _, seen := at[key]; !seen {
			at[key], options = len(options), append(options, Option{Value: e.Class})
		}
		options[at[key]].Sample = sampleOf(append(options[at[key]].Sample, e.Name))
		everyone = append(everyone, e.Name)
	}
	named := slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return o.Value == "" })
	if len(named) == 0 || r.ofPlayers {
		return nil
	}
	// A blank in a column says little, but names above a class's heading may be another class.
	startsUnnamed := options[0].Value == "" && slices.ContainsFunc(entries, func(e *entry) bool { return e.Out == ClassName })
	if len(named) == 1 && !startsUnnamed {
		_, err := r.ask(Class, named, 0, nil)
		return err
	}
	if blank, has := at[""]; has {
		options[blank].Value, options[blank].message = noClass, "class.option.no-class"
	}
	options = append(options, Option{Value: everyClass, message: "class.option.every-class", Sample: sampleOf(everyone)})
	chosen, err := r.ask(Class, options, len(options)-1, &Error{Problem: SeveralClasses, Value: listOf(named)})
	if err != nil || chosen == len(options)-1 {
		return err
	}
	for _, e := range pupilsIn(entries) {
		if at[textfile.Fold(e.Class)] != chosen {
			e.Out, e.Doubt = OtherClass, nil
		}
	}
	return nil
}
