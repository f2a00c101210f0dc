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

// exported is the outcome of the e key.
type exported struct{ remark locale.Message }

// export writes the screen's figure and data in the background.
func (m *model) export() {
	m.tell("Saving…")
	if m.exporting { // a held key must not fill the folder
		return
	}
	m.exporting = true
	// The writing is not in the command, which quitting could drop.
	session, done := m.session, make(chan exported, 1)
	m.writers.Go(func() { done <- exported{exportAll(session)} })
	m.start(func() tea.Msg { return <-done })
}

func exportAll(session lab.Session) locale.Message {
	data := session.Data()
	write := func(w io.Writer, format export.Format, base string) error {
		if data.Unsaved != nil && data.CSV != nil { // the replay line can name the CSV
			return export.Write(w, format, session.SavedAs(base+".csv"), false)
		}
		return export.Write(w, format, session, false)
	}
	formats := []export.Format{export.CSV, export.SVG, export.PNG}
	base, err := export.Fresh("thumbtack-"+session.About().Name, formats, write)
	folder, _ := os.Getwd()
	if err != nil {
		return locale.Say("Nothing was saved in %s: %s", locale.Safe(folder), err)
	}
	return locale.Say("Saved %s.svg, .png and .csv in %s", base, locale.Safe(folder))
}

// store saves a record that the replay line cannot hold: here, or failing that
// in the user's home or the temporary folder.
func store(session lab.Session) (lab.Session, error) {
	write := session.Data().Unsaved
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
