/** Run fixtures and page queries for the tests of the Run and Compare screens. */

export async function createArchivedRun(ictus, language, learnerName = 'maxent', settings = {}, requestOverrides = {}) {
  const request = { languages: [language], learners: [{ name: learnerName, settings }], seed: 1, ...requestOverrides };
  const { id } = await ictus.callOperation('runExperiment', request);
  return (await ictus.callOperation('listRuns', { filter: { experiment: id } })).rows[0];
}

export const MARKUP = '<img src=x onerror="throw 1"> & </svg>';
export const LONG_IPA = 'ˌʔaŋɡʷəɬt͡ʃʼiːˈɲɔ̃ʂʈʰɨɣˌmbʷæːɖʐøˀ'.repeat(3);

/**
 * Registers a tableaux language under `name` as if it had been loaded from a file. Only the first candidate of each
 * tableau is observed.
 */
function registerTableauxLanguage(ictus, name, constraints, inputs) {
  const tableaux = inputs.map((input, inputIndex) => ({
    input,
    outputs: [0, 1, 2].map((outputIndex) => ({
      form: `${input}${outputIndex}`,
      frequency: outputIndex === 0 ? 1 : 0,
      parses: [
        {
          parse: `(${input})${outputIndex}`,
          violations: constraints.map(
            (_, constraintIndex) => (outputIndex * (constraintIndex + 1) + inputIndex * constraintIndex) % 3,
          ),
        },
      ],
    })),
  }));
  ictus.appContext.loadedFiles.languages.set(name, {
    name,
    title: name,
    description: '',
    tableaux: { constraints, tableaux },
  });
  return name;
}

export const EDGE_CASE_LANGUAGES = {
  'one constraint': (ictus) => registerTableauxLanguage(ictus, 'one.csv', ['*Coda'], ['pat']),
  '60 constraints': (ictus) =>
    registerTableauxLanguage(
      ictus,
      'sixty.csv',
      Array.from({ length: 60 }, (_, constraintIndex) => `AlignEdge${constraintIndex}`),
      ['a', 'b', 'c', 'd'],
    ),
  'long IPA names': (ictus) =>
    registerTableauxLanguage(ictus, `${LONG_IPA}.csv`, [`*${LONG_IPA}`, `Ident[${LONG_IPA}]`], [LONG_IPA, 'ŋa']),
  'markup in its names': (ictus) => registerTableauxLanguage(ictus, MARKUP, [MARKUP, '=1+1'], [MARKUP, '<b>']),
};

/** Whether the content of the screen's body is wider than the body. */
export const hasHorizontalOverflow = (page) =>
  page.locator('main > .body').evaluate((body) => body.scrollWidth > body.clientWidth);

export const getRegion = (page, name) => page.getByRole('region', { name, exact: true });

/** Returns the text of each cell of `table`, by row. */
export const readTableCells = (table) =>
  table
    .locator('tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())));

/** Returns the contents of the text elements of `svg`. Throws unless it is well formed and self-contained. */
export const readSvgTexts = (page, svg) =>
  page.evaluate((text) => {
    const svgDocument = new DOMParser().parseFromString(text, 'image/svg+xml');
    if (svgDocument.querySelector('parsererror, foreignObject, style, img') || /var\(|currentcolor/i.test(text))
      throw new Error('Expected well-formed SVG without foreignObject, style, img, var() or currentcolor.');
    return Array.from(svgDocument.querySelectorAll('text'), ({ textContent }) => textContent);
  }, svg);
