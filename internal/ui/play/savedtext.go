package play

import (
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"careen/internal/format/record"
)

// savedText is text from a PGN file. JSON has no room for bytes that are not UTF-8, so those are saved in Base64.
type savedText string

type savedBytes struct {
	Base64 []byte `json:"base64"`
}

func (t savedText) MarshalJSON() ([]byte, error) {
	if utf8.ValidString(string(t)) {
		return json.Marshal(string(t))
	}
	return json.Marshal(savedBytes{[]byte(t)})
}

func (t *savedText) UnmarshalJSON(data []byte) error {
	var bytes savedBytes
	if json.Unmarshal(data, &bytes) == nil && bytes.Base64 != nil {
		*t = savedText(bytes.Base64)
	} else if json.Unmarshal(data, (*string)(t)) != nil {
		return fmt.Errorf("%.40s must be text in quotes", data)
	}
	return nil
}

type savedNotes struct {
	Marks      savedText `json:"marks,omitempty"`
	Comment    savedText `json:"comment,omitempty"`
	Variations savedText `json:"variations,omitempty"`
}

func saveNotes(n record.Notes) savedNotes {
	return savedNotes{savedText(n.Marks), savedText(n.Comment), savedText(n.Variations)}
}

func (s savedNotes) notes() (record.Notes, error) {
	n := record.Notes{Marks: string(s.Marks), Comment: string(s.Comment), Variations: string(s.Variations)}
	return n, n.Check()
}
