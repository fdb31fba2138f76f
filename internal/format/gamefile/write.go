package gamefile

import (
	"bytes"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// TOML returns the text of the file, under a comment that may have several lines.
func (f File) TOML(comment string) ([]byte, error) {
	var text bytes.Buffer
	for line := range strings.Lines(comment) {
		text.WriteString(strings.TrimSpace("# "+line) + "\n")
	}
	values := map[string]unstable.RawMessage{}
	for setting := range strings.FieldsSeq(f.Settings) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = unstable.RawMessage(value)
	}
	err := toml.NewEncoder(&text).EnableMarshalerInterface().Encode(struct {
		Format int `toml:"format"`
		File
		Parameters map[string]unstable.RawMessage `toml:"parameters,omitempty"`
	}{Format, f, values})
	return text.Bytes(), err
}
