package ui

import (
	"io"
	"os"
	"path/filepath"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// saved is the outcome of the e key.
type saved struct{ remark error }

// save writes the screen's figure and data, off the UI loop.
func (m *model) save() tea.Cmd {
	m.remark = locale.Say("Saving…")
	if m.writing { // a held key must not fill the folder
		return nil
	}
	m.writing = true
	session, done := m.session, make(chan saved, 1)
	m.saving.Go(func() { // not in the command, which quitting could drop
		done <- saved{saveAll(session)}
	})
	return func() tea.Msg { return <-done }
}

func saveAll(session lab.Session) error {
	formats := []export.Format{export.CSV, export.SVG, export.PNG}
	base, err := export.Fresh("thumbtack-"+session.About().Name, formats, func(w io.Writer, format export.Format, base string) error {
		if session.Unsaved() != nil && session.About().Tosses { // the CSV is the record, so the replay line can name it
			session = session.SavedAs(base + ".csv")
		}
		return export.Write(w, format, session, false)
	})
	folder, _ := os.Getwd()
	if err != nil {
		return locale.Say("Nothing was saved in %s: %s", locale.Safe(folder), err)
	}
	return locale.Say("Saved %s.svg, .png and .csv in %s", base, locale.Safe(folder))
}

// store saves a record that the replay line cannot hold: here, or failing that
// in the user's home or the temporary folder.
func store(session lab.Session) (lab.Session, error) {
	write := session.Unsaved()
	if write == nil {
		return session, nil
	}
	home, _ := os.UserHomeDir()
	var err error
	for _, folder := range []string{".", home, os.TempDir()} {
		var base string
		base, err = export.Fresh(filepath.Join(folder, "thumbtack-data"), []export.Format{export.CSV},
			func(w io.Writer, _ export.Format, _ string) error { return write(w) })
		if err == nil {
			return session.SavedAs(base + ".csv"), nil
		}
	}
	return session, locale.Say("the recorded data could not be saved: %s", err)
}
