package desk

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"turnpost/cmd/internal/folder"
)

// The rest of the program names the command or flag that mends a fault. At the
// desk a button does, so its messages are put into the desk's words here.

const settingsPlace = "under Set-up"

var rewordings = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(`game\.yaml:\d+: `), ""},
	{regexp.MustCompile(`Take it back with: turnpost rule withdraw \d+`), "Take it back under Rulings"},
	{regexp.MustCompile(`(?: with)? --secret`), ", and tick “Keep it out of the report”"},
	{regexp.MustCompile(`use rule withdraw`), "take it back under Rulings"},
	{regexp.MustCompile(`Give an overrule's number .*turnpost rule list shows them`), "It may have been taken back already"},
	{regexp.MustCompile(`run: turnpost explain --turn preview (\w+)`), "ask for “$1” under Explain"},
	{regexp.MustCompile(`(?:run: |use )turnpost sheets(?: --add)?`), "use “Look for sheets” " + settingsPlace},
	{regexp.MustCompile(`turnpost explain`), "Explain"},
	{regexp.MustCompile(`run: turnpost turn --dry-run`), "use “Read the thread”"},
	{regexp.MustCompile(`(?:run: |use )turnpost undo`), "use “Undo” under Past turns"},
	{regexp.MustCompile(`turnpost undo`), "“Undo” under Past turns"},
	{regexp.MustCompile(`; turnpost inbox add writes them for you`), "; “Add a message” writes them for you"},
	{regexp.MustCompile(`a dry run lists`), "the review lists"},
	{regexp.MustCompile(` Name the game's folder with --game .*`), " Choose a game's own folder, or start a new game"},
	{regexp.MustCompile(`([Pp])ass --cookies FILE`), "${1}ick a cookies file under “A forum for members only”"},
	{regexp.MustCompile(`pass their folder`), "drop them on the desk"},
	{regexp.MustCompile(`by hand, in the game's inbox folder`), "with “Add a message”"},
	{regexp.MustCompile(`correct the Time line in its file`), "take it out, and add it again with the right time"},
	{regexp.MustCompile(`Pass --date-order`), "Set --date-order"},
	{regexp.MustCompile(`--date-order and --forum-timezone`), "“Date order” and “Forum time zone” " + settingsPlace},
	{regexp.MustCompile(`--date-order[^(]*\(date_order in game\.yaml\)`), "“Date order” " + settingsPlace},
	{regexp.MustCompile(`--forum-timezone \(forum_timezone in game\.yaml\)`), "“Forum time zone” " + settingsPlace},
	{regexp.MustCompile(`under thread in game\.yaml`), "as “Thread” " + settingsPlace},
	{regexp.MustCompile(`in game\.yaml`), settingsPlace},
}

// ruleCommand matches "turnpost rule VERB", with any "run:" before it and argument after it.
var ruleCommand = regexp.MustCompile(`(run:? )?(?:turnpost |(or |, ))rule ([a-z]+)( "[^"]*"| [\w-]*\d[\w-]*)?`)

func reword(message string) string {
	for _, r := range rewordings {
		message = r.from.ReplaceAllString(message, r.to)
	}
	if !strings.Contains(message, "turnpost rule") {
		return message
	}
	return ruleCommand.ReplaceAllStringFunc(message, func(command string) string {
		m := ruleCommand.FindStringSubmatch(command)
		button := buttonFor(m[3])
		if button == "" {
			return command
		}
		if m[1] != "" {
			button = "use " + button
		}
		if m[4] != "" {
			button += " for" + m[4]
		}
		return m[2] + button
	})
}

func buttonFor(verb string) string {
	for _, form := range forms {
		if string(form.Verb) == verb {
			return "the ruling “" + form.Label + "”"
		}
	}
	return map[string]string{"replace": "“Change this” beside the order", "strike": "“Change this” beside the order", "withdraw": "“Take back” under Rulings"}[verb]
}

// explain is an error as the desk shows it.
func (v *visit) explain(err error) string {
	text := reword(v.pathless(err))
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".?!)", last) {
		text += "."
	}
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, `./\_`) || first == "turnpost" {
		return text // it starts with a name
	}
	return capital(text)
}

func (v *visit) pathless(err error) string {
	if v.game == nil {
		return err.Error()
	}
	return strings.ReplaceAll(err.Error(), v.game.Folder.Path(folder.GameFile), folder.GameFile)
}

var yamlLine = regexp.MustCompile(`(?m)^game\.yaml:(\d+): `)

// byLine keeps the lines of mistakes in game.yaml, for the page that shows its text.
func (v *visit) byLine(err error) error {
	return errors.New(yamlLine.ReplaceAllString(v.pathless(err), "Line $1: "))
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
