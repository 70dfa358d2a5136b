#include <stdio.h>
#include <stdlib.h>

#include "dsh.h"
#include "json.h"

static const dsh_host *host;

static const char greet_definition[] = JSON({
    "name": "greet",
    "description": "Greets a person by name. Call it when the user asks to say hello to someone.",
    "parameters": {
        "name": {
            "type": "string",
            "required": true,
            "description": "The name of the person to greet, such as Ada."
        }
    },
    "outputSchema": {
        "type": "object",
        "properties": {
            "greeting": {"type": "string", "description": "The sentence to say to them."}
        },
        "required": ["greeting"]
    },
    "annotations": {"readOnlyHint": true}
});

static void greet(void *data, dsh_id call, dsh_str args) {
    static const char format[] = "{\"greeting\": \"Hello, %.*s!\"}";
    (void)data;

    /* The host has checked that `name` is there, and is a string. */
    dsh_str name = json_escaped_text(json_field(args, "name"));
    size_t size = sizeof format + name.len;
    char *result = malloc(size);
    if (!result) {
        host->fail(host, call, DSH_STR("TOOL_FAILED"), DSH_STR("out of memory"));
        return;
    }
    snprintf(result, size, format, (int)name.len, name.ptr);
    host->complete(host, call, dsh_cstr(result));
    free(result);
}

static dsh_status apply(const dsh_host *given, dsh_str context) {
    dsh_tool tool = {.size = sizeof tool, .definition = dsh_cstr(greet_definition), .execute = greet};
    (void)context;
    host = given;
    return host->register_tool(host, &tool, NULL);
}

const dsh_plugin *dsh_plugin_entry(void) {
    static const dsh_plugin plugin = {sizeof plugin, DSH_ABI_VERSION, apply};
    return &plugin;
}
