package importer

import (
	"fmt"
	"strconv"
	"strings"

	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// stepDraft is a step to be written: a tree or, if it has no answers, a reading.
type stepDraft struct {
	scene
	hasBoard bool
	view     rules.Color
	answers  []*answerDraft
}

// answerDraft has its moves in notation, as a coach would type them.
type answerDraft struct {
	after       []string
	move, reply string
	isRight     bool
	why, then   lessons.Text
	drawing     pgn.Drawing
}

// keys writes a table by hand, since an encoder would give each text a table of its own, which is hard to edit.
type keys struct{ strings.Builder }

// text leaves out an empty value. Go quotes a printable text as TOML does.
func (k *keys) text(key, value string) {
	if value != "" {
		fmt.Fprintf(&k.Builder, "%s = %q\n", key, textfile.Printable(value))
	}
}

func (k *keys) inBoth(key string, words lessons.Text) {
	k.text(key+".ga", words.GA)
	k.text(key+".en", words.EN)
}

func (k *keys) list(key string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(&k.Builder, "%s = [\"%s\"]\n", key, strings.Join(items, `", "`))
	}
}

func (k *keys) drawing(d pgn.Drawing) {
	var arrows []string
	for _, ends := range d.Arrows {
		arrows = append(arrows, ends[0].String()+ends[1].String())
	}
	k.list("arrows", arrows)
	k.list("marks", d.Marks.Names())
}

func lessonHead(id, title, source string) string {
	var k keys
	k.WriteString("# " + strconv.Quote(shorten(source, longestExcerpt)) + "\nformat = " + strconv.Itoa(tomlfile.Format) + "\n")
	k.text("id", id)
	k.inBoth("title", lessons.Text{GA: title, EN: title})
	return k.String()
}

var sideWords = map[rules.Color]string{rules.White: "white", rules.Black: "black"}

func (s *stepDraft) toml() string {
	kind := lessons.Reading
	if len(s.answers) > 0 {
		kind = lessons.Tree
	}
	var k keys
	k.WriteString("\n[[step]]\n")
	k.text("kind", string(kind))
	if s.hasBoard {
		k.text("fen", s.start.FEN())
		k.text("view", sideWords[s.view])
	}
	if s.lead != nil {
		k.list("before", []string{s.lead.Move.Move.String()})
	}
	k.drawing(s.drawing)
	k.inBoth("text", s.words)
	for _, answer := range s.answers {
		k.WriteString("\n[[step.answer]]\n")
		k.text("after", strings.Join(answer.after, " "))
		k.text("move", answer.move)
		fmt.Fprintf(&k.Builder, "right = %t\n", answer.isRight)
		k.inBoth("why", answer.why)
		k.text("reply", answer.reply)
		k.inBoth("then", answer.then)
		k.drawing(answer.drawing)
	}
	return k.String()
}
