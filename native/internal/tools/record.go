package tools

import "errors"

// recordingTool serves flow start and flow save.
func recordingTool(*call, *flowArgs) error { return errors.New("nothing was recorded") }
