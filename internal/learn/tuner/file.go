package tuner

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"

	"careen/internal/sys/files"
)

// File is the format of what Tune writes, as long as nobody has edited it.
var File = files.Format{Name: "weights as the tuner wrote them", Matches: unedited}

// layout is that of weights.Encode, with or without a seal.
var layout = regexp.MustCompile(`\A(\{"format": "careen weights", "version": 1, "terms": \{(?:\n"[^"]+": \[[-\d,]*\],?)*\n\})(, "crc32": "\w+")?\}\n\z`)

// seal adds the checksum of all that precedes it to a file of weights.
func seal(file []byte) []byte {
	body := bytes.TrimSuffix(file, []byte("}\n"))
	return fmt.Appendf(nil, "%s, \"crc32\": \"%08x\"}\n", body, crc32.ChecksumIEEE(body))
}

func unedited(file []byte) bool {
	parts := layout.FindSubmatch(file)
	return parts != nil && (parts[2] == nil || bytes.Equal(seal(parts[1]), file))
}
