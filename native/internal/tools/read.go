package tools

type textBaseline struct{}
