package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"turnpost/cmd/internal/folder"
)

// Windows shells leave to each program what other shells do for it.

// unquoted mends a folder's name as PowerShell completes it: '.\My Game\' arrives
// with a quotation mark in place of its last backslash.
func unquoted(path string) string {
	if _, err := os.Lstat(path); err != nil {
		return strings.TrimSuffix(path, `"`)
	}
	return path
}

// gameDir is the folder that --game means, even if it names the game.yaml in it.
func gameDir(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && strings.EqualFold(info.Name(), folder.GameFile) {
		return filepath.Dir(path)
	}
	return unquoted(path)
}

// expanded replaces each name that has * or ? with the files that it matches.
// Square brackets stand for themselves, as they do in the titles of threads.
func expanded(names []string) []string {
	var all []string
	for _, name := range names {
		var matches []string
		if _, err := os.Lstat(name); err != nil && !strings.Contains(name, "://") {
			name = unquoted(name)
			matches, _ = filepath.Glob(strings.ReplaceAll(name, "[", "[[]"))
		}
		// Beside each saved page, a browser leaves a folder of its pictures.
		matches = slices.DeleteFunc(matches, func(match string) bool {
			info, err := os.Stat(match)
			return err != nil || info.IsDir()
		})
		if len(matches) == 0 {
			matches = []string{name}
		}
		all = append(all, matches...)
	}
	return all
}
