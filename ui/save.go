package ui

import (
	"io"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/disk"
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
	session := m.session
	m.finish(func() tea.Msg { return exported{exportAll(session)} })
}

func exportAll(session lab.Session) locale.Message {
	data := session.Data()
	write := func(w io.Writer, format export.Format, base string) error {
		shown := session
		if data.Unsaved != nil && data.CSV != nil { // the CSV holds the data, so the replay line can name it
			shown = session.SavedAs(data, base+".csv")
			if format == export.CSV {
				shown = shown.Unpinned()
			}
		}
		return export.Write(w, format, shown, export.Options{ToFile: true})
	}
	formats := []export.Format{export.CSV, export.SVG, export.PNG}
	saved, err := disk.Fresh("thumbtack-"+session.About().Name, formats, write)
	if err != nil {
		return locale.Say("Nothing was saved in %s: %s", locale.Safe(saved.Place), err)
	}
	return locale.Say("Saved %s.svg, .png and .csv in %s", saved.Base, locale.Safe(saved.Place))
}
