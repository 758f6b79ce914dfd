// Lists the conversations that the address asks for: #in=3,7 those in both groups, #at=12 one, and #q= a search.
const part = (id) => document.getElementById(id);
const names = JSON.parse(part("filter").dataset.names);
const selects = [...part("filter").querySelectorAll("select")];
const PAGE = 100;
const TYPING = 200;
const PREFIXES = { topic: "Topic: ", agent: "Agent: ", tag: "Tag: " };
// These scripts put no space between words.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{N}]`;

let count = 0;
const batches = [...document.querySelectorAll("script[data-groups]")].map((script) => {
  const entries = script.dataset.groups.split(",").map((groups, at) => ({ at, place: count++, groups: ` ${groups} ` }));
  return { script, entries };
});
let found = [];
let latest = 0; // A later request stops an earlier one.

// Gives each conversation's text to search, and its row. The rows were escaped when the page was written.
async function unpack({ script }) {
  const binary = atob(script.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function asked() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const groups = (parts.get("in") ?? "").split(",").filter((number) => Object.hasOwn(names, number));
  const isList = ["in", "at", "q"].some((name) => parts.has(name));
  return { groups, words: parts.get("q") ?? "", place: parts.has("at") ? Number(parts.get("at")) : null, isList };
}

// One for each word, or for each phrase in quotes. "T-10" finds neither T-100 nor AT-10.
function patterns(words) {
  const isLetter = (character) => new RegExp(LETTER, "u").test(character);
  return [...words.matchAll(/["“]([^"”]+)["”]|\S+/g)].map(([word, phrase]) => {
    const letters = [...(phrase?.trim() || word)];
    const literal = letters.join("").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+").replace(/['’]/g, "['’]");
    return new RegExp(`${isLetter(letters[0]) ? `(?<!${LETTER})` : ""}${literal}${isLetter(letters.at(-1)) ? `(?!${LETTER})` : ""}`, "iu");
  });
}

async function list() {
  const [request, { groups, words, place }] = [++latest, asked()];
  const [wanted, matches] = [patterns(words), []];
  showChoice(groups, words, place);
  part("list").ariaBusy = "true";
  for (const batch of batches) {
    let entries = batch.entries.filter((entry) =>
      (place ?? entry.place) === entry.place && groups.every((number) => entry.groups.includes(` ${number} `)));
    if (wanted.length && entries.length) {
      part("shown").value = "Searching…";
      const content = await unpack(batch);
      if (request !== latest) return;
      entries = entries.filter(({ at }) => wanted.every((pattern) => pattern.test(content[at][0])));
    }
    matches.push(...entries.map((entry) => ({ batch, ...entry })));
  }
  found = matches;
  await showMore(0);
}

async function showMore(from) {
  const [request, rows, contents] = [latest, [], new Map()];
  for (const { batch, at } of found.slice(from, from + PAGE)) {
    if (!contents.has(batch)) contents.set(batch, await unpack(batch));
    rows.push(contents.get(batch)[at][1]);
  }
  if (request !== latest || (from && from !== part("list").children.length)) return;
  if (!from) part("list").replaceChildren();
  part("list").insertAdjacentHTML("beforeend", rows.join(""));
  if (found.length === 1) part("list").firstElementChild.open = true;
  if (from) part("list").children[from].firstElementChild.focus();
  const [shown, all] = [from + rows.length, found.length];
  part("shown").value = `${shown < all ? `${shown.toLocaleString("en")} of ` : ""}${all.toLocaleString("en")} conversation${all === 1 ? "" : "s"}`;
  part("more").hidden = shown === all;
  part("list").ariaBusy = "false";
}

function showChoice(groups, words, place) {
  if (part("words").value.trim() !== words) part("words").value = words;
  for (const select of selects) select.value = groups.find((number) => names[number][0] === select.dataset.family) ?? "";
  const chip = (text, left) => Object.assign(document.createElement("button"), {
    type: "button", textContent: text, ariaLabel: `Remove the filter ${text}`, onclick: () => (choose(left), heading().focus()),
  });
  const chips = groups.map((number) =>
    chip((PREFIXES[names[number][0]] ?? "") + names[number][1], groups.filter((other) => other !== number)));
  part("chosen").replaceChildren(...chips, ...(place === null ? [] : [chip("One conversation", groups)]));
}

// The address is replaced, so that Back returns to the link that led here.
function choose(groups) {
  const words = part("words").value.trim();
  history.replaceState(null, "", `#${new URLSearchParams({ in: groups, ...(words && { q: words }) })}`);
  list();
}

const heading = () => part("conversations").querySelector("h2");

function arrive() {
  list();
  if (!asked().isList) return;
  heading().scrollIntoView();
  heading().focus();
}

let typing;
part("words").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => choose(asked().groups), TYPING);
};
for (const select of selects) {
  select.onchange = () =>
    choose([...asked().groups.filter((number) => names[number][0] !== select.dataset.family), select.value].filter(Boolean));
}
part("filter").onsubmit = (event) => event.preventDefault();
part("more").onclick = () => showMore(part("list").children.length);
addEventListener("hashchange", arrive);
// A link to the address that is already there changes nothing, so no event tells of it.
addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && arrive());
part("filter").hidden = false;
arrive();
