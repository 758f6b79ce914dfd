import { hasDraft } from "./drafts.js";

// Changes only what differs, so that the focus, an open menu and typed text stay as they are.
export function patch(old, fresh) {
  if (old.isEqualNode(fresh) || old.dataset?.fixed !== undefined) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(fresh);
  if (old.matches("select:focus")) return;
  if (old.matches("select")) return old.replaceWith(fresh);
  if (old.matches("input:focus:not([type=radio])")) return;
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

export async function fetchPage(address, options) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000), ...options });
  return { response, fresh: new DOMParser().parseFromString(await response.text(), "text/html") };
}
