package proofread

import (
	_ "embed"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

//go:embed samples.toml
var samplesFile string

// sampleRule gives values to the placeholders of the messages that match its patterns.
type sampleRule struct {
	IDs    []string
	Values map[string]string
	// Promotes makes the sample move one that can be a promotion.
	Promotes bool
}

// sampleRules panics on a faulty file, which no build that passes its tests has.
var sampleRules = sync.OnceValue(func() []sampleRule {
	var file struct{ Sample []sampleRule }
	if _, err := toml.Decode(samplesFile, &file); err != nil {
		panic(err)
	}
	return file.Sample
})

// sample returns believable values for a message's placeholders.
func sample(p present.Presenter, id locales.ID) locales.Args {
	args := locales.Sample()
	texts := map[string]*string{
		"Move": &args.Move, "Name": &args.Name, "Title": &args.Title, "File": &args.File, "Key": &args.Key,
		"Value": &args.Value, "Want": &args.Want, "Cause": &args.Cause, "List": &args.List,
	}
	numbers := map[string]*int{"Number": &args.Number, "Total": &args.Total, "Count": &args.Count}
	for _, rule := range sampleRules() {
		if !rule.covers(id) {
			continue
		}
		if rule.Promotes {
			args.Piece = locales.Placed{Piece: rules.NewPiece(rules.White, rules.Pawn), Square: rules.SquareAt(2, 6)}
			args.Square = rules.SquareAt(2, 7)
		}
		for name, value := range rule.Values {
			if number := numbers[name]; number != nil {
				*number, _ = strconv.Atoi(value)
			} else {
				*texts[name] = sampleValue(p, value)
			}
		}
	}
	return args
}

func (r sampleRule) covers(id locales.ID) bool {
	for _, pattern := range r.IDs {
		if matches, _ := path.Match(pattern, string(id)); matches {
			return true
		}
	}
	return false
}

// sampleValue reads "@id" as that message, or the first of its words that may be typed.
func sampleValue(p present.Presenter, value string) string {
	id, isMessage := strings.CutPrefix(value, "@")
	if !isMessage {
		return p.Authored(lessons.Text{GA: value})
	}
	text := p.Say(locales.ID(id), locales.Sample())
	if strings.Contains(id, "word.") {
		text, _, _ = strings.Cut(text, ",")
	}
	return text
}
