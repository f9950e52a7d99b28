package tools

// mask returns a text with {{NAME}} in place of each secret's value. Every reply
// passes through it. A tool calls it for what it writes to a file, and before it
// searches or cuts a text. For JSON, mask each string before it is encoded.
func (x *call) mask(text string) string { return x.client.secrets.Masker.Mask(text) }
