// The chat box. It shows the stored turns, and after them the messages that have no answer yet.
import { Cards } from "./cards.js";
import { element, fill, fresh, part } from "./elements.js";
import { current, draft, known, outbox } from "./memory.js";
import { begin, Ended, post, read } from "./requests.js";

const { address, seed } = part("chat").dataset;
const words = JSON.parse(part("chat").dataset.words);
const TRIES = 3;
const POLL = 2000;
const CLOCK = /\d\d:\d\d$/;
const SLOW = 8000;

const cards = new Cards(askAbout);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const isTouched = matchMedia("(pointer: coarse)").matches;

let visitor = current.read();
let left = null; // The conversation that the customer was in, before a booking's card took them to its own.
let hasKeyboard = !isTouched; // A tablet may have one too.
let turns = [];
let unsent = outbox.read();
let sending = false;
let changes = 0; // A history that was asked for before the latest change is out of date.

function draw() {
  const last = turns.at(-1);
  const bubble = (key, kind, text) => [`${key} ${kind} ${text}`, () =>
    element("p", { className: `bubble ${kind}`, dir: "auto" }, kind === "staff" && element("small", {}, words.staff), text)];
  const said = (key, text, reply, kind) =>
    [text && bubble(key, "customer", text), reply && bubble(key, kind === "staff" ? kind : "helpdesk", reply)].filter(Boolean);
  const booked = ({ answer }) => (answer.bookings ?? [answer.booking]).filter(Boolean).map((one) => one.reference);
  const latest = new Map(turns.flatMap((turn) => booked(turn).map((reference) => [reference, turn])));
  fill(part("lines"), [
    ...said("welcome", "", words.welcome),
    ...turns.flatMap((turn) => [
      ...said(turn.message_id ?? turn.turn_id, turn.text, turn.answer.reply, turn.kind),
      ...[...latest].flatMap(([reference, told]) => (told === turn ? cards.named(visitor, reference) : [])),
    ]),
    ...unsent.flatMap((message) => said(message.id, message.text, message.reply)),
  ]);
  const choices = unsent.length ? [] : last?.answer.choices ?? [];
  // Free times on one day, which the reply has named, need show only the time.
  const days = new Set(choices.map((text) => text.replace(CLOCK, "")));
  const isOneDay = choices.length > 1 && days.size === 1;
  fill(part("choices"), choices.map((text) => [last.turn_id + text, () => choice(text, (isOneDay && text.match(CLOCK)?.[0]) || text)]));
  part("typing").hidden = !sending || Boolean(last?.answer.handoff);
  part("waiting").hidden = !last?.answer.handoff || last.kind === "staff";
  part("failed").hidden = sending || !unsent.length;
  part("scroll").scrollTop = part("scroll").scrollHeight;
}

function choice(text, shown) {
  return fresh(element("button", { type: "button", ariaLabel: text, onclick: () => send(text) }, shown));
}

// Returns whether the turns follow on from those that were there.
function adopt(told, edition) {
  if (turns.length && !turns[0].turn_id.startsWith(`${edition}-`)) {
    turns = [];
    part("ended").hidden = false;
  }
  const follows = !told.length || told[0].number === (turns.at(-1)?.number ?? 0) + 1;
  turns = [...new Map([...turns, ...told].map((turn) => [turn.number, turn])).values()].sort((a, b) => a.number - b.number);
  unsent.filter((message) => told.some((turn) => turn.message_id === message.id)).forEach(settle);
  part("unloaded").hidden = true;
  if (told.length) document.dispatchEvent(new CustomEvent("turn", { detail: { turn: turns.at(-1), visitor } }));
  return follows;
}

function settle(message) {
  outbox.remove(message);
  unsent = unsent.filter((other) => other !== message);
}

async function refresh(after = 0) {
  if (!address && !visitor) return;
  const [change, before] = [++changes, turns.at(-1)?.turn_id];
  try {
    const told = await read(visitor, `/messages?after=${after}`);
    if (change !== changes) return;
    if (!adopt(told.turns, told.edition) && after) return refresh();
    if (after && before === turns.at(-1)?.turn_id) return; // The customer may have scrolled up to read.
  } catch (error) {
    if (change !== changes) return;
    if (error instanceof Ended) end();
    else part("unloaded").hidden = false;
  }
  draw();
}

async function watchForStaff() {
  if (turns.at(-1)?.answer.handoff && !sending) await refresh(turns.at(-1).number);
  setTimeout(watchForStaff, POLL);
}

async function loadCards() {
  if (address) return;
  await cards.load(visitor);
  draw();
}

function turnTo(other) {
  current.write((visitor = other));
  turns = [];
  changes++;
  part("unloaded").hidden = part("ended").hidden = part("switched").hidden = true;
}

function end() {
  turnTo(null);
  part("ended").hidden = false;
}

// Its last message may have booked something, although no answer came.
function leaveFor(other) {
  if (visitor) known.add(visitor);
  unsent.forEach(settle);
  turnTo(other);
}

async function askAbout(owner, text) {
  part("bookings").open = false;
  if (owner.id !== visitor?.id) {
    left = turns.length ? visitor : null;
    leaveFor(owner);
    part("switched").hidden = false;
    part("return").hidden = !left;
    await refresh();
  }
  send(text);
}

// A message keeps its id, so to send it again never acts twice. It also keeps the turn that it answered, so however
// late a yes arrives, it agrees to no other summary.
async function deliver(message) {
  if (!address && !visitor) current.write((visitor = await begin()));
  const { id: message_id, text, in_reply_to } = message;
  let reply = "";
  const answer = await post(visitor, { message_id, text, in_reply_to }, (piece) => {
    message.reply = reply += piece;
    draw();
  });
  if (!unsent.includes(message)) return;
  changes++;
  const { number, turn_id } = answer;
  const follows = adopt([{ number, turn_id, message_id, kind: "customer", text, answer }], turn_id.split("-")[0]);
  if (!follows) refresh();
  if (!follows || answer.booking) loadCards();
}

async function getsThrough(message) {
  for (let tries = 1; unsent.includes(message); tries++) {
    try {
      await deliver(message);
    } catch (error) {
      if (error instanceof Ended && unsent.includes(message)) end();
      if (tries === TRIES) return false;
      await pause(500 * tries);
    }
  }
  return true;
}

async function flush() {
  if (sending) return;
  sending = true;
  for (let isWell = true; isWell && unsent.length; ) {
    const slow = setTimeout(() => ((part("slow").hidden = false), draw()), SLOW);
    draw();
    isWell = await getsThrough(unsent[0]);
    clearTimeout(slow);
    part("slow").hidden = true;
  }
  sending = false;
  draw();
}

// The button that had the focus is about to go. After a touch, the text box would bring up a phone's keyboard.
function keepFocus() {
  if (document.activeElement !== part("text")) part(hasKeyboard ? "text" : "scroll").focus();
}

function send(text) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const message = { id, text, in_reply_to: turns.at(-1)?.turn_id ?? "" };
  keepFocus();
  fresh(part("lines"));
  part("bookings").open = false;
  outbox.add(message);
  unsent = [...unsent, message];
  draw();
  flush();
}

function type(text) {
  draft.write((part("text").value = text));
}

part("text").oninput = () => draft.write(part("text").value);
part("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = part("text").value.trim();
  type("");
  part("text").focus();
  if (text) send(text);
};
part("retry").onclick = () => (keepFocus(), flush());
part("reload").onclick = () => (keepFocus(), refresh(), loadCards());
part("reload-cards").onclick = () => (keepFocus(), loadCards());
part("edit").onclick = () => {
  type([...unsent.map((message) => message.text), part("text").value].join(" ").trim());
  unsent.forEach(settle);
  part("text").focus();
  draw();
};
part("return").onclick = () => {
  leaveFor(left);
  keepFocus();
  refresh();
  loadCards();
};
part("forget").onclick = () => {
  known.write([]);
  keepFocus();
  loadCards();
};
part("restart")?.addEventListener("click", () => {
  leaveFor(null);
  keepFocus();
  part("bookings").open = true;
  draw();
  loadCards();
});
addEventListener("keydown", () => (hasKeyboard = true), true);
addEventListener("pointerdown", () => (hasKeyboard = !isTouched), true);
addEventListener("online", () => part("unloaded").hidden || (refresh(), loadCards()));
addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && parent.postMessage("deskhand:close", "*"));
addEventListener("message", (event) => event.source === parent && event.data === "deskhand:open" && keepFocus());

part("text").value ||= draft.read();
part("bookings").open = !visitor;
if (parent === window && !isTouched) keepFocus();
draw();
loadCards();
refresh().then(() => turns.length || unsent.length || (part("text").value ||= seed));
watchForStaff();
