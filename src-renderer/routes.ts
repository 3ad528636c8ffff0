import { SCREENS, type ScreenName } from './screens.ts';

/** A filter on runs. The Runs screen stores it in the URL, so that any displayed count can link to its runs. */
export interface RunsQuery {
  readonly experiment?: string;
  readonly part?: string;
  readonly condition?: number;
  readonly sameSettingsAs?: number;
  readonly language?: string | string[];
  readonly languageFamily?: string;
  readonly languageHash?: string;
  readonly learner?: string;
  readonly constraintSet?: string;
  readonly success?: boolean;
  readonly hasResult?: boolean;
  readonly hasVariableData?: boolean;
  readonly reachedCriterion?: boolean;
  readonly hasRightWinners?: boolean;
  readonly starred?: boolean;
  readonly tag?: string;
  readonly search?: string;
}

/** Excludes the runs without a result and the fits to variable data, which are neither successes nor failures. */
export const FAILED_RUNS_QUERY: RunsQuery = {
  success: false,
  hasResult: true,
  hasVariableData: false,
};

/** The problem that the Rankings screen analyzes. `fixed` has rankings separated by semicolons. */
export interface RankingQuery {
  readonly language?: string;
  readonly constraints?: string;
  readonly shapes?: string;
  readonly without?: string;
  readonly fixed?: string;
}

export type Route =
  | { readonly screen: 'home' }
  | { readonly screen: 'languages'; readonly name?: string }
  | { readonly screen: 'experiment'; readonly id?: string; readonly language?: string }
  | ({ readonly screen: 'runs'; readonly view?: string } & RunsQuery)
  | { readonly screen: 'run'; readonly id: string; readonly section?: 'predict' }
  | { readonly screen: 'compare'; readonly a?: string; readonly b?: string }
  | { readonly screen: 'optima'; readonly language?: string; readonly condition?: number; readonly changed?: number }
  | ({ readonly screen: 'ranking' } & RankingQuery)
  | { readonly screen: 'factorial'; readonly id?: string }
  | { readonly screen: 'learnability'; readonly id?: string }
  | { readonly screen: 'iterated'; readonly id?: string; readonly chain?: string }
  | { readonly screen: 'papers'; readonly paper?: string }
  | { readonly screen: 'constraints'; readonly set?: string }
  | { readonly screen: 'import'; readonly edit?: string };

const BOOLEAN_PARAMETERS = [
  'success',
  'hasResult',
  'hasVariableData',
  'reachedCriterion',
  'hasRightWinners',
  'starred',
];

function parseParameter(name: string, values: string[]): unknown {
  if (BOOLEAN_PARAMETERS.includes(name)) return values[0] === 'true';
  if (['condition', 'changed', 'sameSettingsAs'].includes(name)) return Number(values[0]);
  return name === 'language' && values.length > 1 ? values : values[0];
}

const isScreen = (name: string): name is ScreenName => Object.hasOwn(SCREENS, name);

/** Formats a route as a URL hash: `#/run/3fa2`, `#/runs?language=ts%3A52&success=false`. */
export function formatHref({ screen, ...parameters }: Route): string {
  const query = new URLSearchParams(
    Object.entries<string | string[] | number | boolean | undefined>(parameters).flatMap(([name, value = '']) =>
      [value].flat().flatMap((item) => (item === '' ? [] : [[name, String(item)]])),
    ),
  );
  const segments = SCREENS[screen].pathParameters.map((name) =>
    encodeURIComponent(query.get(name) ?? '').replaceAll('%3A', ':'),
  );
  for (const name of SCREENS[screen].pathParameters) query.delete(name);
  const path = [screen, ...segments].join('/').replace(/\/+$/, '');
  return `#/${path}${query.size > 0 ? `?${query.toString()}` : ''}`;
}

/** Parses a URL hash. Returns the home route if `hash` is not a valid route. */
export function parseRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#\/([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [screen, ...segments] = path.split('/');
  if (!isScreen(screen) || (screen === 'run' && !segments[0])) return { screen: 'home' };
  // URLSearchParams decodes a stray "%" as itself, where decodeURIComponent would throw.
  const pathParameters = SCREENS[screen].pathParameters.map((name, index, names) => {
    const text = segments.slice(index, index === names.length - 1 ? undefined : index + 1).join('/');
    return `${name}=${text.replace(/[+&]/g, encodeURIComponent)}`;
  });
  const searchParameters = new URLSearchParams([...pathParameters, query].join('&'));
  const parameters = [...new Set(searchParameters.keys())].flatMap((name) => {
    const values = searchParameters.getAll(name).filter((text) => text !== '');
    return values.length === 0 ? [] : [[name, parseParameter(name, values)]];
  });
  return { ...Object.fromEntries(parameters), screen } as Route;
}
