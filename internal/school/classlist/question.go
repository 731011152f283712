package classlist

import (
	"cmp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Topic is what a question is about. It is also the name of the flag, and of the form's field, that answers it.
type Topic string

// The topics.
const (
	Encoding Topic = "encoding"
	Sheet    Topic = "sheet"
	Column   Topic = "column"
	Class    Topic = "class"
	Order    Topic = "order"
	// BlankTeam is asked only of a tournament's list.
	BlankTeam Topic = "blank-team"
)

// Topics are in the order in which they are asked. An answer may change the questions after it.
var Topics = []Topic{Encoding, Sheet, Column, Class, Order, BlankTeam}

// Question is a choice between ways to read a list.
type Question struct {
	Topic   Topic
	Options []Option
	// Chosen is the value of the option in use.
	Chosen string
	// Doubt is why the teacher must choose, or nil if they need not, or have.
	Doubt *Error
}

// Option is one answer to a question.
type Option struct {
	Value string
	// Sample is a few of the names that it gives.
	Sample []string

	// Its label is a text from the file, or else a message.
	label   string
	message locales.ID
}

// Label is what to call an option.
func (o Option) Label(c *locales.Catalogue) string {
	if o.message != "" {
		return c.Say(o.message, locales.Args{Value: cmp.Or(o.label, o.Value)})
	}
	return cmp.Or(o.label, o.Value)
}

// Say puts the question.
func (q Question) Say(c *locales.Catalogue) string {
	return c.Text(locales.ID("class.question." + string(q.Topic)))
}

// Open returns the first question that the teacher must answer, or nil.
func (r *Reading) Open() *Question {
	if at := slices.IndexFunc(r.Questions, func(q Question) bool { return q.Doubt != nil }); at >= 0 {
		return &r.Questions[at]
	}
	return nil
}

func sampleOf(names []string) []string {
	const most = 3
	return names[:min(len(names), most)]
}

// ask offers a choice, and returns the index of the teacher's answer or, with none, of the usual one.
func (r *reader) ask(topic Topic, options []Option, usual int, doubt *Error) (int, error) {
	chosen := usual
	if answer := r.choices.Answers[topic]; answer != "" {
		chosen, doubt = findOption(options, answer), nil
		if chosen < 0 {
			return 0, &Error{Problem: NotOnOffer, Topic: topic, Value: answer, Offered: valuesOf(options)}
		}
	}
	question := Question{Topic: topic, Options: options, Doubt: doubt}
	if doubt == nil {
		question.Chosen = options[chosen].Value
	}
	if len(options) > 1 || doubt != nil || r.choices.Answers[topic] != "" {
		r.Questions = append(r.Questions, question)
	}
	return chosen, nil
}

func findOption(options []Option, answer string) int {
	for _, same := range []func(Option) bool{
		func(o Option) bool { return o.Value == answer },
		func(o Option) bool { return textfile.Fold(o.Value) == textfile.Fold(answer) },
		func(o Option) bool { return textfile.Fold(o.label) == textfile.Fold(answer) },
	} {
		if at := slices.IndexFunc(options, same); at >= 0 {
			return at
		}
	}
	return -1
}

func valuesOf(options []Option) []string {
	values := make([]string, len(options))
	for i, option := range options {
		values[i] = option.Value
	}
	return values
}

func listOf(options []Option) string { return strings.Join(valuesOf(options), ", ") }

// checkAnswersWereUsed refuses an answer to a question that the file does not raise.
func (r *reader) checkAnswersWereUsed() error {
	for _, topic := range Topics {
		asked := slices.ContainsFunc(r.Questions, func(q Question) bool { return q.Topic == topic })
		if answer := r.choices.Answers[topic]; answer != "" && !asked {
			return &Error{Problem: NoChoice, Topic: topic, Value: answer}
		}
	}
	return nil
}
