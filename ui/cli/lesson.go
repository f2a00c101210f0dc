package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"thumbtack/ui"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

func (a *app) lessons() *cobra.Command {
	var ids []string
	for _, l := range lesson.All {
		ids = append(ids, l.ID)
	}
	cmd := &cobra.Command{
		Use: "lesson [ID]", Short: a.T("List the guided lessons, or start one"), ValidArgs: ids,
		Args: func(cmd *cobra.Command, args []string) error { return noArgs(cmd, args[min(len(args), 1):]) },
		RunE: func(cmd *cobra.Command, args []string) error {
			out, err := a.output.check(cmd.Flags())
			if err != nil {
				return err
			}
			if formats := []export.Format{export.Text, export.JSON}; !slices.Contains(formats, out.format) {
				return lab.Refuse(locale.Text("a lesson's format"), string(out.format), lab.OneOf(formats))
			}
			session, err := a.open(0, cmd.Flags())
			if err != nil {
				return err
			}
			opening := ui.Opening{Session: session, List: len(args) == 0}
			if !opening.List {
				if opening.Lesson = lesson.Find(args[0]) + 1; opening.Lesson == 0 {
					return lab.Refuse(locale.Text("the lesson"), args[0], locale.Say("its number or %s", lab.OneOf(ids)))
				}
			}
			return a.show(out, opening, func(w io.Writer) error {
				switch {
				case out.format == export.JSON:
					return export.Lessons(w, session, opening.Lesson)
				case opening.List:
					_, err := io.WriteString(w, ui.LessonList(session, out.width))
					return err
				}
				return ui.Worksheet(w, session, opening.Lesson, out.width)
			})
		},
	}
	a.addFlags(cmd, 0, func(s lab.Setting) bool { return slices.Contains([]string{"seed", "plot", "lang"}, s.Flag) })
	return cmd
}
