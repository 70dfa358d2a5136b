/* What cgo cannot do: call a function pointer, and export a function that returns `const`. */
#include "_cgo_export.h"

static const dsh_host *host;

static dsh_str text(_GoString_ string) {
    return dsh_str_from(string.p, (size_t)string.n);
}

static void execute(void *tool, dsh_id call, dsh_str args) {
    goExecute((uintptr_t)tool, call, args);
}

dsh_status host_register(_GoString_ kind, _GoString_ definition, uintptr_t handle) {
    dsh_tool tool = {
        .size = sizeof tool,
        .definition = text(definition),
        .data = (void *)handle,
        .execute = execute,
    };
    if (kind.n == 0) return host->register_tool(host, &tool, NULL);
    const dsh_registry *registry = host->get_extension(host, DSH_STR(DSH_EXT_REGISTRY));
    return registry ? registry->add(host, text(kind), &tool, NULL) : DSH_FAILED;
}

void host_complete(dsh_id call, _GoString_ value) {
    host->complete(host, call, text(value));
}

void host_fail(dsh_id call, _GoString_ message) {
    host->fail(host, call, DSH_STR("TOOL_FAILED"), text(message));
}

void host_log_error(_GoString_ message) {
    host->log(host, DSH_LOG_ERROR, text(message));
}

static dsh_status apply(const dsh_host *given, dsh_str context) {
    host = given;
    return goApply(context);
}

const dsh_plugin *dsh_plugin_entry(void) {
    static const dsh_plugin plugin = {sizeof plugin, DSH_ABI_VERSION, apply};
    return &plugin;
}
