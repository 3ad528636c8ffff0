/** Converts a DOM subtree to plain SVG, with no style sheet and no foreign objects, so that any editor can open it. */
import { createSvgDocument, createSvgElement } from './svg.ts';

const MARGIN = 12;
const FONT_PROPERTIES = ['font-family', 'font-size', 'font-weight', 'font-style'];
const PAINT_PROPERTIES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
];
const GRAPHEME_SEGMENTER = new Intl.Segmenter();
const TRANSPARENT = 'rgba(0, 0, 0, 0)';

const getStyleValues = (style: CSSStyleDeclaration, properties: readonly string[]): Record<string, string> =>
  Object.fromEntries(properties.map((property) => [property, style.getPropertyValue(property)]));

/** Clones `original`, with its computed colours and fonts inlined as attributes. */
function cloneSvgWithStyles(original: SVGSVGElement): SVGElement {
  const copy = original.cloneNode(true) as SVGSVGElement;
  const sources = [original, ...original.querySelectorAll('*')];
  for (const [index, element] of [copy, ...copy.querySelectorAll('*')].entries()) {
    const properties = element.tagName === 'text' ? [...PAINT_PROPERTIES, ...FONT_PROPERTIES] : PAINT_PROPERTIES;
    const values = getStyleValues(getComputedStyle(sources[index]), properties);
    for (const [name, value] of Object.entries(values)) element.setAttribute(name, value.replace(/px$/, ''));
    for (const name of ['style', 'class']) element.removeAttribute(name);
  }
  for (const element of copy.querySelectorAll('style, [aria-label="tip"]')) element.remove();
  const { x, y, width, height } = original.getBoundingClientRect();
  for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, value.toFixed(2));
  copy.setAttribute('overflow', 'visible');
  return copy;
}

function renderTextInBox(box: DOMRect, text: string, style: CSSStyleDeclaration, anchor: 'middle' | 'end'): SVGElement {
  const x = anchor === 'end' ? box.right - parseFloat(style.paddingRight) : box.x + box.width / 2;
  const y = box.y + box.height / 2 + 0.35 * parseFloat(style.fontSize);
  const displayedText = style.textTransform === 'uppercase' ? text.toUpperCase() : text;
  const attributes = {
    ...getStyleValues(style, [...FONT_PROPERTIES, 'font-variant']),
    fill: style.color,
    'text-anchor': anchor,
  };
  return createSvgElement('text', { x, y, ...attributes }, displayedText);
}

/**
 * Renders each line of `node` with `textLength` set to its width in the page, since the SVG viewer may lack the fonts.
 */
function renderTextLines(node: Text, style: CSSStyleDeclaration, clipRight: number): SVGElement[] {
  const lines: Range[] = [];
  for (const { index, segment } of GRAPHEME_SEGMENTER.segment(node.data)) {
    if (segment.trim() === '') continue;
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    if (range.getBoundingClientRect().right > clipRight + 1) break;
    const line = lines.at(-1);
    if (line?.getBoundingClientRect().top === range.getBoundingClientRect().top) line.setEnd(node, range.endOffset);
    else lines.push(range);
  }
  return lines.map((line) => {
    const box = line.getBoundingClientRect();
    const text = renderTextInBox(box, line.toString(), style, 'middle');
    text.setAttribute('textLength', box.width.toFixed(2));
    text.setAttribute('lengthAdjust', 'spacingAndGlyphs');
    return text;
  });
}

function renderBorders({ left, top, right, bottom }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const sidePaths = {
    top: `M${left} ${top}H${right}`,
    bottom: `M${left} ${bottom}H${right}`,
    left: `M${left} ${top}V${bottom}`,
    right: `M${right} ${top}V${bottom}`,
  };
  return Object.entries(sidePaths).flatMap(([side, d]) => {
    const [width, stroke, borderStyle] = ['width', 'color', 'style'].map((property) =>
      style.getPropertyValue(`border-${side}-${property}`),
    );
    if (width === '0px' || stroke === TRANSPARENT) return [];
    return createSvgElement('path', {
      d,
      stroke,
      'stroke-width': parseFloat(width),
      'stroke-dasharray': borderStyle === 'dashed' ? '4 3' : 'none',
    });
  });
}

interface Layers {
  readonly backgrounds: SVGElement[];
  readonly foregrounds: SVGElement[];
}

function renderElement(element: Element, layers: Layers): void {
  if (element.matches('[data-unsaved], .visually-hidden') || !element.checkVisibility({ visibilityProperty: true }))
    return;
  if (element instanceof SVGSVGElement) {
    layers.foregrounds.push(cloneSvgWithStyles(element));
    return;
  }
  const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
  if (element instanceof HTMLInputElement) {
    layers.foregrounds.push(renderTextInBox(box, element.value, style, 'end'));
    return;
  }
  if (style.backgroundColor !== TRANSPARENT) {
    const { x, y, width, height } = box;
    const rx = Math.min(parseFloat(style.borderRadius), height / 2);
    layers.backgrounds.push(createSvgElement('rect', { x, y, width, height, rx, fill: style.backgroundColor }));
  }
  layers.foregrounds.push(...renderBorders(box, style));
  const clipRight = element.closest('.truncate')?.getBoundingClientRect().right ?? Infinity;
  for (const child of element.childNodes) {
    if (child instanceof Text) layers.foregrounds.push(...renderTextLines(child, style, clipRight));
    else if (child instanceof Element) renderElement(child, layers);
  }
}

/** Renders the children of `element` as SVG, omitting elements with the attribute `data-unsaved`. */
export function captureSvgSnapshot(element: HTMLElement): SVGSVGElement {
  const layers: Layers = { backgrounds: [], foregrounds: [] };
  for (const child of element.children) renderElement(child, layers);
  const group = createSvgElement('g', {}, ...layers.backgrounds, ...layers.foregrounds);
  // `getBBox` works only on elements that are attached to the document.
  const measurementSvg = element.appendChild(createSvgElement('svg', { width: 0, height: 0 }, group));
  const { x, y, width, height } = group.getBBox();
  measurementSvg.remove();
  return createSvgDocument(new DOMRect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN), [group]);
}
