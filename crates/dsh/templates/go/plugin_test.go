package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"
)

// dsh runs the real host, in a scratch home: the one that DSH_BIN names, or the one on PATH.
func dsh(t *testing.T, args ...string) []byte {
	t.Helper()
	program := os.Getenv("DSH_BIN")
	if program == "" {
		program = "dsh"
	}
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DSH_HOME="+t.TempDir(), "DSH_PROFILE=")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("dsh %v: %v", args, err)
	}
	return output
}

func TestItGreetsByName(t *testing.T) {
	dsh(t, "plugin", "build")
	// A setting goes after the plugin, as "--set", "KEY=VALUE".
	output := dsh(t, "--plugin", ".", "tool", "call", "greet", "name=Ada")
	var result greeting
	if err := json.Unmarshal(output, &result); err != nil || result.Greeting != "Hello, Ada!" {
		t.Fatalf("got %s", output)
	}
}
