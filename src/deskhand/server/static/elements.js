// All text goes in as text nodes, so none of it is ever read as markup.
export const part = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const SECOND_TAP = 600;
const timers = new WeakMap();

// Buttons that have just appeared or moved take no tap yet: it was meant for the one that was there before.
export function fresh(node) {
  node.classList.add("fresh");
  clearTimeout(timers.get(node));
  timers.set(node, setTimeout(() => node.classList.remove("fresh"), SECOND_TAP));
  return node;
}

const keys = new WeakMap();

// Makes `parent` hold these [key, make] items. One that it has already is left alone, so it keeps the focus, and a
// screen reader does not read it again.
export function fill(parent, items) {
  const had = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const wanted = items.map(([key, make]) => {
    const child = had.get(key) ?? make();
    had.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null));
}
