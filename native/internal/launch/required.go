package launch

import (
	"bytes"
	"encoding/json"
	"os"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// required are the preferences that tabdelta's own behaviour rests on, by group
// and name. A PDF is downloaded, since the viewer shows a snapshot nothing. No
// page is fetched ahead, since such a request cannot be judged by --allow-host.
var required = map[string]object{
	"plugins": {"always_open_pdf_externally": true},
	"net":     {"network_prediction_options": 2},
}

// withRequired adds them to some preferences.
func withRequired(preferences object) object {
	for name, values := range required {
		group, _ := preferences[name].(object)
		if group == nil {
			group = object{}
		}
		for key, value := range values {
			group[key] = value
		}
		preferences[name] = group
	}
	return preferences
}

// addRequired adds them to a used profile's file, and leaves the rest as it is.
func addRequired(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var preferences object
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if decoder.Decode(&preferences) != nil || preferences == nil {
		return nil // The browser sets a damaged file aside, and the next start finds its new one.
	}
	before, _ := json.Marshal(preferences) // What was decoded always marshals.
	after, _ := json.Marshal(withRequired(preferences))
	if bytes.Equal(before, after) {
		return nil
	}
	return disk.Replace(path, after, disk.Options{Temp: path + ".new"})
}
