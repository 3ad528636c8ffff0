// A reference implementation of docs/stress-codes.md that applies each part of a code to one word at a time, without
// automata. An intermediate word is { main, beats }: the index of main stress or -1, and the surface scopes of each
// syllable's beats.

const listIndices = (length) => Array.from({ length }, (_, index) => index);
const isInRange = ({ minLength, maxLength }, length) => minLength <= length && length <= maxLength;
const orderFromEdge = (edge, indices) => (edge === 'left' ? indices : indices.toReversed());
const getSyllableIndex = ({ edge, count }, shape) => (edge === 'left' ? count - 1 : shape.length - count);
const matchesSlot = (slot, weight, heavyThreshold = 1) =>
  slot === 'X' || slot === (weight >= heavyThreshold ? 'H' : 'L');
const isStressed = (word, index) => index === word.main || word.beats[index].length > 0;

const RESTRICTION_PREDICATES = {
  'no monosyllables': (shape) => shape.length > 1,
  'no light monosyllables': (shape) => shape.length > 1 || shape[0] > 0,
  'at most one heavy': (shape) => shape.filter(Boolean).length <= 1,
  'at least one heavy': (shape) => shape.some(Boolean),
  'heavies only initially': (shape) => !shape.slice(1).some(Boolean),
  'lights only after heavies': (shape) => shape.every((weight, index) => weight > 0 || shape[index - 1] > 0),
};

function findMainStressIndices(rule, shape, word) {
  const { length } = shape;
  if (rule.kind === 'lexical') return listIndices(length);
  if (rule.kind === 'even-by-heavy') {
    const isNonFinalHeavy = (index) => index < length - 1 && shape[index] > 0;
    return [
      listIndices(length).findLastIndex(
        (index) => index % 2 === 1 && (isNonFinalHeavy(index) || isNonFinalHeavy(index + 1)),
      ),
    ];
  }
  const indicesFromEdge = orderFromEdge(rule.edge, listIndices(length));
  const getEdgeOffset = (position) => (position > 0 ? position - 1 : length + position);
  for (const { spans, minWeight, needsStress } of rule.terms) {
    for (const { first, last } of spans) {
      const [nearPosition, farPosition] = first > 0 ? [first, last] : [last, first];
      const spanIndices = indicesFromEdge.filter(
        (_, index) => index >= getEdgeOffset(nearPosition) && index <= getEdgeOffset(farPosition),
      );
      const matchIndex = (first > 0 ? spanIndices : spanIndices.toReversed()).find(
        (index) => shape[index] >= minWeight && (!needsStress || isStressed(word, index)),
      );
      if (matchIndex !== undefined) return [matchIndex];
    }
  }
  return [
    rule.defaultPosition === null
      ? -1
      : indicesFromEdge[Math.max(0, Math.min(length - 1, getEdgeOffset(rule.defaultPosition)))],
  ];
}

/** Returns the head indices of each footing of the syllables at `indices`, built from `edge`. */
function listFootings(feet, indices, edge, shape, heavyThreshold) {
  const parseFeet = (remainingIndices) => {
    if (remainingIndices.length === 0) return [{ heads: [], hasSkipped: false }];
    const getFootIndices = ({ slots }) => orderFromEdge(edge, remainingIndices.slice(0, slots.length));
    const matchingFeet = feet.filter(
      (foot) =>
        foot.slots.length <= remainingIndices.length &&
        getFootIndices(foot).every((index, slotIndex) =>
          matchesSlot(foot.slots[slotIndex], shape[index], heavyThreshold),
        ),
    );
    if (matchingFeet.length === 0)
      return parseFeet(remainingIndices.slice(1)).map(({ heads }) => ({ heads, hasSkipped: true }));
    const polysyllabicFeet = matchingFeet.filter(({ slots }) => slots.length > 1);
    return (polysyllabicFeet.length > 0 ? polysyllabicFeet : matchingFeet).flatMap((foot) =>
      parseFeet(remainingIndices.slice(foot.slots.length)).map((tail) => ({
        ...tail,
        heads: [getFootIndices(foot)[foot.head], ...tail.heads],
      })),
    );
  };
  const parses = parseFeet(orderFromEdge(edge, indices));
  const exhaustiveParses = parses.filter(({ hasSkipped }) => !hasSkipped);
  return (exhaustiveParses.length > 0 ? exhaustiveParses : parses).map(({ heads }) => heads);
}

/** Returns the alternative sets of syllable indices that a clause stresses. */
function listTargetSets({ target, heavyThreshold }, shape, main) {
  const allIndices = listIndices(shape.length);
  const listIndicesBesideMain = (side) =>
    main < 0 ? [] : side === 'left' ? allIndices.slice(0, main) : allIndices.slice(main + 1);
  const { origin, period } = target;
  switch (target.kind) {
    case 'edge-positions':
      return target.choices.map((position) => [getSyllableIndex(position, shape)]);
    case 'heavies':
      return [allIndices.filter((index) => shape[index] >= heavyThreshold)];
    case 'rhythm':
      if (origin.toward)
        return [origin.toward.flatMap(listIndicesBesideMain).filter((index) => (index - main) % period === 0)];
      return [
        orderFromEdge(origin.edge, allIndices).filter(
          (_, offset) => offset + 1 >= origin.count && (offset + 1 - origin.count) % period === 0,
        ),
      ];
    case 'feet':
      if (!origin.toward) return listFootings(target.feet, allIndices, origin.edge, shape, heavyThreshold);
      return origin.toward
        .map((side) =>
          listFootings(
            target.feet,
            listIndicesBesideMain(side),
            side === 'left' ? 'right' : 'left',
            shape,
            heavyThreshold,
          ),
        )
        .reduce((leftFootings, rightFootings) =>
          leftFootings.flatMap((heads) => rightFootings.map((rightHeads) => [...heads, ...rightHeads])),
        );
    case 'flanks':
      return [
        target.flanks.flatMap(({ side, template: { slots, head } }) => {
          const start = side === 'left' ? main - slots.length : main + 1;
          const isMatch = slots.every(
            (slot, slotIndex) =>
              !(start + slotIndex in shape) || matchesSlot(slot, shape[start + slotIndex], heavyThreshold),
          );
          return main >= 0 && isMatch ? [start + head] : [];
        }),
      ];
    case 'conditional': {
      const satisfiesTest = ({ count, minWeight, maxWeight }) => {
        const weight = shape[getSyllableIndex({ edge: target.position.edge, count }, shape)];
        return weight >= minWeight && weight <= maxWeight;
      };
      return [target.tests.every(satisfiesTest) ? [getSyllableIndex(target.position, shape)] : []];
    }
  }
}

function applyClause(clause, shape, word) {
  const updateBeats = (indices, transformBeats) => ({
    ...word,
    beats: word.beats.map((beats, index) => (indices.includes(index) ? transformBeats(beats) : beats)),
  });
  switch (clause.kind) {
    case 'optional':
      return [word, ...applyClause(clause.clause, shape, word)];
    case 'add':
      return listTargetSets(clause, shape, word.main).map((heads) =>
        updateBeats(heads, (beats) => [...beats, clause.surfaceScope]),
      );
    case 'remove':
      return [updateBeats([getSyllableIndex(clause.position, shape)], () => [])];
    case 'clash': {
      const result = { ...word, beats: [...word.beats] };
      orderFromEdge(clause.winnerSide, listIndices(shape.length)).reduce((neighborIndex, index) => {
        const isClash = isStressed(result, neighborIndex) && matchesSlot(clause.winner, shape[neighborIndex]);
        if (isClash && matchesSlot(clause.loser, shape[index])) result.beats[index] = [];
        return index;
      });
      return [result];
    }
  }
}

function resolveSurfaceBeats({ main, beats }) {
  const getSide = (index) => (main < 0 ? 'neither' : index < main ? 'before' : 'after');
  return {
    main,
    beats: beats.map((scopes, index) =>
      scopes.filter((surfaceScope) => surfaceScope === 'everywhere' || surfaceScope === getSide(index)),
    ),
  };
}

function deriveWords(rule, clauses, shape) {
  const assignMainStress = (word) => findMainStressIndices(rule, shape, word).map((main) => ({ ...word, main }));
  const applyClauses = (words, postprocessWord) =>
    clauses.reduce(
      (currentWords, clause) => currentWords.flatMap((word) => applyClause(clause, shape, word)).map(postprocessWord),
      words,
    );
  const unstressedWord = { main: -1, beats: shape.map(() => []) };
  if (!rule.terms?.some(({ needsStress }) => needsStress))
    return applyClauses(assignMainStress(unstressedWord), resolveSurfaceBeats);
  return applyClauses([unstressedWord], (word) => word)
    .flatMap(assignMainStress)
    .map(resolveSurfaceBeats);
}

/** Returns the forms of `shape`, such as `[L H1 L]`, in alphabetical order. */
export function interpretCode({ main, secondary, restrictions }, shape) {
  if (!restrictions.every((name) => RESTRICTION_PREDICATES[name](shape))) return [];
  const filterApplicableBranches = (branches) => branches.filter(({ lengths }) => isInRange(lengths, shape.length));
  const words = filterApplicableBranches(main).flatMap(({ rule, lengths: { minLength, maxLength } }) => {
    const sameRangeBranches = secondary.filter(
      ({ lengths }) => lengths.minLength === minLength && lengths.maxLength === maxLength,
    );
    const pairedBranches = sameRangeBranches.length > 0 ? sameRangeBranches : filterApplicableBranches(secondary);
    return (pairedBranches.length > 0 ? pairedBranches : [{ clauses: [] }]).flatMap(({ clauses }) =>
      deriveWords(rule, clauses, shape),
    );
  });
  const getStressDigit = (word, index) => (index === word.main ? '1' : isStressed(word, index) ? '2' : '');
  const forms = words.map(
    (word) => `[${shape.map((weight, index) => 'LHSTU'[weight] + getStressDigit(word, index)).join(' ')}]`,
  );
  return [...new Set(forms)].sort();
}
