type Attributes = Readonly<Record<string, string | number>>;

/** Creates an SVG element through the DOM, so that strings in `children` are never parsed as markup. */
export function createSvgElement<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(typeof value === 'number' ? Number(value.toFixed(2)) : value));
  }
  element.append(...children);
  return element;
}

/** Creates a root SVG element with a white background. `x` and `y` are its top left corner. */
export function createSvgDocument(
  { x, y, width, height }: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>,
  content: readonly Node[],
): SVGSVGElement {
  const viewBox = [x, y, width, height].map((value) => value.toFixed(2)).join(' ');
  return createSvgElement(
    'svg',
    { width, height, viewBox },
    createSvgElement('rect', { x, y, width, height, fill: '#fff' }),
    ...content,
  );
}

/**
 * Runs `callback` with the light theme and visible overflow on `element`. The style is restored before the next paint.
 */
export function runWithExportStyle<T>(element: HTMLElement, callback: () => T): T {
  const {
    scrollLeft,
    scrollTop,
    style: { cssText },
  } = element;
  element.dataset.theme = 'light';
  Object.assign(element.style, { color: 'var(--text)', overflow: 'visible', maxHeight: 'none' });
  try {
    return callback();
  } finally {
    delete element.dataset.theme;
    element.style.cssText = cssText;
    element.scrollTo(scrollLeft, scrollTop);
  }
}
