<!-- The Hasse diagram of the subregular classes. The least classes that contain the language have a heavy outline. -->
<script lang="ts">
  import {
    CLASS_INCLUSIONS,
    CLASS_KEYS,
    getAnswer,
    listLeastClasses,
    type Answer,
    type ClassKey,
  } from '../../src-main/analysis/subregular/classes.ts';
  import type { PatternClassification } from '../../src-main/analysis/subregular/classify-language.ts';
  import {
    ANSWER_LABELS,
    formatClassAnswer,
    formatClassTitle,
    formatDistinctAnswer,
    summarizeClasses,
  } from '../../src-main/presentation/format-classes.ts';

  let { classification }: { classification: PatternClassification } = $props();

  type Point = readonly [x: number, y: number];

  const [NODE_WIDTH, NODE_HEIGHT] = [150, 42];
  const REGULAR_CENTER: Point = [238, 24];
  const DISTINCT_CENTER: Point = [398, 24];
  const CENTERS: Readonly<Record<ClassKey, Point>> = {
    starFree: [238, 94],
    tierStrictlyLocal: [78, 168],
    locallyTestable: [238, 168],
    piecewiseTestable: [398, 168],
    strictlyLocal: [158, 242],
    strictlyPiecewise: [398, 242],
  };
  const EDGES = [
    ...CLASS_INCLUSIONS.map(([subclass, superclass]) => [CENTERS[subclass], CENTERS[superclass]]),
    [CENTERS.starFree, REGULAR_CENTER],
  ];
  const MARKS: Readonly<Record<Answer, string>> = { yes: '✓', no: '✗', undecided: '?' };

  const { summary, isDistinct, acceptor } = $derived(classification);
  const leastClasses = $derived(listLeastClasses(summary));
  const regularAnswer = $derived(acceptor.kind === 'minimal' || acceptor.kind === 'tooLarge' ? 'yes' : 'undecided');
  const distinctAnswer = $derived(isDistinct === 'undecided' ? isDistinct : isDistinct ? 'yes' : 'no');
</script>

{#snippet renderNode([x, y]: Point, title: string, answer: Answer, text: string, isLeast: boolean, radius = 6)}
  <g class={[answer, { least: isLeast }]} transform="translate({x} {y})">
    <rect x={-NODE_WIDTH / 2} y={-NODE_HEIGHT / 2} width={NODE_WIDTH} height={NODE_HEIGHT} rx={radius} />
    <text text-anchor="middle" y="-4">{title}</text>
    <text text-anchor="middle" y="12" class="answer">{MARKS[answer]} {text}</text>
  </g>
{/snippet}

<svg viewBox="0 0 476 266" width="476" role="img" aria-label="The subregular hierarchy. {summarizeClasses(summary)}">
  {#each EDGES as [lower, upper], edgeIndex (edgeIndex)}
    <line x1={lower[0]} y1={lower[1] - NODE_HEIGHT / 2} x2={upper[0]} y2={upper[1] + NODE_HEIGHT / 2} />
  {/each}
  {@render renderNode(
    REGULAR_CENTER,
    'Regular',
    regularAnswer,
    ANSWER_LABELS[regularAnswer],
    summary.starFree === false,
  )}
  {@render renderNode(
    DISTINCT_CENTER,
    'Neighborhood-distinct',
    distinctAnswer,
    formatDistinctAnswer(isDistinct),
    false,
    21,
  )}
  {#each CLASS_KEYS as classKey (classKey)}
    {@render renderNode(
      CENTERS[classKey],
      formatClassTitle(classKey),
      getAnswer(summary, classKey),
      formatClassAnswer(summary, classKey),
      leastClasses.includes(classKey),
    )}
  {/each}
</svg>

<style>
  svg {
    max-width: 100%;
    font-size: 11.5px;
  }
  line,
  rect {
    stroke: var(--border-strong);
  }
  rect {
    fill: var(--surface);
  }
  text {
    fill: var(--text-muted);
  }
  .answer {
    font-weight: 600;
  }
  .yes rect {
    fill: var(--success-soft);
    stroke: var(--success);
  }
  .yes text {
    fill: var(--text);
  }
  .least rect {
    stroke-width: 3;
  }
  .undecided rect {
    stroke: var(--warning);
    stroke-dasharray: 4 3;
  }
</style>
