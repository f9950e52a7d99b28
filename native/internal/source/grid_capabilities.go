package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// capabilities lays the user's over those of a launched browser. Their flags
// come after tabdelta's, where they win, and their preferences replace those of the same name.
func capabilities(given string, o launch.Options) (map[string]any, error) {
	// The driver must leave dialogs to the dialog tool.
	all := map[string]any{"browserName": "chrome", "unhandledPromptBehavior": "ignore"}
	if err := json.Unmarshal([]byte(cmp.Or(given, "{}")), &all); err != nil || all == nil {
		problem := "this is no object"
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			problem = fmt.Sprintf("this is not JSON at character %d", syntax.Offset)
		}
		return nil, fmt.Errorf(`--grid-capabilities takes a JSON object such as {"platformName":"linux"}; %s`, problem)
	}
	for _, wrapper := range []string{"capabilities", "alwaysMatch", "firstMatch"} {
		if all[wrapper] != nil {
			return nil, fmt.Errorf("--grid-capabilities takes the capabilities themselves, with no %q around them", wrapper)
		}
	}
	key := "goog:chromeOptions"
	switch name := fmt.Sprint(all["browserName"]); strings.ToLower(name) {
	case "microsoftedge", "msedge":
		key = "ms:edgeOptions"
	case "firefox", "safari", "internet explorer":
		return nil, fmt.Errorf("--grid-capabilities asks for %s, which has no CDP; ask for chrome or MicrosoftEdge", name)
	}
	options, isObject := member[map[string]any](all, key)
	flags, isList := member[[]any](options, "args")
	preferences, hasObject := member[map[string]any](options, "prefs")
	if !isObject || !isList || !hasObject {
		return nil, fmt.Errorf("in --grid-capabilities, %s must be an object, with args as a list and prefs as an object", key)
	}
	var args []any
	for _, flag := range append(launch.CommonFlags(o.Headless), o.Flags...) {
		args = append(args, flag)
	}
	prefs, merged := launch.CommonPreferences(), map[string]any{}
	maps.Copy(prefs, preferences)
	maps.Copy(merged, options)
	merged["args"], merged["prefs"], all[key] = append(args, flags...), prefs, merged
	return all, nil
}

// member returns an object's member, and whether that is of the type or absent.
func member[T any](object map[string]any, key string) (T, bool) {
	value, ok := object[key].(T)
	return value, ok || object[key] == nil
}
