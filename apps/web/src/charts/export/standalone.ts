const PAINT = ["fill", "fill-opacity", "stroke"];
const STROKE = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "paint-order"];
const FONT = ["font-family", "font-size", "font-weight"];

export function svgElement(
  name: string,
  attributes: Record<string, string | number>,
  children: (Node | string)[] = [],
): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  element.append(...children);
  return element;
}

function paintOf(element: Element): Record<string, string> {
  if (!element.matches("path, rect, text")) return {};
  const style = getComputedStyle(element);
  const properties = [...PAINT, ...(style.stroke === "none" ? [] : STROKE), ...(element.matches("text") ? FONT : [])];
  const values = properties.map((property): [string, string] => [property, style.getPropertyValue(property)]);
  // A pattern is already named by its attribute, and its computed value may hold the page's address.
  return Object.fromEntries(values.filter(([, value]) => !value.startsWith("url(")));
}

/** Copies what is inside `parent`, with what the page's CSS gave it written out as attributes. */
export function withStylesResolved(parent: Element): (Node | string)[] {
  return [...parent.childNodes].flatMap((child): (Node | string)[] => {
    if (!(child instanceof Element)) return [child.textContent ?? ""];
    if (child.matches(":is(g, title, desc):empty")) return [];
    const own = [...child.attributes].filter(({ name }) => !["class", "style"].includes(name));
    const attributes = { ...Object.fromEntries(own.map(({ name, value }) => [name, value])), ...paintOf(child) };
    return [svgElement(child.tagName, attributes, withStylesResolved(child))];
  });
}
