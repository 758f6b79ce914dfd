// The developer's view: how the last message was read.
import { element, part } from "./elements.js";
import { read } from "./requests.js";

function list(id, pairs, none = "None") {
  const cells = pairs.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, String(value))]);
  part(id).replaceChildren(...(cells.length ? cells : [element("dt", { className: "none" }, none), element("dd", {})]));
}

const flat = (domains, show) =>
  Object.entries(domains).flatMap(([domain, slots]) =>
    Object.entries(slots).map(([slot, value]) => [`${domain}.${slot}`, show(value)]));

const isGiven = (value) => value !== null && value !== "" && (typeof value !== "object" || Object.keys(value).length > 0);

function written(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return Array.isArray(value) ? `[${value.map(written).join(", ")}]` : `(${named(value).join(", ")})`;
}

const named = (fields) => Object.entries(fields).filter(([, value]) => isGiven(value)).map(([name, value]) => `${name}: ${written(value)}`);

let shown;

document.addEventListener("turn", async ({ detail: { turn, visitor } }) => {
  const { answer } = (shown = turn);
  const booking = answer.booking && `${answer.booking.reference}, ${answer.booking.status}`;
  const { mode, domain, matches, awaiting, error } = answer;
  const facts = { mode, domain, matches, awaiting, "model calls": answer.llm_calls, booking, error };
  list("turn", Object.entries(facts).filter(([, value]) => value != null));
  list("state", [...flat(answer.state, String), ...flat(answer.excluded, (values) => `not ${values.join(", ")}`)]);
  list("steps", Object.entries({ ...answer.steps, total: answer.ms }).map(([step, ms]) => [step.replace("_", " "), `${ms} ms`]));

  const paths = [`/turns/${turn.number}/reading`, "/matches"];
  const [reading, rows] = await Promise.all(paths.map((path) => read(visitor, path).catch(() => null)));
  if (shown !== turn) return;
  const { commands = [], refused = [], confidence = null } = reading ?? {};
  part("confidence").textContent = confidence === null ? "No confidence is given" : `Confidence ${(100 * confidence).toFixed(1)}%`;
  list("commands", commands.map(({ command, ...fields }) => [command, named(fields).join("\n")]), reading ? "None" : "Not available");
  list("refused", refused.map(({ said, reason }) => [`“${said}”`, reason]), reading ? "Nothing" : "Not available");
  const cells = (rows ?? []).map(Object.values).map(([label, ...others]) => [label, others.filter(Boolean).slice(0, 4).join(" · ")]);
  list("matches", cells, rows ? "None" : "Not available");
});
