// The chat's calls to the server. None waits for ever.
const { address } = document.getElementById("chat").dataset;
const CONVERSATIONS = new URL("../api/conversations", import.meta.url);
const PATIENCE = 15_000;

// The server no longer takes the conversation's token, as when its store has been replaced.
export class Ended extends Error {}

async function ask(url, visitor, options) {
  const headers = { "Content-Type": "application/json", ...(visitor && { Authorization: `Bearer ${visitor.token}` }) };
  const response = await fetch(url, { ...options, headers, signal: AbortSignal.timeout(PATIENCE) });
  if (response.ok) return response;
  // A proxy's own refusal says nothing of the token, which is the only way back to a booking.
  const isOurs = await response.json().then((body) => body.error?.code === response.status, () => false);
  throw visitor && isOurs && [401, 403].includes(response.status) ? new Ended() : new Error(`HTTP ${response.status}`);
}

export const begin = async () => (await ask(CONVERSATIONS, null, { method: "POST" })).json();

// A study's page has an address of its own, and no visitor.
export const call = (visitor, path, options) => ask((address || `${CONVERSATIONS}/${visitor.id}`) + path, visitor, options);

export const read = async (visitor, path) => (await call(visitor, path)).json();

// Gives the answer, and before that each piece of the reply to `onText`.
export async function post(visitor, message, onText) {
  const response = await call(visitor, "/messages/stream", { method: "POST", body: JSON.stringify(message) });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const blocks = (rest + piece.value).split("\n\n");
    rest = blocks.pop();
    for (const [event, line] of blocks.map((block) => block.split("\n"))) {
      const data = JSON.parse(line.slice("data: ".length));
      if (event === "event: answer") return data;
      if (event === "event: text") onText(data.text);
    }
  }
  throw new Error("The answer was cut short.");
}
