package export

import (
	"encoding/json"
	"io"

	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
)

type lessonsJSON struct {
	Lessons []lessonJSON `json:"lessons"`
	Seed    int64        `json:"seed"`
	Replay  string       `json:"replay"`
	Notes   []string     `json:"notes"`
}

type lessonJSON struct {
	ID    string     `json:"id"`
	Title string     `json:"title"`
	Steps []stepJSON `json:"steps"`
}

type stepJSON struct {
	Text    string   `json:"text"`
	Replay  string   `json:"replay"`
	Pane    string   `json:"pane"`
	Choices []string `json:"choices,omitempty"`
}

// Lessons writes as JSON the one lesson or, if that is nil, all of them.
func Lessons(w io.Writer, session lab.Session, only *lesson.Lesson) error {
	lessons, command := lesson.All, "thumbtack lesson"
	if only != nil {
		lessons = []lesson.Lesson{*only}
		command += " " + only.ID
	}
	out := lessonsJSON{Seed: session.Seed(), Replay: command + session.CommonFlags(), Notes: []string{}}
	for _, l := range lessons {
		entry := lessonJSON{ID: l.ID, Title: session.Plot.Spell(session.T(l.Title))}
		for _, step := range l.Steps {
			scene, err := step.Open(session)
			if err != nil {
				return err
			}
			entry.Steps = append(entry.Steps, describeStep(step, scene))
		}
		out.Lessons = append(out.Lessons, entry)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

func describeStep(step lesson.Step, scene lesson.Scene) stepJSON {
	lang, spell := scene.Session.Lang, scene.Session.Plot.Spell
	described := stepJSON{Text: spell(scene.Say(lang, step.Text)), Replay: scene.Report.Replay, Pane: step.Pane}
	for _, formula := range step.Maths {
		described.Text += "\n" + spell(formula)
	}
	for _, choice := range step.Choices {
		described.Choices = append(described.Choices, spell(scene.Say(lang, choice.Label)))
	}
	return described
}
