package plaintext

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReader(t *testing.T) {
	const text = "b\né 1\n"
	for name, c := range map[string]struct {
		encoding, input, want string
		fault                 error
	}{
		"UTF-8":               {"utf-8", text, text, nil},
		"byte-order mark":     {"utf-8", "\ufeff" + text, text, nil},
		"a mark comes first":  {"latin1", "\ufeff" + text, text, nil},
		"CRLF and a tab":      {"utf-8", "b\r\né\t1\r\n", text, nil},
		"CR":                  {"utf-8", "b\ré 1\r\x1a", text, nil},
		"UTF-16 LE":           {"utf-8", "\xff\xfeb\x00\r\x00\n\x00\xe9\x00 \x001\x00\n\x00", text, nil},
		"UTF-16 BE":           {"utf-8", "\xfe\xff\x00b\x00\n\x00\xe9\x00 \x001\x00\n", text, nil},
		"UTF-16, named":       {"UTF-16LE", "b\x00\n\x00\xe9\x00 \x001\x00\n\x00", text, nil},
		"Latin-1, named":      {"latin1", "b\n\xe9 1\n", text, nil},
		"Latin-1 is no guess": {"utf-8", "b\r\n\xe9\xa01\n\xe9", "b\n\xe9\xa01\n\xe9", NotUTF8(2)},
		"nor is UTF-16":       {"utf-8", "b\x00\n\x00", "b\x00\n\x00", NotUTF8(1)},
		"UTF-8 by chance":     {"utf-8", "\xff \xc2\x94\xc2\xa0", "\xff \xc2\x94\xc2\xa0", NotUTF8(1)},
	} {
		var e Encoding
		if err := e.UnmarshalText([]byte(c.encoding)); err != nil {
			t.Fatal(err)
		}
		if got, err := e.ReadAll(iotest.OneByteReader(strings.NewReader(c.input))); string(got) != c.want || !errors.Is(err, c.fault) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestLines(t *testing.T) {
	const limit = 5000
	longest := strings.Repeat("x", limit)
	var got []string
	for line, err := range Lines(strings.NewReader(" a b \r\n\n"+longest+"\ny"+longest+longest+"\nc"), limit) {
		if err != nil {
			line = err.Error()
		}
		got = append(got, line)
	}
	want := []string{"a b", "", longest, `the line that begins "yxxxxxxxxxxxxxxxxxxx" is longer than 5000 bytes`, "c"}
	if !slices.Equal(got, want) {
		t.Errorf("got %.70q", got)
	}
}

// A person who has typed a short line is waiting for its answer, and so is one whose line is too long.
func TestLinesReadsNoFurtherThanItMust(t *testing.T) {
	for text, want := range map[string]string{"\n": "", "d\n": "d", "e4\r": "e4", strings.Repeat("x", 9000): ""} {
		var read bytes.Buffer
		more := io.TeeReader(strings.NewReader("more"), &read)
		for line := range Lines(io.MultiReader(strings.NewReader(text), more), 100) {
			if line != want || read.Len() > 0 {
				t.Errorf("%.20q gives %q, after reading %q", text, line, &read)
			}
			break
		}
	}
}
