// The arrow keys move to the nearest booking or free place in their direction.
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

// How far apart two stretches of one axis are, or 0 where they overlap.
const apart = (low, high, otherLow, otherHigh) => Math.max(otherLow - high + 1, low - otherHigh + 1, 0);

function distance(from, to, [x, y]) {
  const ahead = x ? (x > 0 ? to.left - from.right : from.left - to.right) : y > 0 ? to.top - from.bottom : from.top - to.bottom;
  const aside = x ? apart(from.top, from.bottom, to.top, to.bottom) : apart(from.left, from.right, to.left, to.right);
  return ahead < -2 ? Infinity : ahead + (x ? 3 : 1000) * aside;
}

document.getElementById("calendar").addEventListener("keydown", (event) => {
  const [direction, region] = [DIRECTIONS[event.key], event.target.closest("[role=region]")];
  if (!direction || !region || event.altKey || event.ctrlKey || event.metaKey) return;
  const places = [...region.querySelectorAll("a.entry, a.vacant, a.tally")].filter((one) => one.offsetParent);
  let next = places[0];
  if (places.includes(event.target)) {
    const from = event.target.getBoundingClientRect();
    const [nearest] = places.map((one) => [distance(from, one.getBoundingClientRect(), direction), one]).sort((a, b) => a[0] - b[0]);
    next = nearest[0] < Infinity ? nearest[1] : null;
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
});
