/* The dsh plugin ABI, version 1. SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * A plugin is a shared library that exports dsh_plugin_entry. It runs in a process of its own, and
 * everything rich crosses as JSON. This header is the specification.
 *
 * Threads
 *   [entry]  The host enters a plugin on one thread, always the same, with a main thread's stack,
 *            and never from inside a host function. A plugin that answers inside `execute` needs no
 *            locks. For concurrency, return from `execute` at once and answer later.
 *   [any]    May be called from any thread, and never waits for the entry thread.
 *   Nothing may unwind across the boundary, in either direction.
 *
 * Growth
 *   `size` is the struct's own sizeof, and the host copies as much as both sides know. Fields are
 *   only appended, are pointers or 64 bits wide (so none hides in tail padding), and mean "absent"
 *   when zero. A new capability is an appended field or a named extension, not a new version.
 *
 * Memory
 *   Neither side frees the other's memory. A library is never unmapped.
 *
 * Unload
 *   1. The tools are hidden.
 *   2. Running calls finish; those left at the drain deadline are cancelled.
 *   3. New registrations and calls are refused with DSH_STALE.
 *   4. Every outstanding `done` is delivered, as ABORTED.
 *   5. Each `dispose` and `release` runs, in reverse order of registration.
 *   6. The process exits.
 *   `log` works throughout. Each step has a deadline, after which the process group is killed.
 *   After a crash or a kill, nothing runs.
 */
#ifndef DSH_H
#define DSH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Independent of dsh's own version. A host refuses a plugin with a higher one. */
#define DSH_ABI_VERSION 1u

/* UTF-8, not NUL-terminated, and borrowed until the function that received it returns.
 * `ptr` may be NULL when `len` is 0. */
typedef struct dsh_str { const char *ptr; size_t len; } dsh_str;

/* Names a tool or other handler, an effect or a call. Never 0 and never reused. An id that has
 * ended gives DSH_STALE and does nothing. */
typedef uint64_t dsh_id;

/* A status that you don't know means failure. */
typedef int32_t dsh_status;
enum { DSH_OK = 0, DSH_INVALID = 1, DSH_DUPLICATE = 2, DSH_STALE = 3, DSH_FAILED = 4 };

enum { DSH_LOG_ERROR = 1, DSH_LOG_WARN = 2, DSH_LOG_INFO = 3, DSH_LOG_DEBUG = 4 };

typedef struct dsh_tool {
    uint32_t size;

    /* A JSON object:
     *   name          [a-z][a-z0-9_]{0,63}, unique in a profile; `run_code` is reserved
     *   description   what the tool does, and when to call it
     *   parameters    {"a": {"type": "number", "required": true, "description": "..."}}
     *   inputSchema   instead of `parameters`: a JSON Schema with an object root
     *   outputSchema, timeoutMs, annotations   optional */
    dsh_str definition;

    /* Passed to the three functions below. Keep it alive until `release`. */
    void *data;

    /* [entry] Starts a call. `args` is a JSON object that has passed validation. Answer once, now
     * or later, with `complete` or `fail`.
     *
     * The call lives until it has been answered and `execute` has returned. A cancellation or a
     * time-out answers the caller at once, but does not end it: if it still lives after the grace
     * period (2 s), the process is killed and its other calls get PLUGIN_CRASHED. */
    void (*execute)(void *data, dsh_id call, dsh_str args);

    /* [entry] May be NULL. Asks for an early answer. Runs at most once for a call, after its
     * `execute` has returned, and may race the answer. */
    void (*cancel)(void *data, dsh_id call);

    /* [entry] May be NULL. Runs exactly once for an accepted tool, after its last call has ended;
     * for a refused one, never. */
    void (*release)(void *data);
} dsh_tool;

/* The pointer given to `apply` stays valid for the life of the process. */
typedef struct dsh_host dsh_host;
struct dsh_host {
    uint32_t size;

    /* [any] Copies the tool; `id` may be NULL. Gives DSH_INVALID for a bad definition, and
     * DSH_DUPLICATE for a name that this plugin holds already. A refusal during `apply` fails the
     * load with the host's own reason, even if the plugin ignores the status. A tool registered
     * later under a name that another plugin holds is released, and logged. */
    dsh_status (*register_tool)(const dsh_host *, const dsh_tool *, dsh_id *id);

    /* [any] Ties a resource to the plugin; `id` may be NULL. `dispose` [entry] runs exactly once
     * for an accepted effect; for a refused one, never. */
    dsh_status (*register_effect)(const dsh_host *, void *data, void (*dispose)(void *), dsh_id *id);

    /* [any] Ends a tool or an effect early. It queues `release` or `dispose` and returns, so keep
     * `data` alive until that has run. */
    dsh_status (*unregister)(const dsh_host *, dsh_id id);

    /* [any] Answers a call with any JSON value. One that is not JSON ends the call as
     * INVALID_TOOL_OUTPUT, and one past the size limit as LIMIT_EXCEEDED; both give DSH_INVALID. */
    dsh_status (*complete)(const dsh_host *, dsh_id call, dsh_str value);

    /* [any] Answers a call with a failure. `code` is an outcome code such as "INVALID_ARGS", or
     * empty for TOOL_FAILED. */
    dsh_status (*fail)(const dsh_host *, dsh_id call, dsh_str code, dsh_str message);

    /* [any] Adds an image or other file to the result, before the answer. Past the size limit it
     * ends the call as LIMIT_EXCEEDED and gives DSH_INVALID. */
    dsh_status (*attach)(const dsh_host *, dsh_id call, dsh_str media_type, const uint8_t *bytes, size_t len);

    /* [any] Reports progress. `total` is 0 when unknown. */
    dsh_status (*progress)(const dsh_host *, dsh_id call, double done, double total, dsh_str message);

    /* [any] Turns true even while `execute` is running, and is true for an id that has ended. */
    bool (*is_cancelled)(const dsh_host *, dsh_id call);

    /* [any] Calls one of this plugin's tools, or a declared dependency's (any other is DENIED),
     * through the whole pipeline. `parent` is the call on whose behalf it is made, or 0; a child
     * inherits its deadline and approver, and is cancelled when it ends. Gives DSH_INVALID during
     * `apply`.
     *
     * After DSH_OK, `done` [entry] runs exactly once, so never block the entry thread waiting for
     * it. `outcome` is {"ok": true, "value": ..., "attachments": [...]} or
     * {"ok": false, "error": {"code": ..., "message": ...}}. */
    dsh_status (*call_tool)(const dsh_host *, dsh_id parent, dsh_str name, dsh_str args,
                            void *data, void (*done)(void *data, dsh_str outcome));

    /* [any] Writes to the host's log. */
    void (*log)(const dsh_host *, int32_t level, dsh_str message);

    /* [any] Gives NULL for a name that the host doesn't know. */
    const void *(*get_extension)(const dsh_host *, dsh_str name);
};

/* For all that is not a tool: a plugin adds a handler of some kind, and makes requests of the host.
 * What `get_extension` gives for it stays valid for the life of the process. An older host gives
 * NULL: then log an error that says so, and fail `apply`, so that no guard is thought to hold. */
#define DSH_EXT_REGISTRY "dsh.registry/1"

typedef struct dsh_registry {
    uint32_t size;

    /* [any] As `register_tool`, with `definition` read by `kind`, which may also be "tool". A
     * handler is run, answered, timed out, cancelled and released as a tool is, and every
     * definition may have `timeoutMs`. An unknown kind, key or event gives DSH_INVALID.
     *
     *   kind      definition                   `args`            answer
     *   hook      {event, tools?: [glob]}      by event, below   by event, below
     *   prompt    {name, order?, text?}        {session}         a string, or null
     *   skill     {name, description, text?}   {}                Markdown, as a string
     *   command   {name, description, hint?}   {input, session}  {text} to show, or {prompt} to send
     *   resource  MCP's resource, with `uri`,  {uri}             a string; or `attach`, then null
     *             or template, `uriTemplate`
     *
     * With `text`, a prompt section or a skill is never run, and `execute` may be NULL. Their text,
     * and a hook's context, may have up to 256 KiB. `session` is null outside a conversation.
     *
     * Sections follow the profile's own system message, by `order` (0 unless given), and are MCP's
     * `instructions`. Each skill's name and description follow those, and the tool `load_skill`
     * gives its text. A session keeps the prompt that it began with. A command is /NAME in chat and
     * on the page, and an MCP prompt. The name of a skill or a command has up to 64 letters, digits
     * and -_:. in it. If two plugins have the same, or the same resource, the earlier one's holds.
     *
     *   event           `args`                                    answer: null, or
     *   tool.before     {id, tool, plugin, arguments, caller}     {deny: reason} or {ask: reason}
     *   tool.after      the same, and `outcome` as in `done`      {value}, {text} or {block: reason}
     *   step.before     {session, step, prompt}                   {context: text}
     *   tool.result     as tool.after, and `ms`, `lost`
     *   session.start   {session, frontEnd, lost}
     *   session.record  {session, record, lost}
     *   turn.end        {session, ending, text, lost}
     *
     * Hooks run in profile order, then in order of registration. Those of the three tool events see
     * every call that `tools` matches, or without it every call, from any front end, program or
     * plugin. `id` numbers a host's calls, and is the same in each event of one. A call made on
     * behalf of a hook does not come back to that hook, nor one with no parent to any of its
     * plugin's hooks. Add hooks in `apply`, and let them depend only on the plugin's code, its
     * settings and the files at the top of its folder: a plugin that is not running is started for
     * the hooks of its last load.
     *
     * The first two events make a guard, which can only tighten. `arguments` have been validated,
     * and are what the tool gets. The first `deny` ends the call. `ask` has a person approve it,
     * whatever has been allowed. tool.after sees each call that has reached its tool, as the hooks
     * before it have left it. `value` is checked as the tool's own was, and replaces the text too;
     * `text` is what a model reads, or a failure's message. A failure cannot be given a value.
     *
     * A guard fails closed. If it fails, answers anything else, crashes, hangs or cannot be started,
     * the calls that it matches are DENIED until it is mended or its plugin is disabled. Any other
     * hook, and a prompt section, fails with a warning.
     *
     * step.before runs before each request to a model. `step` counts from 1 in each turn, `prompt`
     * is what the user has said, and `context` is recorded in the session and sent after it.
     *
     * The last four events are for listeners, whose answers are not read and which delay nobody. A
     * plugin gets them one at a time, in order. Past 1,024 that wait, the oldest are dropped, and
     * the hook's next event says how many in `lost`. `ending` is "answered", "cancelled" or
     * "failed". tool.result also tells of a refused call, whose `plugin` and `arguments` may
     * be null.
     *
     * A confined plugin needs the permission `hooks` to add any hook. */
    dsh_status (*add)(const dsh_host *, dsh_str kind, const dsh_tool *handler, dsh_id *id);

    /* [any] As `call_tool`, with a method of the host's in place of a tool. Gives DSH_INVALID for
     * one that the host doesn't know. Each line has the `params`, and then the outcome's value.
     *
     *   call.info         {}. The caller: {frontEnd, client, session}. `frontEnd` is tool, code,
     *                     run, chat, web, mcp or plugin. A hook's `caller` also has `parent`, the
     *                     tool that has made the call, if one has.
     *   user.ask          {message, schema?}. The answer, from a terminal, the page or an MCP client.
     *                     It is a string, or fits `schema`: that of a string, a number, a boolean or
     *                     an `enum` of strings, or of an object of those. DENIED if the user
     *                     declines, or there is nobody to ask. The time is not the call's.
     *   model.complete    {messages: [{role, content}], maxTokens?}, where `role` is "system", "user"
     *                     or "assistant". {text, usage: {input, output, cached?} or null}, from the
     *                     profile's model, or the one that the command names. The plugin never
     *                     sees the key. A confined plugin needs the permission `model`.
     *   session.read      {session}. The records of one of the profile's sessions, oldest first. A
     *                     confined plugin needs the permission `sessions`.
     *   sandbox.explain   {text, withinMs}: up to 64 KiB of what a program that failed has printed,
     *                     and how long ago it began. A sentence that names the grant, if the sandbox
     *                     was probably the cause, or else null. The host adds that by itself to a
     *                     call that fails. */
    dsh_status (*request)(const dsh_host *, dsh_id parent, dsh_str method, dsh_str params,
                          void *data, void (*done)(void *data, dsh_str outcome));
} dsh_registry;

typedef struct dsh_plugin {
    uint32_t size;
    uint32_t abi_version;

    /* [entry] Registers the plugin's tools and effects. `context` is a JSON object:
     *   config      the configuration, validated and with defaults filled in
     *   pluginDir   the plugin's own folder
     *   dataDir     a folder for its state
     *   workspace   the folder that dsh was given or started in, and the working directory
     *   sandbox     only if the plugin is confined, what it has been granted:
     *                 read, write    real paths
     *                 network        true, false, or a list of hosts
     *                 exec           true or false
     *                 hasWorkspace   false if $WORKSPACE grants nothing
     *                 grant          the command to which the user adds, say, `--read PATH`
     *
     * It runs once in every dsh process that loads the plugin, `dsh plugin add` included, so take
     * exclusive resources at the first call. The tools appear together when it returns DSH_OK, or
     * not at all. On another status the plugin is unloaded, and its last DSH_LOG_ERROR message is
     * the reason shown. */
    dsh_status (*apply)(const dsh_host *host, dsh_str context);
} dsh_plugin;

#if defined(__GNUC__)
#define DSH_EXPORT __attribute__((visibility("default")))
#else
#define DSH_EXPORT
#endif

/* [entry] The one function that a plugin exports. What it returns must never be freed. */
DSH_EXPORT const dsh_plugin *dsh_plugin_entry(void);

static inline dsh_str dsh_str_from(const char *ptr, size_t len) {
    dsh_str text;
    text.ptr = ptr;
    text.len = len;
    return text;
}

/* A dsh_str from a C string, which may be NULL. */
static inline dsh_str dsh_cstr(const char *text) {
    return dsh_str_from(text, text ? strlen(text) : 0);
}

/* A dsh_str from a string literal. It does not compile for a pointer. */
#define DSH_STR(literal) dsh_str_from("" literal "", sizeof(literal) - 1)

/* Whether this host has `field`. Ask before using one that was appended after version 1. */
#define DSH_HAS(host, field) \
    ((host)->size >= offsetof(dsh_host, field) + sizeof((host)->field) && (host)->field != 0)

#ifdef __cplusplus
}
#endif

#endif /* DSH_H */
