package tools

// fillable are the arguments of a tool that has several ways to say one thing. A strict schema
// makes a model give them all: the unused ones as zeros, or as any one of their choices.
type fillable interface {
	// dropFillers clears the arguments that were given only to satisfy the schema.
	// gaveAll says that the call gave every argument, as it must under such a schema.
	dropFillers(gaveAll bool)
}

// isOrigin says whether a point has no coordinate but zero.
func isOrigin(x, y *float64) bool { return (x == nil || *x == 0) && (y == nil || *y == 0) }

func (a *clickArgs) dropFillers(gaveAll bool) {
	if a.Ref+a.Position != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
	if gaveAll && (a.Ref != "" || a.X != nil) {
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

func (a *navigateArgs) dropFillers(gaveAll bool) {
	if gaveAll && a.URL != "" {
		a.History = ""
	}
}

func (a *snapshotArgs) dropFillers(gaveAll bool) {
	if gaveAll && a.Mode != "" {
		a.InteractiveOnly = nil
	}
}

func (a *expectArgs) dropFillers(gaveAll bool) {
	if gaveAll && a.Value != nil && *a.Value == "" && (a.Target == "" || a.State != "" || a.Gone) {
		a.Value = nil
	}
}

func (a *networkArgs) dropFillers(gaveAll bool) {
	if gaveAll && a.Status != nil && *a.Status == 0 {
		a.Status = nil
	}
}
