package folder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
)

// Format is the version of the folder's layout, which every stored file states.
const Format = 1

// A Damage is a stored file that is not as turnpost left it.
type Damage struct {
	Path   string
	Why    string
	Remedy string
}

func (d *Damage) Error() string { return fmt.Sprintf("%s is damaged: %s. %s", d.Path, d.Why, d.Remedy) }

// Encode is the form in which JSON is stored: indented, so that git can show what changed.
func Encode[T any](value T) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return b.Bytes(), err
}

var formatKey = regexp.MustCompile(`"format":\s*(\d+)`)

// checkFormat looks at the head of a JSON file, where its format stands, so that
// a file from a later release is not taken for a damaged one.
func (f *Folder) checkFormat(name string, data []byte) error {
	m := formatKey.FindSubmatch(data[:min(len(data), formatWithin)])
	if m == nil {
		return nil
	}
	if format, _ := strconv.Atoi(string(m[1])); format > Format {
		return fmt.Errorf("%s has format %d, and this turnpost knows only up to format %d. Nothing was changed; install a newer turnpost", f.Path(name), format, Format)
	}
	return nil
}

const formatWithin = 128

// checkFormats looks at the files that any newer release would have written last.
func (f *Folder) checkFormats() error {
	names := []string{indexFile, PendingDir + "/" + manifestFile}
	turns, err := f.Turns()
	if err != nil {
		return err
	}
	if len(turns) > 0 {
		for _, name := range []string{manifestFile, StateFile, EventsFile, InputFile} {
			names = append(names, TurnDir(turns[len(turns)-1])+"/"+name)
		}
	}
	for _, name := range names {
		file, err := os.Open(f.Path(name))
		if err != nil {
			continue // whoever needs the file will say what is wrong with it
		}
		head, _ := io.ReadAll(io.LimitReader(file, formatWithin))
		_ = file.Close()
		if err := f.checkFormat(name, head); err != nil {
			return err
		}
	}
	return nil
}
