import type { RankCorrelation } from '../analysis/rank-correlation.ts';
import { formatDecimal } from '../text/format-numbers.ts';
import type { ColumnDefinition } from './blocks.ts';

export const formatCorrelationInterval = ({ low, high }: RankCorrelation): string =>
  `${formatDecimal(low)} to ${formatDecimal(high)}`;

export const CORRELATION_COLUMNS = {
  languageCount: { title: 'n', getValue: ({ languageCount }) => languageCount, kind: 'number' },
  rho: { title: 'ρ', getValue: ({ rho }) => rho, kind: 'number', digits: 2 },
  interval: { title: '95% interval', getValue: formatCorrelationInterval, kind: 'number' },
} satisfies Record<string, ColumnDefinition<RankCorrelation>>;
