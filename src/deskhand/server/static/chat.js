// The chat box. All text goes in through textContent, so none of it is ever read as markup.
const part = (id) => document.getElementById(id);
const { address: given, seed, name, staff } = part("chat").dataset;
const KEPT = `deskhand:${name}`;
const TRIES = 4;
const POLL = 2000;

let visitor = given ? null : remembered();
let seen = 0; // The number of the last stored turn that has been read.
let edition = null; // Of the conversation whose turns those were. An erased one begins again from 1.
let handedOff = false;
let sending = false;
const unsent = [];

// A browser may refuse storage to a framed page. The conversation then lasts as long as the page does.
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEPT));
  } catch {
    return null;
  }
}

function remember(value) {
  visitor = value;
  try {
    localStorage.setItem(KEPT, JSON.stringify(value));
  } catch {}
}

function call(path, body) {
  const headers = { "Content-Type": "application/json", ...(visitor && { Authorization: `Bearer ${visitor.token}` }) };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  return fetch((given || `/api/conversations/${visitor.id}`) + path, { headers, ...options });
}

function scrollDown() {
  part("scroll").scrollTop = part("scroll").scrollHeight;
}

function bubble(kind, text) {
  const line = Object.assign(document.createElement("p"), { className: `bubble ${kind}`, textContent: text, dir: "auto" });
  if (kind === "staff") line.prepend(Object.assign(document.createElement("small"), { textContent: staff }));
  part("lines").append(line);
  scrollDown();
  return line;
}

function offer(answer) {
  const buttons = (answer.choices ?? []).map((choice) =>
    Object.assign(document.createElement("button"), { type: "button", textContent: choice, onclick: () => send(choice) }));
  part("choices").replaceChildren(...buttons);
  scrollDown();
  document.dispatchEvent(new CustomEvent("answer", { detail: { answer, call } }));
}

// Shows the stored turns: all of them when the page opens, and later only what staff have written.
async function catchUp(all) {
  const response = await call(`/messages?after=${seen}`);
  if (all && !given && [401, 403].includes(response.status)) return remember(null);
  if (!response.ok) return;
  const { turns, handoff, edition: stored } = await response.json();
  const isAnother = seen > 0 && stored !== edition;
  edition = stored;
  if (isAnother) {
    seen = 0;
    part("waiting").hidden = true;
    return catchUp(all);
  }
  for (const turn of turns.filter((one) => one.number > seen)) {
    const isCustomers = turn.kind === "customer";
    if (isCustomers && all) bubble("customer", turn.text);
    if (turn.answer.reply && (all || !isCustomers)) bubble(turn.kind === "staff" ? "staff" : "helpdesk", turn.answer.reply);
    seen = turn.number;
  }
  handedOff = handoff;
  const last = turns.at(-1);
  if (last) part("waiting").hidden = !handoff || last.kind === "staff";
  if (last && all) offer(last.answer);
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const blocks = (rest + piece.value).split("\n\n");
    rest = blocks.pop();
    for (const [event, data] of blocks.map((block) => block.split("\n"))) {
      yield [event.slice("event: ".length), JSON.parse(data.slice("data: ".length))];
    }
  }
}

async function deliver(message) {
  if (!given && !visitor) {
    const begun = await fetch("/api/conversations", { method: "POST" });
    if (!begun.ok) return false;
    remember(await begun.json());
  }
  const response = await call("/messages/stream", { text: message.text, message_id: message.id });
  let text = "";
  for await (const [event, data] of response.ok ? events(response) : []) {
    text = event === "answer" ? data.reply : text + (data.text ?? "");
    if (text) (message.reply ??= bubble("helpdesk", "")).textContent = text;
    if (event === "answer") {
      handedOff ||= data.handoff;
      part("waiting").hidden = !data.handoff;
      offer(unsent.length > 1 ? { ...data, choices: [] } : data);
      return true;
    }
  }
  return false;
}

// A message keeps its id, so to send it again can never act twice.
async function flush() {
  if (sending) return;
  sending = true;
  part("failed").hidden = true;
  await opened;
  for (let tries = 0; unsent.length && tries < TRIES; ) {
    part("typing").hidden = handedOff;
    scrollDown();
    if (await deliver(unsent[0]).catch(() => false)) {
      unsent.shift();
      tries = 0;
    } else if (++tries < TRIES) {
      await new Promise((resume) => setTimeout(resume, 500 * 2 ** tries));
    }
  }
  part("typing").hidden = true;
  part("failed").hidden = !unsent.length;
  sending = false;
  scrollDown();
}

async function send(text) {
  if (part("choices").contains(document.activeElement) && matchMedia("(pointer: fine)").matches) part("text").focus();
  await opened;
  part("choices").replaceChildren();
  bubble("customer", text);
  unsent.push({ text, id: crypto.getRandomValues(new Uint32Array(3)).join("-") });
  flush();
}

const opened = (given || visitor ? catchUp(true).catch(() => {}) : Promise.resolve()).then(() => {
  if (!seen) part("text").value ||= seed;
});
setInterval(() => handedOff && !sending && catchUp(false).catch(() => {}), POLL);

part("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = part("text").value.trim();
  part("text").value = "";
  if (text) send(text);
};
part("retry").onclick = flush;
part("restart")?.addEventListener("click", () => {
  remember(null);
  location.reload();
});
addEventListener("keydown", (event) => event.key === "Escape" && parent.postMessage("deskhand:close", "*"));
