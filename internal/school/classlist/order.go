package classlist

import "strings"

// chooseOrder asks about names such as "Ó Sé Seán" and "BYRNE Aoife", which have no comma to show their order.
func (r *reader) chooseOrder(pupils []*entry) error {
	var asWritten, turned []string
	forwards, backwards := 0, 0
	for _, e := range pupils {
		asWritten, turned = append(asWritten, e.Name), append(turned, surnameToEnd(e.Name))
		first, rest, _ := strings.Cut(e.Name, " ")
		switch {
		case rest == "":
		case startsSurname(e.Name) && mainWords(e.Name) > 1, isCapitals(first) && len(first) > 3 && !isCapitals(rest):
			backwards++
		case looksLikeSurname(rest):
			forwards++
		case looksLikeSurname(first):
			backwards++
		}
	}
	var doubt *Error
	if backwards > forwards && 5*backwards >= len(pupils) {
		doubt = &Error{Problem: SurnamesFirst}
	} else if r.choices.Answers[Order] == "" {
		return nil
	}
	chosen, err := r.ask(Order, []Option{
		{Value: "first-name", message: "class.option.first-name", Sample: sampleOf(asWritten)},
		{Value: "surname", message: "class.option.surname", Sample: sampleOf(turned)},
	}, 0, doubt)
	if err != nil || chosen == 0 {
		return err
	}
	for i, e := range pupils {
		e.Name = turned[i]
	}
	return nil
}
