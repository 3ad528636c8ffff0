import * as fc from 'fast-check';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createColumn, createConstraintCell } from '../../src-main/presentation/blocks.ts';
import {
  TEXT_ACCENTS,
  MATH_COMMANDS,
  PHONETIC_COMMANDS,
  TEXT_COMMANDS,
} from '../../src-main/presentation/latex/symbols.ts';
import { writeLatex } from '../../src-main/presentation/latex/tables.ts';
import { escapeLatex } from '../../src-main/presentation/latex/text.ts';
import { createConditionalDescribe, findProgram } from '../support/requirements.ts';
import { createTemporaryDirectory } from '../support/temporary-directory.ts';
import {
  specialCharacterLanguage,
  getBuiltInTestLanguage,
  createRankingOutcome,
  createExportTarget,
  createWeightsOutcome,
  exportToText,
} from './export-targets.ts';

const MAPPED_CHARACTERS = [PHONETIC_COMMANDS, MATH_COMMANDS, TEXT_COMMANDS, TEXT_ACCENTS].flatMap((table) => [
  ...table.keys(),
]);
const textArbitrary = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...MAPPED_CHARACTERS, ...'aiA*[ -,\n\u0361\u035c\u031aʰ₂'), maxLength: 6 }),
);
const stratifiedTarget = createExportTarget(specialCharacterLanguage, createRankingOutcome([[0], [1], [2, 3, 4]]));

describe('text in LaTeX', () => {
  it.each([
    ['*Coda', '{}*Coda'],
    ['[L H1]', '{}[L H1]'],
    ['a_b & 5% \\x{}', String.raw`a\_b \& 5\% \textbackslash{}x\{\}`],
    ['ə̃ʰ', String.raw`\textipa{\~{\textschwa}}\textsuperscript{h}`],
    ['í σ́', String.raw`\'{\i} $\acute{\sigma}$`],
    ['Ж', String.raw`\unichar{0416}`],
  ])('writes %s as %s', (text, latex) => expect(escapeLatex(text)).toBe(latex));

  it('is one line of ASCII, with no comment, cell break or open brace', async () => {
    await fc.assert(
      fc.property(textArbitrary, (text) => {
        const unescapedLatex = escapeLatex(text).replace(/\\[^a-z]/gi, '');
        expect(unescapedLatex).toMatch(/^[ -~]*$/);
        expect(unescapedLatex).not.toMatch(/[%&#_^~]/);
        expect(unescapedLatex.split('{').length).toBe(unescapedLatex.split('}').length);
      }),
      { numRuns: 500 },
    );
  });
});

describe('a LaTeX file', () => {
  it('loads only the packages that it uses', async () => {
    const listPackages = async (target) => (await exportToText('latex', [target])).match(/(?<=usepackage\S*\{)\w+/g);
    expect(await listPackages(createExportTarget(getBuiltInTestLanguage('ts:1')))).toEqual(['geometry', 'longtable']);
    expect(await listPackages(stratifiedTarget)).toEqual([
      'geometry',
      'graphicx',
      'colortbl',
      'arydshln',
      'amssymb',
      'tipa',
    ]);
  });

  it('has in TikZ a node for each state and an arrow for each pair that a transition joins', async () => {
    const tikz = await exportToText('tikz', [createExportTarget(getBuiltInTestLanguage('code:1L'))], {
      fragment: true,
    });
    expect(tikz.match(/\\node\[state[^\]]*\] \(q\d\)/g)).toEqual(['\\node[state] (q0)', '\\node[state, final] (q1)']);
    expect(tikz).toMatch(/\(q0\) \.\. .* \(q1\);.*\{L1\};\n.*\(q1\) \.\. .* \(q1\);.*\{L\};/);
  });

  it('rejects an automaton that exceeds the state limit', async () => {
    const acceptor = { size: 200, starts: [0], finals: [199], transitions: [] };
    await expect(exportToText('tikz', [createExportTarget({ name: 'long', acceptor })])).rejects.toThrow('200 states');
  });
});

for (const engine of ['pdflatex', 'xelatex']) {
  createConditionalDescribe(findProgram(engine) && findProgram('pdftotext'), `${engine} and pdftotext`)(
    `${engine}`,
    () => {
      /** Compiles `source` and returns the text of each page. */
      function compileToText(source) {
        const resolveTemporaryPath = createTemporaryDirectory();
        spawnSync(engine, ['-interaction=batchmode', '-no-shell-escape', resolveTemporaryPath('paper.tex', source)], {
          cwd: resolveTemporaryPath(),
        });
        expect(
          readFileSync(resolveTemporaryPath('paper.log'), 'utf8').match(/^(!|Missing character).*(\n.*){2}/gm),
        ).toBeNull();
        return execFileSync('pdftotext', ['-layout', resolveTemporaryPath('paper.pdf'), '-'], { encoding: 'utf8' })
          .split('\f')
          .slice(0, -1);
      }

      it('compiles fragments with the packages that they list, and typesets special characters literally', async () => {
        const grammars = [1, -1].map((sign) =>
          createWeightsOutcome(Array.from({ length: 12 }, (_, index) => 12 + sign * index)),
        );
        const fragments = await Promise.all([
          exportToText('latex', [stratifiedTarget], { fragment: true }),
          exportToText(
            'latex',
            grammars.map((outcome) => createExportTarget(getBuiltInTestLanguage('ts:52'), outcome)),
            { fragment: true },
          ),
        ]);
        const packages = new Set(fragments.join('').match(/(?<=^% )\\usepackage.*/gm));
        const sortedPackages = [...packages].sort((a, b) => a.includes('arydshln') - b.includes('arydshln'));
        const source = [
          '\\documentclass{article}',
          ...sortedPackages,
          '\\begin{document}',
          ...fragments,
          '\\end{document}',
        ];
        const text = compileToText(source.join('\n')).join('').toLowerCase();
        for (const name of ['*coda', '<b>&\\input{x}%', '=1+1', '=a1<script>', 'allfeetright'])
          expect(text).toContain(name);
      });

      it('compiles every mapped symbol and arbitrary text', async () => {
        const names = await fc.sample(textArbitrary, 150);
        const table = {
          caption: '',
          columns: [createColumn('left'), createColumn('left')],
          head: [['', '']],
          body: names.map((name) => [name, createConstraintCell(name)]),
        };
        const accentedLetters = [...TEXT_ACCENTS.keys()].map((mark) => `a${mark}ə${mark}`);
        const pages = compileToText(
          writeLatex({ blocks: [[...MAPPED_CHARACTERS, ...accentedLetters, '猫'].join(' '), table] }, false),
        );
        expect(pages[0]).toContain('[U+732B]');
      });

      it('draws an automaton on one page, with its labels', async () => {
        const pages = compileToText(
          await exportToText('tikz', [createExportTarget(getBuiltInTestLanguage('heinz:latin-classical'))]),
        );
        expect(pages).toEqual([expect.stringMatching(/H1[^]*H, L/)]);
      });
    },
  );
}
