package export

import (
	"encoding/json"
	"io"

	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// Lessons writes as JSON the lesson with the given number, or all for 0.
func Lessons(w io.Writer, session lab.Session, number int) error {
	type step struct {
		Text    string   `json:"text"`
		Replay  string   `json:"replay"`
		Pane    string   `json:"pane"`
		Choices []string `json:"choices,omitempty"`
	}
	type entry struct {
		ID    string `json:"id"`
		Title string `json:"title"`
		Steps []step `json:"steps"`
	}
	out := struct {
		Lessons []entry  `json:"lessons"`
		Seed    int64    `json:"seed"`
		Replay  string   `json:"replay"`
		Notes   []string `json:"notes"`
	}{Seed: session.Report().Seed, Replay: "thumbtack lesson", Notes: []string{}}
	lessons, lang := lesson.All, session.Lang
	if number > 0 {
		lessons = lessons[number-1 : number]
		out.Replay += " " + lessons[0].ID
	}
	out.Replay += session.ViewFlags()

	for _, l := range lessons {
		e := entry{ID: l.ID, Title: session.Plot.Spell(lang.T(l.Title))}
		for _, s := range l.Steps {
			scene, err := s.Open(session)
			if err != nil {
				return err
			}
			say := func(t locale.Text) string { return session.Plot.Spell(scene.Say(lang, t)) }
			next := step{Text: say(s.Text), Replay: scene.Report.Replay, Pane: s.Pane}
			for _, maths := range s.Maths {
				next.Text += "\n" + session.Plot.Spell(maths)
			}
			for _, choice := range s.Choices {
				next.Choices = append(next.Choices, say(choice.Label))
			}
			e.Steps = append(e.Steps, next)
		}
		out.Lessons = append(out.Lessons, e)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}
