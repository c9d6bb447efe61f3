package main

import "golang.org/x/sys/windows"

const endOfInput = "Ctrl-Z, then Enter again"

// escapesWork is false in a console too old to show colour.
var escapesWork = true

// pipeRecodes reports whether stdout is a pipe, which is how PowerShell takes even
// the output that it is to put in a file.
func pipeRecodes() bool {
	kind, err := windows.GetFileType(windows.Stdout)
	return err == nil && kind == windows.FILE_TYPE_PIPE
}

// prepareConsole turns on colour, and makes the console's code page UTF-8 so that
// a program to which the report is piped reads it rightly.
func prepareConsole() (restore func()) {
	const utf8 = 65001
	var undo []func()
	if page, err := windows.GetConsoleOutputCP(); err == nil && windows.SetConsoleOutputCP(utf8) == nil {
		undo = append(undo, func() { _ = windows.SetConsoleOutputCP(page) })
	}
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) == nil {
		escapesWork = windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
		undo = append(undo, func() { _ = windows.SetConsoleMode(windows.Stdout, mode) })
	}
	return func() {
		for _, step := range undo {
			step()
		}
	}
}

// openInBrowser shows a file or an address.
func openInBrowser(target string) error {
	wide, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}

// systemZone names this computer's time zone. Windows has names of its own, so the GM is asked.
func systemZone() string { return "" }
