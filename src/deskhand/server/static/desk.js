import { hasDraft, restoreDrafts } from "./drafts.js";

// Keeps the parts marked data-live up to date, and says so when it cannot.
const EVERY = 2500;
const PATIENCE = 10_000;
const part = (id) => document.getElementById(id);
const isLive = Boolean(part("page").querySelector("[data-live]")) && !("posted" in part("page").dataset);
const title = document.title.replace(/^\(\d+\) /, "");

// Changes only what differs, so that the focus, an open menu and typed text stay as they are.
function patch(old, fresh) {
  if (old.isEqualNode(fresh) || old.dataset?.fixed !== undefined) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(fresh);
  if (old.matches("select:focus")) return;
  if (old.matches("select, input")) return old.replaceWith(fresh);
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  const identity = (node) => `${node.nodeName} ${node.id ?? ""} ${node.getAttribute?.("name") ?? ""}`;
  const left = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const at = left.findIndex((one) => identity(one) === identity(child) && (child.id || one === left[0]));
    if (at < 0) {
      old.insertBefore(child, left[0] ?? null);
    } else {
      left.splice(0, at).forEach(drop);
      patch(left.shift(), child);
    }
  }
  left.forEach(drop);
}

function drop(node) {
  if (!hasDraft(node)) node.remove();
}

function warn(reason) {
  for (const id of ["offline", "signed-out", "gone"]) part(id)?.toggleAttribute("hidden", id !== reason);
  document.body.classList.toggle("stale", Boolean(reason));
  part("signed-out").querySelector("a").search = new URLSearchParams({ then: location.pathname + location.search });
  const count = reason && reason !== "gone" ? "!" : part("waiting").textContent.trim();
  document.title = count ? `(${count}) ${title}` : title;
}

// Returns why the page is out of date, if it is.
async function refresh() {
  const address = isLive && !document.hidden ? location.href : "/desk/pulse";
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  if (response.redirected) return "signed-out";
  if (!response.ok) return response.status === 404 && part("gone") ? "gone" : "offline";
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const old of document.querySelectorAll("[data-live]")) {
    const other = fresh.getElementById(old.id);
    if (other) patch(old, other);
  }
  restoreDrafts();
}

(function again() {
  setTimeout(() => refresh().catch(() => "offline").then(warn).then(again), EVERY);
})();
