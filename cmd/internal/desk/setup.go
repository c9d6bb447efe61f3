package desk

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

// This file edits game.yaml: through forms, by painting, or as text.

// setUp is what every page that edits game.yaml shows.
type setUp struct {
	Version string // of game.yaml, so that an edit made elsewhere is not undone
	Begun   bool
}

func (v *visit) setUp() setUp {
	sum := sha256.Sum256(v.game.YAML)
	return setUp{hex.EncodeToString(sum[:8]), v.begun()}
}

func (v *visit) save(s *week.Sitting, edit func() ([]byte, error)) error {
	if v.field("version") != v.setUp().Version {
		return &week.StaleError{Changes: []string{"The set-up has been changed elsewhere. What you typed is still here, and to save it may undo that change."}}
	}
	yaml, err := edit()
	if err != nil {
		return err
	}
	return s.SaveGame(yaml)
}

// editing makes an action of an edit to game.yaml.
func editing(edit func(*visit) ([]byte, error)) action {
	return locked(func(v *visit, s *week.Sitting) (reply, error) {
		return reply{Said: "Saved.", Go: v.field("next")}, v.save(s, func() ([]byte, error) { return edit(v) })
	})
}

// A setting is a field of the settings form.
type setting struct {
	adjudicator.Setting
	Label   string
	Confirm bool // the published rules give no sure figure
}

var (
	labels = map[string]string{
		"gm": "Game masters", "thread": "Thread", "timezone": "Time zone", "forum_timezone": "Forum time zone", "turn": "First turn",
		"opens": "The first turn opens", "deadline": "First deadline", "report.format": "Forum software", "report.limit": "Longest post",
		"report.tags": "Extra tags", "map_picture.file": "Your own map",
	}
	// These are read only for the first turn.
	fixedKeys = []string{"turn", "opens", "deadline", "settings.grid"}
	basicKeys = []string{"name", "thread", "gm", "timezone", "turn", "opens", "deadline", "turn_length"}
)

func settingsPage(v *visit) error {
	p := struct {
		setUp
		Dir                  string
		Basics, Rules, Forum []setting
	}{setUp: v.setUp(), Dir: v.shelved.Dir}
	unsure := v.game.ToConfirm()
	for _, s := range v.game.Settings() {
		key, houseRule := strings.CutPrefix(s.Key, "settings.")
		field := setting{s, labels[s.Key], !p.Begun && slices.ContainsFunc(unsure, func(line string) bool { return confirms(line, s) })}
		if field.Label == "" {
			field.Label = capital(strings.NewReplacer("_", " ", ".", ": ").Replace(key))
		}
		switch field.Help = strings.Replace(s.Help, "in this file", "in this game", 1); {
		case p.Begun && slices.Contains(fixedKeys, s.Key):
		case houseRule:
			p.Rules = append(p.Rules, field)
		case slices.Contains(basicKeys, key):
			p.Basics = append(p.Basics, field)
		default:
			p.Forum = append(p.Forum, field)
		}
	}
	return v.show("settings", "Settings", p)
}

// confirms reports whether a line of ToConfirm is about this setting.
func confirms(line string, s adjudicator.Setting) bool {
	return strings.HasPrefix("settings."+line, s.Key+":")
}

// setSettings writes only what has been changed, so the rest of the file stays as the GM typed it.
func setSettings(v *visit) (yaml []byte, err error) {
	yaml = v.game.YAML
	for _, s := range v.game.Settings() {
		if value := v.field(s.Key); err == nil && v.r.Form.Has(s.Key) && value != strings.TrimSpace(s.Value) {
			yaml, err = s.Set(yaml, value)
		}
	}
	return yaml, err
}

// widestCanvas is the most tiles each way that can be painted in comfort.
const widestCanvas = 100

func paintPage(v *visit) error {
	canvas, ok := v.game.Canvas()
	if !ok {
		return textPage(v)
	}
	data, err := json.Marshal(canvas)
	if err != nil {
		return err
	}
	return v.show("paint", "The map", struct {
		setUp
		Canvas              adjudicator.Canvas
		JSON                string
		Columns, Rows, Most int
	}{v.setUp(), canvas, string(data), len(canvas.Terrain[0]), len(canvas.Terrain), widestCanvas})
}

func paint(v *visit) ([]byte, error) {
	var canvas adjudicator.Canvas
	if json.Unmarshal([]byte(v.field("canvas")), &canvas) != nil || len(canvas.Terrain) == 0 {
		return nil, errors.New("the map did not arrive whole. Load the page again")
	}
	if v.begun() {
		return nil, &week.StaleError{Changes: []string{"The game has begun, so its opening map is fixed."}}
	}
	return v.game.Paint(v.game.YAML, canvas)
}

func setPlayers(v *visit) ([]byte, error) {
	return v.game.SetPlayers(v.game.YAML, v.field("nation"), strings.Split(v.field("players"), "\n"))
}

func dropNation(v *visit) ([]byte, error) {
	if v.begun() {
		return nil, &week.StaleError{Changes: []string{"The game has begun, so a nation leaves it by a ruling."}}
	}
	return v.game.DropNation(v.game.YAML, v.field("nation"))
}

func textPage(v *visit) error {
	p := struct {
		setUp
		Text, Mistakes    string
		Examples, Confirm []string
	}{setUp: v.setUp(), Text: post.Decode(v.game.YAML)}
	if v.broken != nil {
		p.Mistakes = v.byLine(v.broken).Error()
	} else if !p.Begun {
		p.Examples = v.game.Examples()
		// The others are marked on the page of settings.
		p.Confirm = slices.DeleteFunc(v.game.ToConfirm(), func(line string) bool {
			return slices.ContainsFunc(v.game.Settings(), func(s adjudicator.Setting) bool { return confirms(line, s) })
		})
	}
	return v.show("text", "The whole set-up, as text", p)
}

// typedYAML is the text as edited, with the line ends that the file has.
func (v *visit) typedYAML() ([]byte, error) {
	text := v.text("yaml")
	if bytes.ContainsRune(v.game.YAML, '\r') {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if _, err := adjudicator.Open(folder.GameFile, []byte(text)); err != nil {
		return nil, v.byLine(err)
	}
	return []byte(text), nil
}

func saveText(v *visit, s *week.Sitting) (reply, error) {
	return said("Saved."), v.save(s, v.typedYAML)
}

func tryText(v *visit) (reply, error) {
	_, err := v.typedYAML()
	return said("No mistakes. It is not saved yet."), err
}
