package export

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lesson"
)

// Handout is lessons to write, and for whom.
type Handout struct {
	Lessons []*lesson.Lesson
	Session lab.Session // gives the language and the plot style
	Seeds   []int64
	Answers bool
}

type lessonsJSON struct {
	Lessons []lessonJSON `json:"lessons"`
	Seed    int64        `json:"seed"`
	Replay  string       `json:"replay"`
	Notes   []string     `json:"notes"`
}

type lessonJSON struct {
	ID    string     `json:"id"`
	Title string     `json:"title"`
	Seed  int64      `json:"seed"`
	Steps []stepJSON `json:"steps"`
}

type stepJSON struct {
	Kind    lesson.Kind `json:"kind"`
	Heading string      `json:"heading"`
	Text    string      `json:"text"`
	Replay  string      `json:"replay"`
	Pane    string      `json:"pane"`
	Choices []string    `json:"choices,omitempty"`
	Answer  any         `json:"answer,omitempty"`
	Working string      `json:"working,omitempty"`
}

// each visits every lesson for every seed, until one fails.
func (h Handout) each(visit func(l *lesson.Lesson, seed int64) error) error {
	for _, seed := range h.Seeds {
		for _, l := range h.Lessons {
			err := visit(l, seed)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// JSON has an entry for each lesson and seed.
func (h Handout) JSON(w io.Writer) error {
	command := "thumbtack lesson"
	if len(h.Lessons) == 1 {
		command += " " + setting.Quote(h.Lessons[0].ID)
	}
	out := lessonsJSON{Seed: h.Session.Seed(), Replay: command + h.Session.CommonFlags(), Notes: []string{}}
	err := h.each(func(l *lesson.Lesson, seed int64) error {
		entry := lessonJSON{ID: l.ID, Title: h.Session.Plot.Spell(l.Title), Seed: seed}
		err := l.EachKey(seed, h.Session, func(key lesson.Key) {
			entry.Steps = append(entry.Steps, h.describeStep(key))
		})
		out.Lessons = append(out.Lessons, entry)
		return err
	})
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

func (h Handout) describeStep(key lesson.Key) stepJSON {
	step, spell := key.Step, h.Session.Plot.Spell
	say := func(p lesson.Passage) string { return spell(key.Say(h.Session.Lang, p)) }
	var text []string
	for _, passage := range step.Text {
		text = append(text, say(passage))
	}
	replay, _ := key.Report.Replay()
	described := stepJSON{
		Kind: step.Kind, Heading: say(step.Heading), Text: strings.Join(text, "\n"),
		Replay: replay, Pane: key.Report.OnlyPane(),
	}
	for _, choice := range step.Choices() {
		described.Choices = append(described.Choices, say(choice.Label))
	}
	if !h.Answers || key.Written == "" {
		return described
	}
	described.Answer, described.Working = spell(key.Written), spell(key.Working)
	if step.Kind == lesson.Number {
		described.Answer = key.Number
	}
	return described
}

// Key is CSV with a row for each seed, and a column for each step of the one lesson that has an answer.
func (h Handout) Key(w io.Writer, toFile bool) error {
	header := []string{"seed"}
	for i, step := range h.Lessons[0].Steps {
		if _, hasAnswer := step.Right(); hasAnswer {
			header = append(header, h.Session.Plot.Spell(strconv.Itoa(i+1)+". "+step.Heading.Outline()))
		}
	}
	rows := [][]string{header}
	err := h.each(func(l *lesson.Lesson, seed int64) error {
		row := []string{strconv.FormatInt(seed, 10)}
		err := l.EachKey(seed, h.Session, func(key lesson.Key) {
			if _, hasAnswer := key.Step.Right(); hasAnswer {
				row = append(row, h.keyCell(key))
			}
		})
		rows = append(rows, row)
		return err
	})
	if err != nil {
		return err
	}
	return writeRows(w, rows, toFile)
}

func (h Handout) keyCell(key lesson.Key) string {
	const digits = 12 // more would show rounding error
	if key.Step.Kind == lesson.Number {
		return strconv.FormatFloat(key.Number, 'g', digits, 64)
	}
	return recorded.AsText(h.Session.Plot.Spell(key.Written))
}

// Markdown is the one lesson's file, with nothing in it that a terminal would act on.
func (h Handout) Markdown(w io.Writer) error {
	harmless := func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}
	_, err := io.WriteString(w, strings.Map(harmless, h.Lessons[0].Markdown))
	return err
}
