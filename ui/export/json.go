package export

import (
	"bytes"
	"encoding/json"
	"io"

	"thumbtack/ui/lab"
)

// writeJSON writes one flat object, with its keys in the report's order.
func writeJSON(w io.Writer, session lab.Session) error {
	r, spell := session.Report(), session.Plot.Spell
	type field struct {
		key   string
		value any
	}
	var fields []field
	for _, v := range r.Values {
		f := field{key: v.Key}
		switch {
		case !v.Defined():
		case v.Word != "":
			f.value = v.Word
		case v.List:
			f.value = v.Numbers
		case v.Whole:
			f.value = int64(v.Numbers[0])
		default:
			f.value = v.Numbers[0] + 0 // never −0
		}
		fields = append(fields, f)
	}
	replay, notes := field{key: "replay"}, []string{}
	if r.Replay != "" {
		replay.value = r.Replay
	}
	for _, note := range r.Notes {
		notes = append(notes, spell(note))
	}

	var b bytes.Buffer
	separator := "{"
	for _, f := range append(fields, field{"seed", r.Seed}, replay, field{"notes", notes}) {
		value, err := json.Marshal(f.value)
		if err != nil {
			return err
		}
		b.WriteString(separator + "\n  \"" + f.key + "\": " + string(value))
		separator = ","
	}
	b.WriteString("\n}\n")
	_, err := b.WriteTo(w)
	return err
}
