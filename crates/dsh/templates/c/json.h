/* Just enough JSON to pick out an argument. It trusts its input, which the host has validated.
 * To decode strings or build larger results, use a JSON library. */
#ifndef JSON_H
#define JSON_H

#include "dsh.h"

/* JSON as a string literal, without the backslashes. */
#define JSON(...) #__VA_ARGS__

/* The end of the key or value that starts at `at`: the comma, colon or bracket that follows it. */
static inline const char *json_skip(const char *at, const char *end) {
    bool in_string = false;
    for (int depth = 0; at < end; at++) {
        if (in_string && *at == '\\') at++;
        else if (*at == '"') in_string = !in_string;
        else if (in_string) continue;
        else if (depth == 0 && strchr(",:]}", *at)) return at;
        else if (strchr("[{", *at)) depth++;
        else if (strchr("]}", *at)) depth--;
    }
    return end;
}

static inline dsh_str json_trim(const char *start, const char *end) {
    while (start < end && strchr(" \t\r\n", *start)) start++;
    while (start < end && strchr(" \t\r\n", end[-1])) end--;
    return dsh_str_from(start, (size_t)(end - start));
}

/* What is between a string's quotes. It is still escaped, so it can go into another JSON string. */
static inline dsh_str json_escaped_text(dsh_str string) {
    return string.len < 2 ? DSH_STR("") : dsh_str_from(string.ptr + 1, string.len - 2);
}

/* The JSON text of one of an object's own fields. It is empty if there is no such field. */
static inline dsh_str json_field(dsh_str object, const char *key) {
    const char *end = object.ptr + object.len;
    for (const char *at = json_trim(object.ptr, end).ptr; at < end && *at != '}';) {
        const char *colon = json_skip(at + 1, end);
        if (colon == end || *colon != ':') break;
        dsh_str name = json_escaped_text(json_trim(at + 1, colon));
        at = json_skip(colon + 1, end);
        if (name.len == strlen(key) && memcmp(name.ptr, key, name.len) == 0) {
            return json_trim(colon + 1, at);
        }
    }
    return DSH_STR("");
}

#endif
