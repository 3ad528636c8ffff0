/** A drawing as plain data. `writeSvg` serializes it, and the window creates its elements. */
import { renderMarkup, type Markup } from './html.ts';

export interface SvgNode {
  readonly tag: 'svg' | 'g' | 'a' | 'title' | 'rect' | 'path' | 'text';
  readonly attributes: Readonly<Record<string, string | number>>;
  /** A string is text, never markup. */
  readonly children: readonly (SvgNode | string)[];
}

export const createSvgNode = (
  tag: SvgNode['tag'],
  attributes: SvgNode['attributes'],
  ...children: (SvgNode | string)[]
): SvgNode => ({ tag, attributes, children });

/** XML has no escape for a control character. */
const formatXmlValue = (value: string | number): string =>
  typeof value === 'number' ? String(Number(value.toFixed(2))) : value.replace(/\p{Cc}/gu, ' ');

function renderNode(node: SvgNode | string): Markup {
  if (typeof node === 'string') return renderMarkup`${formatXmlValue(node)}`;
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => renderMarkup` ${name}="${formatXmlValue(value)}"`,
  );
  return renderMarkup`<${node.tag}${attributes}>${node.children.map(renderNode)}</${node.tag}>\n`;
}

export const writeSvg = (root: SvgNode): string =>
  renderNode({ ...root, attributes: { xmlns: 'http://www.w3.org/2000/svg', ...root.attributes } }).toString();
