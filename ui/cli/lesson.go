package cli

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"thumbtack/ui"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// lessonFlags is those of a screen that a lesson takes too.
var lessonFlags = []string{"seed", "plot", "lang", "format", "output", "size", "theme"}

func handoutSettings(h *export.Handout) []setting.Setting {
	return []setting.Setting{{
		Flag: "answers", Help: "add the answers, with their working",
		Value: setting.Toggle(&h.Answers),
	}, {
		Flag: "seeds", Help: "write the lesson for each of some seeds, such as students' numbers",
		Value: setting.Seeds(&h.Seeds, lab.MaxSeed),
	}}
}

func (a *app) lessonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lesson [ID|FILE.md]", Short: a.T("List the guided lessons, or start one"),
		ValidArgsFunction: cobra.FixedCompletions(lesson.IDs, cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.runLesson(args, setting.Read(cmd.Flags()))
		},
	}
	shared := slices.Concat(screens.All.Settings(0), newOutput(export.LessonFormats).settings())
	shared = slices.DeleteFunc(shared, func(s setting.Setting) bool { return !slices.Contains(lessonFlags, s.Flag) })
	a.declare(cmd, append(handoutSettings(&export.Handout{}), shared...))
	return cmd
}

var seedOrSeeds = setting.Clash{These: []string{"seeds"}, Those: []string{"seed"}, Why: "give the seeds in one way"}

const nameOneLesson locale.Text = "name one lesson, as in: thumbtack lesson homework"

func (a *app) runLesson(args []string, given setting.Given) error {
	if len(args) > 1 {
		return locale.Say(nameOneLesson)
	}
	var h export.Handout
	out, err := readOutput(given, export.LessonFormats)
	err = cmp.Or(err, given.Apply(handoutSettings(&h)), given.Check(seedOrSeeds))
	if err != nil {
		return err
	}
	if h.Seeds != nil {
		given["seed"], out.asked = strconv.FormatInt(h.Seeds[0], 10), true
	}
	h.Session, err = a.open(0, given)
	if err != nil {
		return err
	}
	if h.Seeds == nil {
		h.Seeds = []int64{h.Session.Seed()}
	}
	opening := ui.Opening{Session: h.Session, List: len(args) == 0, SeedWasGiven: given.Has("seed"), Answers: h.Answers}
	if !opening.List {
		opening.Lesson, err = findLesson(args[0], h)
	}
	if err != nil {
		return err
	}
	host, isLive := a.host(out)
	if isLive {
		return a.live(out, opening, host)
	}
	return a.writeLessons(out, h, opening.Lesson)
}

// findLesson is a built-in lesson, or else a file that has been checked for each of the handout's seeds.
func findLesson(name string, h export.Handout) (*lesson.Lesson, error) {
	if builtIn, ok := lesson.Find(name, h.Session.Lang); ok {
		return builtIn, nil
	}
	l, err := lesson.Load(name)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "" {
		allowed := locale.Say("a file, a lesson's number or %s", setting.OneOf(lesson.IDs))
		return nil, setting.Refuse(locale.Text("the lesson"), name, allowed)
	}
	if err != nil {
		return nil, fileError(locale.Safe(name), err)
	}
	for _, seed := range h.Seeds {
		err = l.Check(seed, h.Session)
		if err != nil {
			return nil, fileError(locale.Safe(name), locale.Say("%s (seed %s)", err, strconv.FormatInt(seed, 10)))
		}
	}
	return l, nil
}

// writeLessons writes the one lesson or, if that is nil, all of them.
func (a *app) writeLessons(out *output, h export.Handout, only *lesson.Lesson) error {
	needsOne := out.format == export.CSV || out.format == export.Markdown || len(h.Seeds) > 1
	switch {
	case only == nil && needsOne:
		return locale.Say(nameOneLesson)
	case out.format == export.CSV && !h.Answers:
		return locale.Say("a lesson's CSV is its answer key, so add --answers")
	case only != nil && out.toFile() && slices.ContainsFunc(only.Files(), out.replaces):
		return setting.Refuse("-o", out.path, locale.Say("a file other than the lesson and its data"))
	}
	h.Lessons = lesson.All(h.Session.Lang)
	if only != nil {
		h.Lessons = []*lesson.Lesson{only}
	}
	return a.write(out, func(w io.Writer) error {
		switch {
		case out.format == export.JSON:
			return h.JSON(w)
		case out.format == export.CSV:
			return h.Key(w, out.toFile() || isFile(w))
		case out.format == export.Markdown:
			return h.Markdown(w)
		case only == nil:
			return export.LessonList(w, h.Session.View, out.size.W)
		}
		return h.Worksheet(w, out.size.W)
	})
}
