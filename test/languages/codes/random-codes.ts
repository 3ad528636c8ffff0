import * as fc from 'fast-check';

const chooseConstant = (...texts) => fc.constantFrom(...texts);
const concatenateParts = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((values) => values.join(''));
const repeatWithSeparator = (item, maxCount, separator) =>
  fc.array(item, { minLength: 1, maxLength: maxCount }).map((items) => items.join(separator));

const edge = chooseConstant('L', 'R');
const edgePosition = concatenateParts(chooseConstant(1, 2, 3), edge);
const template = fc
  .tuple(fc.array(chooseConstant('L', 'H', 'X'), { minLength: 1, maxLength: 3 }), fc.nat(2))
  .map(([slots, head]) => slots.toSpliced(head % slots.length, 0, "'").join(''));

const positions = fc.oneof(
  repeatWithSeparator(chooseConstant(1, 2, 3, 4, 8, 9), 3, ''),
  chooseConstant('12..89', '23..891', '12..78', '3..9', '98..21', '87..329', '92..8'),
);

function createRuleArbitrary(isPromoting) {
  const term = concatenateParts(
    positions,
    isPromoting ? chooseConstant('', '@s', '@s@w2') : chooseConstant('', '', '@w1', '@w3'),
  );
  return fc.oneof(
    { weight: 8, arbitrary: concatenateParts(repeatWithSeparator(term, 3, '/'), edge) },
    { weight: 1, arbitrary: concatenateParts(term, '/0', edge) },
    { weight: 1, arbitrary: chooseConstant('lexical', 'even-by-heavy', '0L') },
  );
}

function createClauseArbitrary(isPromoting) {
  const feet = concatenateParts('i(', repeatWithSeparator(template, 3, ','), ')');
  const edgeTargets = [
    repeatWithSeparator(edgePosition, 2, ' or '),
    chooseConstant('H', 'if 1L=H, 3L=L then 2L', 'if 2R=SH then 4R'),
    concatenateParts('i', chooseConstant(1, 2, 3), '@', edgePosition),
    concatenateParts(feet, edge),
  ];
  const mainStressTargets = [
    concatenateParts(fc.oneof(chooseConstant('i2', 'i3'), feet), chooseConstant('@m', '@mL', '@mR')),
    fc.oneof(
      concatenateParts(template, 'm'),
      concatenateParts('m', template),
      concatenateParts(template, 'm', template),
    ),
  ];
  const target = fc.oneof(...edgeTargets, ...(isPromoting ? [] : mainStressTargets));
  const slot = chooseConstant('L', 'H', 'X');
  return concatenateParts(
    chooseConstant('', '', '', 'optional '),
    fc.oneof(
      { weight: 5, arbitrary: concatenateParts(target, chooseConstant('', '', '', ' < m', ' (invisible)', ' (w2=H)')) },
      { weight: 1, arbitrary: concatenateParts('m < ', target) },
      { weight: 1, arbitrary: concatenateParts('no ', edgePosition) },
      { weight: 1, arbitrary: concatenateParts("no '", slot, "'", slot) },
    ),
  );
}

const restriction = chooseConstant(
  'no monosyllables',
  'no light monosyllables',
  'at most one heavy',
  'at least one heavy',
  'heavies only initially',
  'lights only after heavies',
  '3 weights',
);

/** Generates well-formed codes of up to three weights, covering the complete notation. */
export const stressCodeArbitrary = fc.boolean().chain((isPromoting) => {
  const [main, clauses] = [
    createRuleArbitrary(isPromoting),
    repeatWithSeparator(createClauseArbitrary(isPromoting), 3, ', '),
  ];
  return concatenateParts(
    fc.oneof(main, concatenateParts(main, ' (3+), ', main, chooseConstant(' (2-)', ' (3-)'))),
    ';',
    fc.oneof(
      clauses,
      concatenateParts(clauses, chooseConstant(' (3+)', ' (4)', ' (3-5)')),
      concatenateParts(clauses, ' (4+), ', clauses, ' (3-)'),
    ),
    fc.oneof(
      { weight: 3, arbitrary: chooseConstant('') },
      { weight: 1, arbitrary: concatenateParts(';', restriction) },
    ),
  );
});
