import { restoreDrafts } from "./drafts.js";
import { fetchPage, patch } from "./patch.js";

// Keeps the parts marked data-live up to date, and says so when it cannot.
const EVERY = 2500;
const part = (id) => document.getElementById(id);
const isLive = Boolean(part("page").querySelector("[data-live]")) && !("posted" in part("page").dataset);
const title = document.title.replace(/^\(\d+\) /, "");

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
  const { response, fresh } = await fetchPage(address);
  if (response.redirected) return "signed-out";
  if (!response.ok) return response.status === 404 && part("gone") ? "gone" : "offline";
  for (const old of document.querySelectorAll("[data-live]")) {
    const other = fresh.getElementById(old.id);
    if (other) patch(old, other);
  }
  restoreDrafts();
}

(function again() {
  setTimeout(() => refresh().catch(() => "offline").then(warn).then(again), EVERY);
})();
