package parser

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/parser/internal/forum"
	"turnpost/parser/internal/limit"
)

// batch is how many posts Discourse gives in one answer.
const batch = 20

// stream fetches a Discourse topic by the ids that its first answer lists,
// newest first, so that a weekly reading can stop early.
func (f *fetcher) stream(start *page) ([]*page, error) {
	topic := forum.DiscourseTopic(start.URL)
	if len(start.Stream) == 0 && topic != "" {
		var err error
		if start, err = f.get(topic+".json", 0); err != nil {
			return nil, err
		}
	}
	ids := start.Stream
	if len(ids) == 0 || topic == "" && len(ids) > len(start.Entries) {
		return nil, fmt.Errorf("%s does not lead to all the topic's posts. Pass the topic's address as the browser shows it", start.name)
	}
	if f.total = (len(ids) + batch - 1) / batch; f.total > limit.Pages && f.mark.Format == 0 {
		return nil, fmt.Errorf("%s: %w", start.name, limit.ErrPages)
	}
	seen := map[string]bool{}
	addsPosts(start, seen)
	pages := []*page{start}
	for end := len(ids); end > 0; end -= batch {
		wanted := slices.DeleteFunc(slices.Clone(ids[max(0, end-batch):end]), func(id string) bool { return seen[id] })
		if len(wanted) == 0 {
			continue
		}
		p, err := f.get(topic+"/posts.json?post_ids%5B%5D="+strings.Join(wanted, "&post_ids%5B%5D="), (end+batch-1)/batch)
		if err != nil {
			return nil, err
		}
		addsPosts(p, seen)
		if i := slices.IndexFunc(wanted, func(id string) bool { return !seen[id] }); i >= 0 {
			return nil, fmt.Errorf("%s lacks post %s, which the topic lists. Try again", p.name, wanted[i])
		}
		pages = append(pages, p)
		if f.mark.Format != 0 && f.before(p, 0) {
			break
		}
	}
	return pages, nil
}

// placeInStream cuts Discourse's answers into runs of neighbouring posts, and
// places each by the newest list of ids, or by post number if there is none.
func placeInStream(answers []*page) (runs []*page) {
	newest := answers[0]
	for _, p := range answers {
		if len(p.Stream) > 0 && (len(newest.Stream) == 0 || p.taken.After(newest.taken)) {
			newest = p
		}
	}
	position := make(map[string]int, len(newest.Stream))
	for i, id := range newest.Stream {
		position[id] = i + 1
	}
	for _, p := range answers {
		var run *page
		for _, e := range p.Entries {
			at := position[e.ID]
			switch {
			case len(position) == 0:
				at = e.Ordinal
			case at == 0 && run != nil: // deleted or posted since the list was made
				at = run.to
			}
			if run == nil || len(position) > 0 && at > run.to+1 {
				whole, part := *p, *p.Page
				run, part.Entries = &whole, nil
				run.Page, run.from = &part, at
				runs = append(runs, run)
			}
			run.Entries, run.to = append(run.Entries, e), at
			run.HasNext = at < len(position)
		}
		// The list, not the later answer, says when nothing followed.
		if run.ends = newest.taken; len(position) == 0 {
			run.ends = run.Entries[len(run.Entries)-1].Posted
		}
	}
	return runs
}
