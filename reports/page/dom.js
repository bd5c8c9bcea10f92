// Makes elements. Text from files only ever becomes a text node. The page and the editor's view share this
// file, screens.js and board.js, and each gives them a `catalogue` of sections, symbols, tools and texts.

const own = (object, key) => Object.prototype.hasOwnProperty.call(object, key);

function _(text, ...values) {
  return (own(catalogue.texts, text) ? catalogue.texts[text] : text).replace(/%s/g, () => values.shift());
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(3)) if (child || child === 0) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A long list of controls is one stop for Tab, and the arrow keys move within it.
function oneTabStop(container) {
  const items = [...container.querySelectorAll("button, a")];
  items.forEach((item, i) => item.setAttribute("tabindex", i === 0 ? 0 : -1));
  container.addEventListener("keydown", (event) => {
    const next = items[items.indexOf(event.target) + { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  return container;
}
