package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/server"
	"ficheall/internal/ui/term"
	"ficheall/internal/ui/tui"
	"ficheall/locales"
)

// serveCommands start the classroom, from the command line or from home.
type serveCommands struct{ *dataFolder }

func (sh serveCommands) serveCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "freastail", english: "serve", summary: "web.serve.summary"})
	address := cmd.Flags().String("addr", server.DefaultAddress, sh.Text("web.serve.addr"))
	lan := cmd.Flags().Bool("lan", false, sh.Text("web.serve.lan"))
	noBrowser := cmd.Flags().Bool("no-browser", false, sh.Text("web.serve.no-browser"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := sh.untilAskedToLeave(cmd.Context())
		defer stop()
		running, err := sh.startClassroom(*address, *lan)
		if err != nil {
			return err
		}
		if cause := running.SavingTrouble(); cause != nil {
			sh.warn(sh.Text("keep.failing.title") + " " + study.Explain(sh.Presenter, cause))
		}
		sh.tellAddresses(running, *lan)
		if !*noBrowser && term.IsTerminal(sh.out) {
			running.OpenTeacherPage()
		}
		<-ctx.Done()
		running.Stop()
		sh.tell("web.serve.stopped", locales.Args{})
		return nil
	}
	return cmd
}

// startClassroom prints nothing, so that the home screen can use it too. Its
// errors are worded. The caller stops the server.
func (sh serveCommands) startClassroom(address string, lan bool) (*server.Server, error) {
	s, err := sh.openStore()
	if err != nil {
		return nil, err
	}
	running, err := server.Start(server.Options{
		Store: s, Keeper: sh.keeper, NewScratch: sh.stores.NewScratch, Library: sh.library,
		Address: address, LAN: lan, Language: sh.Language(), Letters: locales.Language(languageCode(sh.letters)),
	})
	switch failed, cannotListen := errors.AsType[*server.ListenError](err); {
	case cannotListen:
		return nil, &failure{statusTrouble, failed.Say(sh.Catalogue)}
	case errors.Is(err, server.ErrBadAddress):
		return nil, sh.badUsage("web.serve.bad-address", locales.Args{Value: textfile.Excerpt(address)})
	case errors.Is(err, server.ErrNeedsLAN):
		return nil, sh.badUsage("web.serve.needs-lan", locales.Args{Value: textfile.Excerpt(address)})
	}
	sh.wayOut.classroom.Store(running)
	return running, sh.storeTrouble(err)
}

// wayIn is a message, and the addresses that follow it.
type wayIn struct {
	id   locales.ID
	urls []string
}

func waysIn(running *server.Server, lan bool) []wayIn {
	class := wayIn{"web.serve.closed", running.ClassURLs()}
	if len(class.urls) > 0 {
		class.id = "web.serve.class"
	} else if lan {
		class.id = "web.serve.no-network"
	}
	return []wayIn{{"web.serve.teacher", []string{running.TeacherURL()}}, {"web.serve.here", []string{running.URL()}}, class}
}

// tellAddresses gives each a line of its own, unwrapped, so that it can be clicked or copied.
func (sh serveCommands) tellAddresses(running *server.Server, lan bool) {
	for _, way := range waysIn(running, lan) {
		sh.tell(way.id, locales.Args{})
		for _, url := range way.urls {
			sh.print("  " + url)
		}
		sh.print("")
	}
	sh.tell("web.serve.how-to-stop", locales.Args{})
}

// classroomFromHome is serve with no flags. The teacher's page lets the tablets in.
func (sh serveCommands) classroomFromHome(p present.Presenter) (tui.Classroom, error) {
	sh.Presenter = p
	running, err := sh.startClassroom(server.DefaultAddress, false)
	if err != nil {
		return tui.Classroom{}, err
	}
	running.OpenTeacherPage()
	return tui.Classroom{Stop: running.Stop, Directions: func(p present.Presenter) (paragraphs []string) {
		for _, way := range waysIn(running, false) {
			paragraphs = append(paragraphs, strings.Join(append([]string{p.Text(way.id)}, way.urls...), "\n"))
		}
		return paragraphs
	}}, nil
}

func (sh serveCommands) classroomInLines(p present.Presenter) (directions []string, stop func(), err error) {
	classroom, err := sh.classroomFromHome(p)
	if err != nil {
		return nil, nil, err
	}
	return classroom.Directions(p), classroom.Stop, nil
}
