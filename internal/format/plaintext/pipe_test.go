package plaintext

import (
	"io"
	"strings"
	"testing"
)

// pipe has what a GUI has written. To ask for more is to wait for ever, since the GUI waits for an answer.
type pipe struct {
	written *strings.Reader
	waited  bool
}

func (p *pipe) Read(buffer []byte) (int, error) {
	if p.written.Len() == 0 {
		p.waited = true
		return 0, io.EOF
	}
	return p.written.Read(buffer)
}

func TestAWholeLineComesWithoutWaitingWhateverItsLength(t *testing.T) {
	const buffer, around = 4096, 12
	for _, edge := range []int{buffer / 2, buffer, 2 * buffer, 3 * buffer} {
		for length := edge - around; length <= edge+around; length++ {
			line := strings.Repeat("e", length) + "é"
			for name, text := range map[string]string{"UTF-8": line + "\n", "CRLF": line + "\r\n"} {
				p, first := &pipe{written: strings.NewReader(text)}, ""
				for first = range Lines(p, 1<<20) {
					break
				}
				if first != line || p.waited {
					t.Errorf("%s, %d bytes: the line has %d, and it waited for more: %t", name, len(text), len(first), p.waited)
				}
			}
		}
	}
}
