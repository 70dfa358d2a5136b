// The requests that a turn has sent to the model, exactly as they went.

import { get, requestText, route } from "../api.js";
import { parse } from "../json.js";
import { fill, h } from "../parts/dom.js";
import { valueBlock } from "../parts/outcome.js";
import { copyButton, fold } from "../parts/pieces.js";
import { count, t } from "../words/index.js";

/** @param {string} session @param {Sent} sent @param {number} index */
function requestFold(session, { id, api, bytes }, index) {
  return fold("aside", [t.requestOf(index + 1, api, count(bytes))], () => {
    const [url, body] = [route("sessions", session, "requests", String(id)), h("div", "slot")];
    requestText(url).then((text) => {
      const save = h("a", { href: url, download: `request-${id}.json` }, t.download);
      const actions = h("div", "actions", copyButton(t.copy, () => text, "quiet"), save);
      fill(body, actions, valueBlock(parse(text)));
    });
    return [body];
  });
}

/** @param {string} session @param {number} first @param {number} last The turn's entries. */
export function requests(session, first, last) {
  return fold("aside requests", [t.requests], () => {
    const list = h("div", "slot", h("p", "help", t.loading));
    get("sessions", session, "requests").then((/** @type {Sent[]} */ all) => {
      const own = all.filter(({ after }) => after > first && after <= last);
      const none = own.length === 0 && h("p", "help", t.requestsGone);
      fill(list, ...own.map((sent, index) => requestFold(session, sent, index)), none);
    });
    return [list];
  });
}
