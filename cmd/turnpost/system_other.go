//go:build !windows

package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
)

const (
	endOfInput  = "Ctrl-D"
	escapesWork = true
)

func pipeRecodes() bool { return false }

func prepareConsole() (restore func()) { return func() {} }

// openInBrowser shows a file or an address.
func openInBrowser(target string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	cmd := exec.Command(opener, target)
	if err := cmd.Start(); err != nil {
		return err
	}
	return cmd.Process.Release()
}

// systemZone names this computer's time zone, if it can be told.
func systemZone() string {
	link, _ := os.Readlink("/etc/localtime")
	_, name, _ := strings.Cut(link, "zoneinfo/")
	return strings.TrimPrefix(name, "Etc/")
}
