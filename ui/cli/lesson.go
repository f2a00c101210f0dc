package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"thumbtack/ui"
	"thumbtack/ui/export"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

var (
	lessonFlags   = []string{"seed", "plot", "lang"}
	lessonFormats = []export.Format{export.Text, export.JSON}
)

func lessonIDs() []string {
	var ids []string
	for _, l := range lesson.All {
		ids = append(ids, l.ID)
	}
	return ids
}

func (a *app) lessonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lesson [ID]", Short: a.T("List the guided lessons, or start one"), ValidArgs: lessonIDs(),
		Args: func(cmd *cobra.Command, args []string) error { return noArgs(cmd, args[min(len(args), 1):]) },
		RunE: func(cmd *cobra.Command, args []string) error { return a.runLesson(args, setting.Read(cmd.Flags())) },
	}
	unwanted := func(s setting.Setting) bool { return !slices.Contains(lessonFlags, s.Flag) }
	a.declare(cmd, slices.DeleteFunc(screens.All.Settings(0), unwanted))
	return cmd
}

func (a *app) runLesson(args []string, given setting.Given) error {
	out, err := readOutput(given)
	if err != nil {
		return err
	}
	if !slices.Contains(lessonFormats, out.format) {
		return setting.Refuse(locale.Text("a lesson's format"), string(out.format), setting.OneOf(lessonFormats))
	}
	session, err := a.open(0, given)
	if err != nil {
		return err
	}
	opening := ui.Opening{Session: session, List: len(args) == 0}
	if !opening.List {
		chosen, ok := lesson.Find(args[0])
		if !ok {
			allowed := locale.Say("its number or %s", setting.OneOf(lessonIDs()))
			return setting.Refuse(locale.Text("the lesson"), args[0], allowed)
		}
		opening.Lesson = chosen
	}
	if keys, ok := a.keyboard(out); ok {
		return a.live(out, opening, keys)
	}
	return a.write(out, func(w io.Writer) error {
		switch {
		case out.format == export.JSON:
			return export.Lessons(w, session, opening.Lesson)
		case opening.List:
			return export.LessonList(w, session.View, out.size.W)
		}
		return export.Worksheet(w, session, opening.Lesson, out.size.W)
	})
}
