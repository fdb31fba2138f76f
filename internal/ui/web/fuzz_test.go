package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"careen/variant"
)

// FuzzRequests sends a body to each route that reads one. Whatever it holds, the answer is JSON and no failure of
// the server's own, and a game that it has made can be opened.
func FuzzRequests(f *testing.F) {
	for _, body := range []string{
		`{"game": "jobs", "settings": "cash=50", "players": [{"name": "A"}, {"level": 1}], "toss": true, "minutes": 1.5, "increment": 2}`,
		`{"game": "fallingoff", "sketch": {"player": "black", "round": 3, "more": "turn=drifted", "figures": [
			{"color": "white", "role": "king", "square": "a1", "heading": "ne"}, {"color": "black", "role": "king", "square": "a1"}]}}`,
		`{"fen": "4k3/8/8/8/8/8/8/4K2R w K"}`, `{"do": "play", "text": "e4"}`, `{"at": 0, "milliseconds": 1}`, "1. e4 e5 *",
	} {
		f.Add(body)
	}
	handler, err := New(Options{Games: variant.Table(), Folder: f.TempDir(), Searches: 1, SearchTime: time.Millisecond})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, body string) {
		call := func(method, path, body string) (answer struct{ ID string }) {
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, httptest.NewRequest(method, "http://localhost/api/"+path, strings.NewReader(body)))
			if err := json.NewDecoder(w.Body).Decode(&answer); err != nil || w.Code >= http.StatusInternalServerError {
				t.Fatalf("%s %s: status %d, %v", method, path, w.Code, err)
			}
			return answer
		}
		call("POST", "preview", body)
		for _, id := range []string{call("POST", "games", "{}").ID, call("POST", "games", body).ID, call("POST", "import", body).ID} {
			if id == "" {
				continue
			}
			call("POST", "games/"+id+"/change", body)
			call("POST", "games/"+id+"/analysis", body)
			if call("GET", "games/"+id, "").ID != id {
				t.Errorf("the game %s cannot be opened", id)
			}
			call("DELETE", "games/"+id, "")
		}
	})
}
