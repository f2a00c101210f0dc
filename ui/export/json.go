package export

import (
	"encoding/json"
	"io"
	"strings"

	"thumbtack/ui/lab"
)

// field is one member of a JSON object. A nil value is null.
type field struct {
	key   string
	value any
}

// writeJSON writes one object, a line for each key, in the report's order.
func writeJSON(w io.Writer, r lab.Report) error {
	text, err := object(r, "")
	if err == nil {
		_, err = io.WriteString(w, text+"\n")
	}
	return err
}

// object is a report as JSON, with its later lines indented.
func object(r lab.Report, indent string) (string, error) {
	inside := "\n" + indent + "  "
	var lines, versus []string
	for _, f := range fields(r) {
		value, err := json.Marshal(f.value)
		if err != nil {
			return "", err
		}
		lines = append(lines, `"`+f.key+`": `+string(value))
	}
	for _, side := range r.Versus {
		text, err := object(side, indent+"  ")
		if err != nil {
			return "", err
		}
		versus = append(versus, text)
	}
	lines = append(lines, `"versus": [`+strings.Join(versus, ", ")+"]")
	return "{" + inside + strings.Join(lines, ","+inside) + "\n" + indent + "}", nil
}

func fields(r lab.Report) []field {
	var all []field
	for _, v := range r.Values() {
		switch {
		case v.Null():
			all = append(all, field{v.Key, nil})
		case v.Data == 0.0: // never −0
			all = append(all, field{v.Key, 0})
		default:
			all = append(all, field{v.Key, v.Data})
		}
	}
	notes := []string{}
	for _, note := range r.Notes {
		notes = append(notes, r.Plot.Spell(note.Text))
	}
	line, whyNone := r.Replay()
	replay := field{"replay", line}
	if line == "" {
		replay.value = nil
		notes = append(notes, r.Plot.Spell(whyNone))
	}
	return append(all, field{"seed", r.Seed}, replay, field{"notes", notes})
}
