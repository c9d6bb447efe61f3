package desk

import "turnpost/adjudicator"

// An overruleForm is the form for one kind of overrule. Which and Text label
// its target and its words, and are empty if it takes none.
type overruleForm struct {
	Verb    adjudicator.Verb
	Label   string
	Nation  bool
	Post    bool // its target is a post
	Which   string
	Text    string
	Choices []string // for the words
	Dated   bool     // the words are a time
	Example string
}

// Orders are replaced and struck out where they stand, so those two have no form here.
var forms = []overruleForm{
	{Verb: "add", Label: "Add an order", Nation: true, Text: "The order, as a player would write it"},
	{Verb: "grant", Label: "Grant an effect", Nation: true, Text: "The effect, in plain words"},
	{Verb: "set", Label: "Correct the position", Text: "The correction, in plain words"},
	{Verb: "fluff", Label: "Set the fluff class", Nation: true, Text: "Its fluff counts as", Choices: []string{"full", "none"}},
	{Verb: "rank", Label: "Set the acting order", Nation: true, Text: "Its place, counting from 1"},
	{Verb: "accept", Label: "Accept a late post", Post: true},
	{Verb: "carry", Label: "Carry a late post over", Post: true},
	{Verb: "ignore", Label: "Set a post aside", Post: true},
	{Verb: "die", Label: "Set a die", Which: "The die's name, as its explanation gives it", Text: "What it shows"},
	{Verb: "battle", Label: "Decide a battle", Which: "Where it is fought", Text: "How it ends, such as who wins"},
	{Verb: "reroll", Label: "Roll fresh dice"},
	{Verb: "extend", Label: "Move this deadline", Text: "The new deadline", Dated: true},
	{Verb: "skip", Label: "Skip a week"},
	{Verb: "next", Label: "Set the next deadline", Text: "The deadline that the report announces", Dated: true},
	{Verb: "freeze", Label: "Freeze a nation", Nation: true},
	{Verb: "resume", Label: "Bring a frozen nation back", Nation: true},
	{Verb: "remove", Label: "Take a nation out of the game", Nation: true},
	{Verb: "hand", Label: "Hand a nation over", Nation: true, Text: "The new player's forum name"},
}

// examples are words that each ruleset understands.
var examples = map[string]map[adjudicator.Verb]string{
	"nations":   {"grant": "+2 population per settlement for 3 turns", "set": "D4 is water"},
	"provinces": {"grant": "+1 attack for 3 turns", "set": "pass between 4 and 5"},
	"kings":     {"grant": "+3 ducats"},
	"consume":   {"grant": "Drone +1 Str for 2 turns"},
}

func overruleForms(rules string) []overruleForm {
	all := make([]overruleForm, len(forms))
	for i, form := range forms {
		form.Example = examples[rules][form.Verb]
		all[i] = form
	}
	return all
}
