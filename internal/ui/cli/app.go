package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// options are the flags that work everywhere.
type options struct {
	lang, letters, user, data string
	packs                     []string
	plain, ascii, describe    bool
}

// app is one run of the program.
type app struct {
	present.Presenter
	options
	library     *library.Library
	in          io.Reader
	out, errOut io.Writer
	store       *sqlite.Store
	// scripted is set when the output is for a program, so that nobody is asked anything.
	scripted bool
}

func (a *app) declareOptions(flags *pflag.FlagSet, o *options) {
	flags.StringVar(&o.lang, "lang", "", a.Text("help.flag.lang"))
	flags.StringVar(&o.letters, "letters", "", a.Text("help.flag.letters"))
	flags.StringVar(&o.user, "user", "", a.Text("help.flag.user"))
	flags.StringVar(&o.data, "data", "", a.Text("help.flag.data"))
	flags.StringArrayVar(&o.packs, "pack", nil, a.Text("help.flag.pack"))
	flags.BoolVar(&o.plain, "plain", false, a.Text("help.flag.plain"))
	flags.BoolVar(&o.ascii, "ascii", false, a.Text("help.flag.ascii"))
	flags.BoolVar(&o.describe, "describe", false, a.Text("help.flag.describe"))
	flags.BoolP("help", "h", false, a.Text("help.flag.help"))
}

// prepare reads the options ahead of the command, so that help and usage errors
// are in the right language and in a pack's own wording too.
func (a *app) prepare(args []string) error {
	a.library = library.New()
	a.Catalogue = a.library.Catalogue(locales.Irish)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	a.declareOptions(flags, &a.options)
	_ = flags.Parse(args) // cobra reads them again, and its error is the one told

	if err := a.chooseLanguage(); err != nil {
		return err
	}
	return a.openPacks()
}

func (a *app) chooseLanguage() error {
	lang, letters := locales.Irish, locales.Language("")
	for _, setting := range []struct {
		name, value string
		target      *locales.Language
	}{{"FICHEALL_LANG", os.Getenv("FICHEALL_LANG"), &lang}, {"--lang", a.lang, &lang}, {"--letters", a.letters, &letters}} {
		if setting.value == "" || setting.name == "FICHEALL_LANG" && a.lang != "" {
			continue
		}
		chosen, ok := locales.Match(setting.value)
		if !ok {
			return a.badUsage("error.language", locales.Args{Key: setting.name, Value: textfile.Excerpt(setting.value)})
		}
		*setting.target = chosen
		a.Catalogue = a.library.Catalogue(lang)
	}
	a.Letters = lang.Letters()
	if letters != "" {
		a.Letters = letters.Letters()
	}
	return nil
}

// style is what can be drawn on a stream.
func (a *app) style(stream io.Writer) term.Style { return term.Detect(stream, a.ascii) }

func (a *app) console() *line.Console {
	return &line.Console{
		Presenter: a.Presenter, Library: a.library, Style: a.style(a.out), In: line.NewReader(a.in), Out: a.out,
		Piped: !term.IsTerminal(a.in), InWords: a.describe,
	}
}

// print writes one line of output as it is.
func (a *app) print(text string) { _, _ = fmt.Fprintln(a.out, text) }

// tell writes a message, wrapped and made safe.
func (a *app) tell(id locales.ID, args locales.Args) { a.print(a.style(a.out).Wrap(a.Say(id, args))) }

// warn writes a line to standard error.
func (a *app) warn(text string) { _, _ = fmt.Fprintln(a.errOut, textfile.Printable(text)) }

// printJSON writes one object on one line.
func printJSON[T any](a *app, object T) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// printEach writes an object for each item.
func printEach[Item, Object any](a *app, items []Item, object func(Item) Object) error {
	for _, item := range items {
		if err := printJSON(a, object(item)); err != nil {
			return err
		}
	}
	return nil
}
