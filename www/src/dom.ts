/** Finding and making elements. */

/** The element that the page's markup promises at `selector`. */
export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** A new HTML element. A string among the children is always text, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A new SVG element. A string among the children is always text, never markup. */
export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** Moving the window to another monitor can change the ratio without a resize. */
export function onPixelRatioChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener);
  };
  const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
  query.addEventListener("change", changed, { once: true });
}

/** A control that was clicked or changed gives Enter and Space back to the game. */
export function returnKeysAfterUse(): void {
  const release = (kinds: string): void => {
    const control = document.activeElement;
    if (control instanceof HTMLElement && control.matches(`:is(${kinds}):not(dialog *)`)) {
      control.blur();
    }
  };
  window.addEventListener("click", ({ detail }) => {
    const isByPointer = detail > 0;
    if (isByPointer) release("button, [type=checkbox], [type=radio], [type=range]");
  });
  window.addEventListener("change", () => release("select"));
  // The game's own listener is earlier, and cancels the keys that it takes.
  window.addEventListener("keydown", (event) => event.defaultPrevented && release("select"));
}

/** Changes the text only if it differs, which spares a screen reader from hearing it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
