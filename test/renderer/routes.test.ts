import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatHref, parseRoute } from '../../src-renderer/routes.ts';

const textArbitrary = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: 'grapheme', minLength: 1 }));
const normalizeHash = (hash) => new URL(hash, 'http://localhost/').hash;

describe('routes', () => {
  it('round-trip through URL normalization for arbitrary parameter values', async () => {
    const routeArbitrary = fc.oneof(
      fc.record({ screen: fc.constant('languages'), name: textArbitrary }),
      fc.record({ screen: fc.constant('compare'), a: textArbitrary, b: textArbitrary }),
      fc.record(
        {
          screen: fc.constant('runs'),
          language: fc.oneof(textArbitrary, fc.array(textArbitrary, { minLength: 2 })),
          search: textArbitrary,
          success: fc.boolean(),
          condition: fc.nat(),
        },
        { requiredKeys: ['screen'] },
      ),
    );
    await fc.assert(
      fc.property(routeArbitrary, (route) => void expect(parseRoute(normalizeHash(formatHref(route)))).toEqual(route)),
    );
  });

  it('parse a stress code with unescaped characters in the URL', () => {
    expect(parseRoute('#/languages/code:2R%20(3+)')).toEqual({ screen: 'languages', name: 'code:2R (3+)' });
    expect(parseRoute('#/languages/code:12/2R')).toEqual({ screen: 'languages', name: 'code:12/2R' });
  });

  it('default to the home screen for an invalid hash', () => {
    for (const hash of ['', '#/', '#/run', '#/constructor', '#%']) expect(parseRoute(hash)).toEqual({ screen: 'home' });
  });
});
