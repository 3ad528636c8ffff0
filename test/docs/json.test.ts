// Checks docs/json.md against its own examples, the record types, and what the commands print.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { openArchive } from '../../src-main/shells/library/index.ts';
import { RECORDING_FIXTURE_PATH } from '../released/cli.ts';
import { createTemporaryDirectory } from '../support/temporary-directory.ts';
import { listAnchors, listLinkTargets, PROJECT_DIRECTORY, readProjectFile, removeCodeBlocks } from './markdown.ts';

const PAGE = readProjectFile('docs/json.md');
const [INTRODUCTION, ...SECTIONS] = PAGE.split(/^(?=## )/m);

/** The fields whose objects are keyed by data, such as constraint names, or have a schema that varies. */
const OPAQUE_FIELDS = new Set([
  'changedWinners',
  'counts',
  'forms',
  'frequencies',
  'parses',
  'probabilities',
  'request',
  'settings',
  'start',
  'violations',
  'weights',
]);

const listCodeSpans = (markdown) => Array.from(removeCodeBlocks(markdown).matchAll(/`([^`]+)`/g), ([, text]) => text);

const listLinkedSections = (markdown) =>
  SECTIONS.filter((section) => listAnchors(section).some((anchor) => listLinkTargets(markdown).includes(`#${anchor}`)));

/** Returns the names in the sections that the page's index gives for `command`, and in those that they link to. */
function getDocumentedNames(command) {
  const indexRow = INTRODUCTION.split('\n').find((line) => line.startsWith('|') && line.includes(`\`${command}\``));
  const sections = listLinkedSections(indexRow ?? '');
  return new Set([...sections, ...sections.flatMap(listLinkedSections)].flatMap(listCodeSpans));
}

function listFieldNames(value) {
  if (Array.isArray(value)) return value.flatMap(listFieldNames);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, field]) => [
    name.replace(/: .+/, ': LEARNER'),
    ...(OPAQUE_FIELDS.has(name) ? [] : listFieldNames(field)),
  ]);
}

const listUndocumentedFields = (command, records) =>
  Array.from(new Set(listFieldNames(records)).difference(getDocumentedNames(command)), (name) => `${command}: ${name}`);

/** Lists the property names, at any depth, of the interfaces and type aliases under `node` whose names end in `Record`. */
function listRecordProperties(node, isInRecord = false) {
  const isDeclaration = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  const isRecord = isInRecord || (isDeclaration && node.name.text.endsWith('Record'));
  const names = isRecord && ts.isPropertySignature(node) ? [node.name.text] : [];
  node.forEachChild((child) => void names.push(...listRecordProperties(child, isRecord)));
  return names;
}

describe('docs/json.md', () => {
  it('has an example in every section, and documents its fields', () => {
    for (const section of SECTIONS) {
      const examples = [...section.matchAll(/^\$ ictus (\w+) .*\n(.+)$/gm)];
      expect(examples, listAnchors(section)[0]).not.toHaveLength(0);
      expect(examples.flatMap(([, command, line]) => listUndocumentedFields(command, JSON.parse(line)))).toEqual([]);
    }
  });

  it('names every property of every record type', () => {
    const properties = globSync('src-main/**/*.ts', { cwd: PROJECT_DIRECTORY }).flatMap((path) => {
      const source = readProjectFile(path);
      if (!/(interface|type) \w+Record\b/.test(source)) return [];
      return listRecordProperties(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
    });
    expect(properties).toContain('dataToCriterion');
    expect([...new Set(properties).difference(new Set(listCodeSpans(PAGE)))]).toEqual([]);
  });

  it('documents, under its command, every field that the last release printed', () => {
    const { cases } = JSON.parse(gunzipSync(readFileSync(RECORDING_FIXTURE_PATH)).toString());
    const jsonCases = cases.filter(({ format = 'jsonl' }) => format === 'jsonl');
    expect(jsonCases).not.toHaveLength(0);
    expect(jsonCases.flatMap(({ command, records }) => listUndocumentedFields(command.split(' ')[0], records))).toEqual(
      [],
    );
  });

  it('documents, under its command, every field that the library returns', async () => {
    await using archive = openArchive(createTemporaryDirectory()('archive.sqlite'), { threads: 1 });
    const { reference } = await archive.loadLanguage(
      join(PROJECT_DIRECTORY, 'resources/samples/variable-deletion.csv'),
    );
    const words = { languages: ['heinz:1'], shapes: '2-3' };
    const learners = [{ name: 'maxent' }, { name: 'stochastic-ot', settings: { data: 100 } }, { name: 'ngram' }];
    const runs = [
      ...(await archive.learn({ languages: [reference], seed: 1 })),
      ...(await archive.learn({ ...words, learners, tokens: 20, seed: 1 })),
    ];
    const recordsByCommand = {
      learn: runs,
      solve: await archive.solve({ ...words, verifySyllables: 4, footings: 2 }),
      factorial: await archive.factorial({ language: reference }),
      predict: await archive.predict({ id: runs[0].id }),
    };
    for (const [command, records] of Object.entries(recordsByCommand)) {
      expect(records, command).not.toHaveLength(0);
      expect(listUndocumentedFields(command, records)).toEqual([]);
    }
  });
});
