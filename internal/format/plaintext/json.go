package plaintext

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// UnmarshalJSON is json.Unmarshal for a file that people may have edited. Its errors name the line, in plain words.
func UnmarshalJSON(text []byte, value any) error {
	lineAt := func(offset int64) int {
		return 1 + bytes.Count(text[:min(max(offset-1, 0), int64(len(text)))], []byte("\n"))
	}
	err := json.Unmarshal(text, value)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: the JSON is cut short there, or a comma, quote or bracket is missing or out of place", lineAt(bad.Offset))
	}
	bad, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	want := "a whole number, written with no point or quotes"
	switch bad.Type.Kind() {
	case reflect.String:
		want = "text in quotes"
	case reflect.Slice, reflect.Array:
		want = "a list in [brackets]"
	case reflect.Map, reflect.Struct:
		want = "names and values in {braces}"
	default:
	}
	what := "the value"
	if digits, isNumber := strings.CutPrefix(bad.Value, "number "); isNumber {
		what = fmt.Sprintf("%.40s", digits)
	}
	if bad.Field != "" {
		what += fmt.Sprintf(" in %q", strings.ToLower(bad.Field))
	}
	return fmt.Errorf("line %d: %s must be %s", lineAt(bad.Offset), what, want)
}
