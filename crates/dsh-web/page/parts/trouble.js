// How an error is shown: in the page's own words by its code, above the host's words for it.

import { Refusal } from "../api.js";
import { language, t } from "../words/index.js";
import { address, fill, h, reveal } from "./dom.js";
import { block, fold } from "./pieces.js";

/** The errors that the model's page can mend. */
const OF_MODEL = ["NO_MODEL", "NO_KEY", "KEY_REFUSED", "NO_SUCH_MODEL", "MODEL_UNREACHABLE"];

/** The host's hints are written for a terminal. @param {string} hint */
const namesCommand = (hint) => /`(dsh |--)|where dsh runs/.test(hint);

/** @param {Trouble} trouble */
function wordsFor({ code, details }) {
  if (details?.guard) return [t.refusedBy(details.guard), t.refusedByHelp];
  const known = Object.entries(t.troubles).find(([name]) => name === code)?.[1];
  // In English the host's own words say more than "something is wrong" would.
  return known ?? (language === "en" ? [] : [t.somethingWrong]);
}

/** @param {Trouble} trouble */
function wayOut({ code, details }) {
  if (details?.guard) return h("a", { href: address("plugins", details.guard) }, details.guard);
  return OF_MODEL.includes(code ?? "") && h("a", { href: address("model") }, t.setUpModel);
}

/** @param {Trouble} trouble @param {"bad" | "warn"} tone */
export function troubleBox(trouble, tone = "bad") {
  const { message, hint } = trouble;
  const [title, advice] = tone === "bad" ? wordsFor(trouble) : [];
  const detail = message && Object.assign(block("", message), { lang: "en" });
  const said = hint && h("p", { lang: "en" }, hint);
  const link = !location.hash.startsWith(address("model")) && wayOut(trouble);
  return h(
    "div",
    { className: `trouble ${tone}`, role: tone === "bad" ? "alert" : null },
    title && h("b", "", title),
    detail,
    (advice || link) && h("p", "", advice, link && " ", link),
    said && (namesCommand(hint) ? fold("aside", [t.inTerminal], () => [said]) : said),
  );
}

/** A place beside a control, for the refusal of what that last asked for. */
export function troubleSlot() {
  const element = h("div", "slot");

  /** @param {Trouble} [trouble] */
  function show(trouble) {
    fill(element, trouble && troubleBox(trouble));
    if (trouble) reveal(element);
  }

  return {
    element,
    show,
    /** @param {() => Promise<unknown>} work @param {(refusal: Refusal) => void} onRefusal */
    async attempt(work, onRefusal = show) {
      show();
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        onRefusal(error);
      }
    },
  };
}
