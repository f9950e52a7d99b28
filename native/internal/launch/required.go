package launch

import (
	"bytes"
	"encoding/json"
	"os"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// requiredPreferences are those that tabdelta depends on, by group and name. A PDF is
// downloaded, since a snapshot cannot read the browser's viewer. No page is fetched
// ahead, since such a request cannot be judged by --allow-host.
var requiredPreferences = map[string]object{
	"plugins": {"always_open_pdf_externally": true},
	"net":     {"network_prediction_options": 2},
}

// withRequiredPreferences sets requiredPreferences in a profile's preferences, and returns those.
func withRequiredPreferences(preferences object) object {
	for name, values := range requiredPreferences {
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

// addRequiredPreferences sets requiredPreferences in an existing profile's file, and leaves the rest as it is.
func addRequiredPreferences(path string) error {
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
	after, _ := json.Marshal(withRequiredPreferences(preferences))
	if bytes.Equal(before, after) {
		return nil
	}
	return disk.Replace(path, after, disk.Options{Temp: path + ".new"})
}
