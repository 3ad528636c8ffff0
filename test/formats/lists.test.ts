import { describe, expect, it } from 'vitest';
import { getErrorData, importLanguageData, importContent, readSampleFile } from './import-fixtures.ts';

const readFormFrequencies = async (text, settings) =>
  Object.fromEntries((await importLanguageData(text, settings)).forms.map(({ form, frequency }) => [form, frequency]));

describe('A list of forms', () => {
  it.each([
    '[L H1] 3\n[L2 L H1] 1\n',
    'Input,Output,Frequency\n[L H],[L H1],3\n[L L H],[L2 L H1],1\n',
    'LH1,3\nl2lh1,1\n',
    '   3 [L0 H1]\n   1 [L2-L-H1]\n',
    '[L H1]\n[L2 L H1]\n[L H1]\n[L H1]\n[H1 L] 0\n',
    '[L H1], 3\n[L2 L H1]\n',
    '# From the grammar\nshape\tform\tcount\n[L H]\t[L H1]\t3\n[L L H]\t[L2 L H1]\t1\n',
  ])('may be written as %j', async (text) =>
    expect(await readFormFrequencies(text)).toEqual({ '[L H1]': 3, '[L2 L H1]': 1 }),
  );

  it("divides a line's count among its variants", async () => {
    expect(await readFormFrequencies('[L1 L], [L L1]\t4\n[H1 L]\t1\n')).toEqual({
      '[L1 L]': 2,
      '[L L1]': 2,
      '[H1 L]': 1,
    });
  });

  it('does not parse row numbers as counts, and requires countColumn for two numeric columns', async () => {
    expect(await readFormFrequencies('1,L1\n2,H1\n3,L1\n4,H1\n')).toEqual({ '[L1]': 2, '[H1]': 2 });
    await expect(importContent('L1,5,7\nH1,2,9\n')).rejects.toThrow('Columns 2 and 3 could all be counts');
    expect(await readFormFrequencies('L1,5,7\nH1,2,9\n', { countColumn: '3' })).toEqual({ '[L1]': 7, '[H1]': 9 });
  });

  it.each([
    ['[L H1]\n[L X1]\n', 'file: Line 2: "[L X1]" is not a form'],
    ['[L X1]\n[L H1]\n[H H1]\n', 'file: Line 1: "[L X1]" is not a form'],
    ['[L H1]\t2\n[H H1]\tmany\n[H1]\t2\n', 'Line 2: "many", the count, is not a number.'],
    ['[L H1],2\n[H H1],1,500\n[H1],2\n', 'Line 2: The count "1,500" has a comma'],
  ])('is rejected if written as %j', (text, message) => expect(importContent(text)).rejects.toThrow(message));
});

describe('A word', () => {
  const parseWord = async (word, rules) => {
    const { words } = await importContent(`${word}\n`, { inputFormat: 'word-list', ...rules });
    return `${words[0].syllables} ${words[0].form}`;
  };

  it.each([
    ['/ˌpataˈkaːla/', 'ˌpa.ta.ˈkaː.la [L2 L H1 L]'],
    ['[pa.ˈtia.ka]', 'pa.ˈtia.ka [L H1 L]'],
    ['patˈa:ka', 'pa.ˈta:.ka [L H1 L]'],
    ["pa'taaka", 'pa.ˈtaa.ka [L H1 L]'],
    ['pàtakā́la', 'ˌpa.ta.ˈkā.la [L2 L H1 L]'],
    ['ˈpátà', 'ˈpá.tà [L1 L]'],
    ['ˈpa ta ka', 'ˈpa.ta.ka [L1 L L]'],
    ['ˈ p aː tʰ a', 'ˈpaː.tʰa [H1 L]'],
    ['b aa1 nj a0 y', 'ˈbaa.njay [H1 L]'],
    ['ba2ba0ba1', 'ˌba.ba.ˈba [L2 L L1]'],
    ['B AH0 N AE1 N OW0', 'BAH.ˈNAE.NOW [L L1 H]'],
    ['ˈbʌtn̩', 'ˈbʌ.tn̩ [L1 L]'],
    ['ˈpaitia', 'ˈpai.ti.a [H1 L L]'],
    ['ˈpi̯ate͡a', 'ˈpi̯a.te͡a [L1 H]'],
    ['paˈis', 'pa.ˈis [L L1]'],
    ['paísa', 'pa.ˈi.sa [L L1 L]'],
  ])('%s is read as %s', async (word, expected) => expect(await parseWord(word)).toBe(expected));

  it.each([
    ['ˈpaːtai', { longVowels: 'light' }, 'ˈpaː.tai [L1 H]'],
    ['ˈpaːtai', { diphthongs: 'light' }, 'ˈpaː.tai [H1 L]'],
    ['ˈpaitia', { joinVowels: 'all' }, 'ˈpai.tia [H1 H]'],
    ['ˈpaitia', { joinVowels: 'none' }, 'ˈpa.i.ti.a [L1 L L L]'],
    ['ˈpantaktat', { codas: 'heavy' }, 'ˈpan.tak.tat [H1 H H]'],
    ['ˈpantaktat', { codas: 'heavy-except-final' }, 'ˈpan.tak.tat [H1 H L]'],
    ['ˈpantaktat', { codas: 'sonorants' }, 'ˈpan.tak.tat [H1 L L]'],
    ['ˈpaːntak', { codas: 'heavy', superheavy: true }, 'ˈpaːn.tak [S1 H]'],
    ['ˈpatːat͡sa', { codas: 'heavy' }, 'ˈpat.ta.t͡sa [H1 L L]'],
    ['ˈpatrasta', { codas: 'heavy' }, 'ˈpat.ras.ta [H1 H L]'],
    ['ˈpatrasta', { codas: 'heavy', onsets: 'obstruent-liquid' }, 'ˈpa.tras.ta [L1 H L]'],
    ['ˈstatrasta', { codas: 'heavy', onsets: 'attested' }, 'ˈstat.ra.sta [H1 L L]'],
    ['ˈpat.ra', { codas: 'heavy', onsets: 'obstruent-liquid' }, 'ˈpat.ra [H1 L]'],
    ['ˈyangay@', { codas: 'heavy', consonants: 'y ng', vowels: '@' }, 'ˈya.nga.y@ [L1 L L]'],
    ['b a2 b a1', { primaryDigit: '2' }, 'ˈba.ˌba [L1 L2]'],
    ['pata', { unmarked: 'stressless' }, 'pa.ta [L L]'],
  ])('%s under %j is read as %s', async (word, rules, expected) => expect(await parseWord(word, rules)).toBe(expected));
});

describe('A word list', () => {
  it.each([
    'pata\t/ˈpata/\t3\ntaka\t/taˈkaː/\t1\n',
    'pata ˈpata 3\ntaka taˈkaː 1\n',
    'word,ipa,count,length\npata,ˈpata,3,2\ntaka,taˈkaː,1,2\n',
    'Count;IPA;Word\n3;ˈpata;pata\n1;taˈkaː;taka\n',
    'pata p a1 t a0 3\ntaka t a0 k aa1 1\n',
  ])('has spellings and counts in %j', async (text) =>
    expect(await importLanguageData(text)).toEqual({
      forms: [
        { form: '[L1 L]', frequency: 3 },
        { form: '[L H1]', frequency: 1 },
      ],
      examples: { '[L1 L]': ['pata'], '[L H1]': ['taka'] },
    }),
  );

  it.each(['ˈpata, paˈta\nˈkaːta\nˈtaːka\n', 'pata,/ˈpata/,/paˈta/\nkata,/ˈkaːta/\ntaka,/ˈtaːka/\n'])(
    'has variants after commas in %j',
    async (text) => expect(await readFormFrequencies(text)).toEqual({ '[L1 L]': 0.5, '[L L1]': 0.5, '[H1 L]': 2 }),
  );

  it('reports each skipped word with its reason', async () => {
    const { words, language, notes } = await importContent('pat\npata\nˈpata\nˈpaˈta\nˌpata\nˈp$ta\npataˈ\npst\n', {
      acceptLeftOut: true,
    });
    expect(words.map((word) => word.form ?? word.skipReason.text)).toEqual([
      '[L1]',
      'It has no stress mark.',
      '[L1 L]',
      'It has more than one primary stress.',
      'It has no primary stress.',
      '"$" is not a known sound. Add it to the vowels or the consonants.',
      'A stress mark has no vowel after it.',
      'It has no vowel.',
    ]);
    expect(language.description).toContain('2 words, 2 shapes, 2 forms and 6 words left out.');
    expect(notes).toContainEqual({ text: 'Line 2: A word was left out. It has no stress mark.', setting: 'unmarked' });
  });

  it.each([
    ['ˈpaˈta\nˈp$ta\n', { line: 2, setting: 'consonants' }],
    ['b a2 b a0\n', { line: 1, setting: 'primaryDigit' }],
    ['ˈpata\tpaˈta\nˈkata\tkaˈta\n', { setting: 'column' }],
  ])('names the setting that would make %j readable', async (text, expected) =>
    expect(await getErrorData(importContent(text))).toMatchObject(expected),
  );

  it('separates a two-word spelling from a transcription between slashes', async () => {
    const { examples } = await importLanguageData('ice cream /ˈaɪs ˌkɹim/\nwater /ˈwɔtɚ/\n');
    expect(examples).toEqual({ '[H1 L2]': ['ice cream'], '[L1 L]': ['water'] });
  });

  it('requires the column setting for two transcription columns', async () => {
    const text = 'north\tsouth\nˈpata\tpaˈta\nˈkata\tkaˈta\n';
    await expect(importContent(text)).rejects.toThrow('Columns "north" and "south" all have stress marks');
    expect(await readFormFrequencies(text, { column: 'south' })).toEqual({ '[L L1]': 2 });
  });

  it('reads vowels and their length from a feature chart', async () => {
    const data = '\tsyllabic\tlong\nt\t-\t0\nV\t+\t-\nW\t+\t+\n';
    expect(await readFormFrequencies('ˈtWtV\n', { data })).toEqual({ '[H1 L]': 1 });
  });

  it('reports shapes with variable stress under incorrect weight rules', async () => {
    const latinWordList = readSampleFile('latin-words.tsv');
    expect((await importContent(latinWordList)).notes).toContainEqual({
      text: '2 shapes have more than one pattern: [L L L] and [L L L L].',
    });
    const { forms } = await importLanguageData(latinWordList, { codas: 'heavy', onsets: 'obstruent-liquid' });
    expect(forms.filter(({ form }) => !/^\[.1( .)?\]$|H1 .\]$|1 L .\]$/.test(form))).toEqual([]);
    expect(forms).toHaveLength(26);
  });
});
