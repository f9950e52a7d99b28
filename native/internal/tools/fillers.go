package tools

// fillable are the arguments of a tool that has several ways to say one thing. A strict schema
// makes a model give them all: the unused ones as zeros, or as any one of their choices.
type fillable interface {
	// dropFillers keeps the way that the call means. namesAll says that it gave every argument.
	dropFillers(namesAll bool)
}

// isOrigin says whether a point has no coordinate but zero.
func isOrigin(x, y *float64) bool { return (x == nil || *x == 0) && (y == nil || *y == 0) }

func (a *clickArgs) dropFillers(namesAll bool) {
	if a.Ref+a.Position != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
	if namesAll && (a.Ref != "" || a.X != nil) {
		a.Position = ""
	}
}

func (a *hoverArgs) dropFillers(bool) {
	if a.Ref != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
}

func (a *dragArgs) dropFillers(bool) {
	if a.TargetRef != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
	// With no other end, the ref is a target that was given by place.
	hasEnd := a.TargetRef != "" || a.X != nil
	if a.SourceRef != "" && hasEnd && isOrigin(a.FromX, a.FromY) {
		a.FromX, a.FromY = nil, nil
	}
}

func (a *navigateArgs) dropFillers(namesAll bool) {
	if namesAll && a.URL != "" {
		a.History = ""
	}
}

func (a *snapshotArgs) dropFillers(namesAll bool) {
	if namesAll && a.Mode != "" {
		a.InteractiveOnly = nil
	}
}

func (a *expectArgs) dropFillers(namesAll bool) {
	if namesAll && a.Value != nil && *a.Value == "" && (a.Target == "" || a.State != "" || a.Gone) {
		a.Value = nil
	}
}

func (a *networkArgs) dropFillers(namesAll bool) {
	if namesAll && a.Status != nil && *a.Status == 0 {
		a.Status = nil
	}
}
