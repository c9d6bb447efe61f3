package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
)

// version is set when a release is built.
var version string

// buildVersion names this build. Two builds must never share a name: verify
// forgives a replay that differs only if another version played the turn.
func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel" + executableMark()
}

// executableMark is a digest of the start of this program's file, where the Go
// linker puts an id of all that went into it. It is empty if that cannot be read.
func executableMark() string {
	path, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	digest := sha256.New()
	if _, err := io.CopyN(digest, file, 32<<10); err != nil {
		return ""
	}
	return fmt.Sprintf("-%.4x", digest.Sum(nil))
}
