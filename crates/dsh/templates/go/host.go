// The bridge to dsh. Your tools go in plugin.go.

package main

/*
#include "dsh.h"

dsh_status host_register(_GoString_ kind, _GoString_ definition, uintptr_t tool);
void host_complete(dsh_id call, _GoString_ value);
void host_fail(dsh_id call, _GoString_ message);
void host_log_error(_GoString_ message);
*/
import "C"

import (
	"encoding/json"
	"fmt"
	"runtime/cgo"
	"unsafe"
)

type tool func(args []byte) (any, error)

// register offers a tool. Each call runs in a goroutine of its own.
func register[Args, Result any](definition string, execute func(Args) (Result, error)) error {
	return add("", definition, execute)
}

// add offers a hook, a prompt section, a skill, a command or a resource, as dsh.h specifies them.
func add[Args, Result any](kind, definition string, execute func(Args) (Result, error)) error {
	handle := cgo.NewHandle(tool(func(text []byte) (any, error) {
		var args Args
		if err := json.Unmarshal(text, &args); err != nil {
			return nil, err
		}
		return execute(args)
	}))
	if status := C.host_register(kind, definition, C.uintptr_t(handle)); status != C.DSH_OK {
		handle.Delete()
		if status == C.DSH_FAILED {
			return fmt.Errorf("this dsh takes no %s: upgrade it", kind)
		}
		return fmt.Errorf("the host refused a definition, with status %d", status)
	}
	return nil
}

//export goApply
func goApply(context C.dsh_str) C.dsh_status {
	if err := apply(copyOf(context)); err != nil {
		C.host_log_error(err.Error())
		return C.DSH_FAILED
	}
	return C.DSH_OK
}

//export goExecute
func goExecute(handle C.uintptr_t, call C.dsh_id, args C.dsh_str) {
	go answer(call, cgo.Handle(handle).Value().(tool), copyOf(args))
}

func answer(call C.dsh_id, execute tool, args []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			C.host_fail(call, fmt.Sprint("panic: ", cause))
		}
	}()
	var text []byte
	result, err := execute(args)
	if err == nil {
		text, err = json.Marshal(result)
	}
	if err != nil {
		C.host_fail(call, err.Error())
		return
	}
	C.host_complete(call, string(text))
}

// The host's text is only borrowed.
func copyOf(text C.dsh_str) []byte {
	return C.GoBytes(unsafe.Pointer(text.ptr), C.int(text.len))
}

func main() {}
