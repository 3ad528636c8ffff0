import type { ScaleOptions } from '@observablehq/plot';
import { formatInteger } from '../../src-main/text/format-text.ts';

export const buildGenerationAxis = (generationCount: number): ScaleOptions => ({
  domain: [0, generationCount],
  label: 'Generation',
  labelAnchor: 'center',
  labelArrow: 'none',
  ticks: Math.min(generationCount, 6),
  tickFormat: (generation: number) => formatInteger(generation),
});
