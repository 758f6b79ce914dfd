// The customer's bookings, from this conversation and from the earlier ones of this browser.
import { element, fill, fresh, part } from "./elements.js";
import { known } from "./memory.js";
import { call, Ended, read } from "./requests.js";

const words = JSON.parse(part("chat").dataset.words);

export class Cards {
  #held = new Map(); // By conversation.
  #loads = 0;

  // `onAsk` gets a card's conversation, and the message that changes or cancels it.
  constructor(onAsk) {
    this.onAsk = onAsk;
  }

  async load(own) {
    const load = ++this.#loads;
    const visitors = [...known.read().filter((one) => one.id !== own?.id), ...(own ? [own] : [])];
    const results = await Promise.allSettled(visitors.map((visitor) => read(visitor, "/bookings")));
    if (load !== this.#loads) return;
    const held = new Map();
    let failed = false;
    results.forEach(({ value: cards = [], reason }, at) => {
      const visitor = visitors[at];
      const isUnknown = reason && !(reason instanceof Ended);
      failed ||= isUnknown;
      held.set(visitor.id, isUnknown ? this.#held.get(visitor.id) ?? [] : cards.map((card) => ({ ...card, visitor })));
      if (!isUnknown) cards.some((card) => !card.is_over) ? known.add(visitor) : known.remove(visitor);
    });
    this.#held = held;
    this.#list(own, failed && known.read().length > 0);
  }

  // Items for `fill`.
  named(visitor, reference) {
    return (this.#held.get(visitor?.id) ?? []).filter((card) => card.reference === reference).map(this.#item);
  }

  #list(own, failed) {
    // Two conversations know one booking if the later has looked it up.
    const all = [...this.#held.values()].flat().filter((card) => !card.is_over);
    const cards = [...new Map(all.map((card) => [card.reference + card.summary, card])).values()];
    fill(part("cards"), cards.reverse().map(this.#item));
    part("count").textContent = cards.filter((card) => card.status !== "cancelled").length || "";
    part("bookings").hidden = !cards.length && !failed;
    part("cards-failed").hidden = !failed;
    part("forget").hidden = known.read().every((one) => one.id === own?.id);
  }

  #item = (card) => [JSON.stringify(card), () => fresh(this.#draw(card))];

  #draw(card) {
    const button = (word, onclick) =>
      element("button", { type: "button", ariaLabel: `${words[word]}, ${card.reference}`, onclick }, words[word]);
    const isOpen = card.status !== "cancelled" && !card.is_over;
    return element("article", { className: `booking ${card.status}`, ariaLabel: `${words.reference} ${card.reference}` },
      card.start && leaf(card.start),
      element("div", { className: "about" },
        element("small", {}, element("b", {}, words[card.status]), ` · ${words.reference} `, element("code", {}, card.reference)),
        element("p", { dir: "auto" }, card.summary)),
      isOpen && element("div", { className: "actions" },
        card.start && button("calendar", () => save(card)),
        button("change", () => this.onAsk(card.visitor, card.to_change)),
        button("cancel", () => this.onAsk(card.visitor, card.to_cancel))));
  }
}

// The day at the business, wherever the customer is.
function leaf(start) {
  const day = new Date(start.slice(0, 10));
  const month = day.toLocaleDateString(part("chat").lang, { month: "short", timeZone: "UTC" });
  return element("div", { className: "leaf", ariaHidden: "true" }, element("span", {}, month), String(day.getUTCDate()));
}

// A link could not send the token, except in an address that would then be kept in logs and histories.
async function save({ visitor, reference }) {
  try {
    const file = await (await call(visitor, `/calendar?${new URLSearchParams({ reference })}`)).blob();
    element("a", { href: URL.createObjectURL(file), download: `${reference}.ics` }).click();
  } catch {
    Object.assign(part("bookings"), { hidden: false, open: true });
    part("cards-failed").hidden = false;
  }
}
