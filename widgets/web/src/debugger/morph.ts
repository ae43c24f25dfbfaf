// Turns one frame's markup into the next in place, so that CSS can animate what moved.

const parsed = document.createElement("template");

/**
 * `html` must come from the frames Wasm, which escapes every value. Without `animated`, elements are reused in their
 * order and not by their keys, so that a window onto a large value changes only its text.
 */
export function morph(element: Element, html: string, animated = false): void {
  parsed.innerHTML = html;
  (animated ? patchByKey : patchInOrder)(element, parsed.content);
}

function keyed(parent: ParentNode): [string, ChildNode][] {
  const seen = new Map<string, number>();
  return Array.from(parent.childNodes, (node) => {
    const name = node.nodeName + (node instanceof Element ? (node.getAttribute("data-key") ?? "") : "");
    const copy = seen.get(name) ?? 0;
    seen.set(name, copy + 1);
    return [`${copy} ${name}`, node];
  });
}

type PatchChildren = (parent: Element, wanted: ParentNode) => void;

function patchInOrder(parent: Element, wanted: ParentNode): void {
  let node = parent.firstChild;
  for (const child of Array.from(wanted.childNodes)) {
    if (node?.nodeName === child.nodeName) node = patch(node, child, patchInOrder).nextSibling;
    else parent.insertBefore(child, node);
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function patchByKey(parent: Element, wanted: ParentNode): void {
  const old = new Map(keyed(parent));
  const children = keyed(wanted).map(([key, node]) => {
    const existing = old.get(key);
    old.delete(key);
    return existing ? patch(existing, node, patchByKey) : node;
  });
  for (const node of old.values()) node.remove();
  // Moving an element cancels its transition, and the order within a layer of a picture does not show.
  const ordered = !(parent instanceof SVGGElement) || parent.hasAttribute("data-key");
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else if (ordered || child.parentNode !== parent) parent.insertBefore(child, next);
  }
}

function patch(node: ChildNode, wanted: ChildNode, patchChildren: PatchChildren): ChildNode {
  if (node.isEqualNode(wanted)) return node;
  if (node instanceof Element && wanted instanceof Element) {
    for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
    for (const name of wanted.getAttributeNames()) {
      const value = wanted.getAttribute(name) ?? "";
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    patchChildren(node, wanted);
  } else {
    node.nodeValue = wanted.nodeValue;
  }
  return node;
}
