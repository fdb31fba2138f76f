package guitest

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/testing/need"
)

// pitch is the distance between two squares of the board, in pixels.
const pitch = 50

// person sits at XBoard with a mouse and a keyboard.
type person struct {
	*xboard
	window  string
	height  int
	flipped bool
}

// newPerson opens XBoard's window on a game. The engine thinks for a few nodes, and only on its own turn.
func newPerson(t *testing.T, v *game.Variant, flags ...string) *person {
	t.Helper()
	d := newDisplay(t)
	start(t, d.command(t, "openbox", "--config-file", filepath.Join(need.Root(t), "internal", "testing", "guitest", "testdata", "openbox.xml")))
	p := &person{xboard: &xboard{display: d, t: t}}
	p.until("the window manager", func() bool { return d.command(t, "xdotool", "get_num_desktops").Run() == nil })
	p.xboard = newXBoard(t, d, v, append(append(nodes(2000, 0), "-size", strconv.Itoa(pitch-1)), flags...)...)
	p.await(`<first pong \d+`)
	p.window = p.findWindow("--pid", strconv.Itoa(p.pid))
	_, height, _ := strings.Cut(p.xdotool("getwindowgeometry", "--shell", p.window), "HEIGHT=")
	var err error
	if p.height, err = strconv.Atoi(strings.Fields(height)[0]); err != nil {
		t.Fatal(err)
	}
	return p
}

// option returns the flags that change one of a game's parameters, if the setting is not empty.
func option(v *game.Variant, setting string) []string {
	if setting == "" {
		return nil
	}
	return []string{"-firstOptions", v.Name + " " + setting}
}

func (p *person) xdotool(args ...string) string {
	p.t.Helper()
	out, err := p.command(p.t, "xdotool", args...).Output()
	if err != nil {
		p.t.Fatalf("xdotool %q: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

// findWindow waits for a window that xdotool finds with these arguments.
func (p *person) findWindow(args ...string) (id string) {
	p.t.Helper()
	p.until("a window with "+strings.Join(args, " "), func() bool {
		out, err := p.command(p.t, "xdotool", append([]string{"search", "--onlyvisible"}, args...)...).Output()
		id, _, _ = strings.Cut(string(out), "\n")
		return err == nil
	})
	return id
}

// center returns the middle of a square in the window, whose lower left corner is the board's.
func (p *person) center(s game.Square) image.Point {
	if p.flipped {
		s = 63 - s
	}
	return image.Pt(pitch/2+pitch*s.File(), p.height-pitch/2-pitch*s.Rank())
}

func (p *person) click(s game.Square) {
	p.t.Helper()
	at := p.center(s)
	p.xdotool("mousemove", "--window", p.window, strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "--delay", "0", "1")
}

func (p *person) press(keys string) {
	p.t.Helper()
	p.xdotool("windowactivate", "--sync", p.window, "key", keys)
}

// playBlack chooses Machine White, which turns the board round.
func (p *person) playBlack() {
	p.t.Helper()
	p.press("ctrl+w")
	p.await(">first go")
	p.flipped = true
}

// lift clicks on a piece, or on its victim, and returns the colours of the dots that the engine asks for.
func (p *person) lift(s game.Square) map[game.Square]byte {
	p.t.Helper()
	p.click(s)
	p.await(">first lift " + s.String())
	dots := map[game.Square]byte{}
	for i, rank := range strings.Split(p.await(`<first highlight (\S+)`)[1], "/") {
		file := 0
		for _, c := range []byte(rank) {
			if c >= '1' && c <= '8' {
				file += int(c - '0')
			} else {
				dots[game.SquareAt(file, 7-i)] = c
				file++
			}
		}
	}
	return dots
}

// put clicks on the last square of a move, and waits until the engine is told.
func (p *person) put(s game.Square) {
	p.t.Helper()
	p.click(s)
	p.await(`>first usermove .*`)
}

// answer waits for the engine's box, whose question a pattern must match, and types into it.
func (p *person) answer(question, text string) {
	p.t.Helper()
	p.await("<first askuser act " + question)
	box := p.findWindow("--name", "query$")
	p.xdotool("windowactivate", "--sync", box, "sleep", "0.6", "type", text)
	p.xdotool("key", "Return")
}

// screenshot returns what the window shows.
func (p *person) screenshot() image.Image {
	p.t.Helper()
	out, err := p.command(p.t, "import", "-silent", "-window", p.window, "png:-").Output()
	if err != nil {
		p.t.Fatalf("import: %v", err)
	}
	picture, err := png.Decode(bytes.NewReader(out))
	if err != nil {
		p.t.Fatal(err)
	}
	return picture
}

// seeDots waits until the screen has a yellow or red dot on just those squares that should have one.
func (p *person) seeDots(dots map[game.Square]byte) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		picture, wrong := p.screenshot(), game.NoSquare
		for s := range game.NoSquare {
			at := p.center(s)
			r, _, b, _ := picture.At(at.X, at.Y).RGBA()
			if (r > 0xf000 && b < 0x1000) != (dots[s] == 'Y' || dots[s] == 'R') {
				wrong = s
			}
		}
		if wrong == game.NoSquare {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("the screen is wrong about the dot on %v", wrong)
		}
	}
}
