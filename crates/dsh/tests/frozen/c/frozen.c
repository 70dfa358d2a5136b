/* Uses every field of version 1 of the ABI. */
#include <stdlib.h>

#include "dsh.h"

static const dsh_host *host;
static dsh_str saved_context;
static dsh_id relayed;

static void say(void *text) {
    host->log(host, DSH_LOG_INFO, dsh_cstr(text));
}

static void echo(void *data, dsh_id call, dsh_str args) {
    (void)data;
    if (host->is_cancelled(host, call) ||
        host->progress(host, call, 1, 2, DSH_STR("half")) != DSH_OK ||
        host->attach(host, call, DSH_STR("text/plain"), (const uint8_t *)"frozen", 6) != DSH_OK ||
        host->complete(host, call, args) != DSH_OK ||
        host->complete(host, call, args) != DSH_STALE) {
        abort();
    }
}

static void context(void *data, dsh_id call, dsh_str args) {
    (void)data, (void)args;
    host->complete(host, call, saved_context);
}

static void refuse(void *data, dsh_id call, dsh_str args) {
    (void)data, (void)args;
    host->fail(host, call, DSH_STR("DENIED"), DSH_STR("not yours"));
}

static void done(void *call, dsh_str outcome) {
    host->complete(host, *(dsh_id *)call, outcome);
}

static void relay(void *data, dsh_id call, dsh_str args) {
    (void)data;
    relayed = call;
    if (host->call_tool(host, call, DSH_STR("echo"), args, &relayed, done) != DSH_OK) abort();
}

static void hang(void *data, dsh_id call, dsh_str args) {
    (void)data, (void)call, (void)args;
}

static void cancel(void *data, dsh_id call) {
    (void)data;
    say("cancelled");
    host->fail(host, call, DSH_STR("ABORTED"), DSH_STR("cancelled"));
}

static dsh_id offer(const char *definition, void (*execute)(void *, dsh_id, dsh_str)) {
    dsh_tool tool = {sizeof tool, dsh_cstr(definition), "released", execute, cancel, say};
    dsh_id id;
    if (host->register_tool(host, &tool, &id) != DSH_OK) abort();
    return id;
}

static dsh_status apply(const dsh_host *given, dsh_str text) {
    char *copy = malloc(text.len);
    host = given;
    if (!copy || !DSH_HAS(host, get_extension) || host->get_extension(host, DSH_STR("absent"))) {
        free(copy);
        return DSH_FAILED;
    }
    saved_context = dsh_str_from(memcpy(copy, text.ptr, text.len), text.len);

    offer("{\"name\": \"echo\", \"parameters\": {\"n\": {\"type\": \"integer\", \"required\": true}},"
          " \"outputSchema\": {\"type\": \"object\"}, \"annotations\": {\"readOnlyHint\": true}}", echo);
    offer("{\"name\": \"context\", \"inputSchema\": {\"type\": \"object\"}}", context);
    offer("{\"name\": \"refuse\"}", refuse);
    offer("{\"name\": \"relay\"}", relay);
    offer("{\"name\": \"hang\", \"timeoutMs\": 200}", hang);
    if (host->unregister(host, offer("{\"name\": \"withdrawn\"}", hang)) != DSH_OK) return DSH_FAILED;
    return host->register_effect(host, "disposed", say, NULL);
}

const dsh_plugin *dsh_plugin_entry(void) {
    static const dsh_plugin plugin = {sizeof plugin, DSH_ABI_VERSION, apply};
    return &plugin;
}
