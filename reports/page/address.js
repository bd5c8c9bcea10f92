// The whole view is in the address, so that a reload, Back and a link that is sent all keep it.
//
//   #q=TEXT&status=error&rule=NAME&has=NAME,NAME&range=NAME:LOW:HIGH,...&sort=[-]NAME&page=2&level=PATH

const VIEW_KEYS = ["q", "status", "rule", "has", "range", "sort", "page", "level"];

// A plus sign stays one, and so does a percent sign that someone typed by hand.
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch (error) {
    return text;
  }
}

function readView() {
  const view = Object.fromEntries(VIEW_KEYS.map((key) => [key, ""]));
  for (const [, key, value] of location.hash.slice(1).matchAll(/([^&=]+)=([^&]*)/g)) if (own(view, key)) view[key] = decode(value);
  return view;
}

function addressWith(changes) {
  const view = { ...readView(), ...changes };
  return "#" + VIEW_KEYS.filter((key) => view[key]).map((key) => `${key}=${encodeURIComponent(view[key]).replace(/%2C/g, ",").replace(/%3A/g, ":")}`).join("&");
}

const listIn = (text) => text.split(",").filter(Boolean);

// Typing, and stepping from level to level, replace the last entry so that Back is not slowed down.
function changeView(changes, replaces = false) {
  history[replaces ? "replaceState" : "pushState"](null, "", addressWith(changes));
  window.dispatchEvent(new Event("viewchange"));
}

// The link is made when it is used, so that it carries the view of that moment.
function linkToLevel(path, text, attributes = {}) {
  const update = (event) => event.currentTarget.setAttribute("href", addressWith({ level: path }));
  return html("a", { href: addressWith({ level: path }), onclick: update, onmouseenter: update, ...attributes }, text);
}
