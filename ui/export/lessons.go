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
	"thumbtack/ui/locale"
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

// each visits every lesson for every seed, with the keys of its steps.
func (h Handout) each(visit func(l *lesson.Lesson, seed int64, keys []lesson.Key) error) error {
	for _, seed := range h.Seeds {
		for _, l := range h.Lessons {
			keys, err := l.Keys(seed, h.Session)
			if err == nil {
				err = visit(l, seed, keys)
			}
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
	err := h.each(func(l *lesson.Lesson, seed int64, keys []lesson.Key) error {
		entry := lessonJSON{ID: l.ID, Title: h.Session.Plot.Spell(l.Title), Seed: seed}
		for i, step := range l.Steps {
			entry.Steps = append(entry.Steps, h.describeStep(step, keys[i]))
		}
		out.Lessons = append(out.Lessons, entry)
		return nil
	})
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

func (h Handout) describeStep(step lesson.Step, key lesson.Key) stepJSON {
	spell := h.Session.Plot.Spell
	say := func(p lesson.Passage) string { return spell(key.Say(h.Session.Lang, p)) }
	var text []string
	for _, passage := range step.Text {
		text = append(text, say(passage))
	}
	described := stepJSON{
		Kind: step.Kind, Heading: say(step.Heading), Text: strings.Join(text, "\n"),
		Replay: key.Report.Replay, Pane: key.Report.OnlyPane(),
	}
	for _, choice := range step.Choices() {
		described.Choices = append(described.Choices, say(choice.Label))
	}
	if h.Answers {
		described.Answer, described.Working = key.Answer, spell(key.Working)
	}
	if words, isText := described.Answer.(string); isText {
		described.Answer = spell(words)
	}
	return described
}

// Key is CSV with a row for each seed, and a column for each step of the one lesson that has an answer.
func (h Handout) Key(w io.Writer, toFile bool) error {
	var rows [][]string
	err := h.each(func(l *lesson.Lesson, seed int64, keys []lesson.Key) error {
		header, row := []string{"seed"}, []string{strconv.FormatInt(seed, 10)}
		for i, key := range keys {
			if key.Answer == nil {
				continue
			}
			header = append(header, h.Session.Plot.Spell(strconv.Itoa(i+1)+". "+locale.Safe(l.Steps[i].Heading.Text)))
			row = append(row, h.keyCell(key))
		}
		if rows == nil {
			rows = append(rows, header)
		}
		rows = append(rows, row)
		return nil
	})
	if err != nil {
		return err
	}
	return writeRows(w, rows, toFile)
}

func (h Handout) keyCell(key lesson.Key) string {
	const digits = 12 // more would show rounding error
	if number, isNumber := key.Answer.(float64); isNumber {
		return strconv.FormatFloat(number, 'g', digits, 64)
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
