/** The `--json` records of `ictus classify`. */
import { CLASS_KEYS, type ClassKey } from '../../analysis/subregular/classes.ts';
import type { Verdict } from '../../analysis/subregular/verdict.ts';
import type { Witness } from '../../analysis/subregular/witness.ts';
import { formatWordFamily } from '../../presentation/format-class-evidence.ts';
import { formatClassificationScope } from '../../presentation/format-classes.ts';
import { formatFactor, formatSubsequence } from '../../presentation/format-forbidden.ts';
import { serializeClassSummary, type ClassRecord } from '../../service/class-record.ts';
import type { ClassifiedLanguage } from './format.ts';

interface WitnessRecord {
  readonly accepted: readonly string[];
  readonly rejected: string;
  readonly minRepeatCount: number;
}

interface EvidenceRecord extends Partial<WitnessRecord> {
  readonly kind: Verdict['kind'];
  readonly forbidden?: readonly string[];
  readonly forbiddenCount?: number;
  readonly tierSymbols?: readonly (WitnessRecord & { readonly symbol: string })[];
  readonly countedString?: string;
  readonly modulus?: number;
  readonly sufficientK?: number;
  readonly semigroupSize?: number;
  readonly relatedClass?: ClassKey;
}

const serializeWitness = ({ accepted, rejected, minRepeatCount }: Witness): WitnessRecord => ({
  accepted: accepted.map(formatWordFamily),
  rejected: formatWordFamily(rejected),
  minRepeatCount,
});

function serializeEvidence(verdict: Verdict): EvidenceRecord {
  const base = { kind: verdict.kind, ...('witness' in verdict ? serializeWitness(verdict.witness) : {}) };
  switch (verdict.kind) {
    case 'forbiddenFactors':
      return {
        ...base,
        forbidden: verdict.forbidden?.items.map(formatFactor),
        forbiddenCount: verdict.forbidden?.count,
      };
    case 'forbiddenSubsequences':
      return {
        ...base,
        forbidden: verdict.forbidden.items.map(formatSubsequence),
        forbiddenCount: verdict.forbidden.count,
      };
    case 'tierSubstitution':
      return {
        ...base,
        tierSymbols: verdict.tierSymbols.map(({ symbol, witness }) => ({ symbol, ...serializeWitness(witness) })),
      };
    case 'counting':
      return { ...base, countedString: verdict.countedString.join(' '), modulus: verdict.modulus };
    case 'confluent':
      return { ...base, sufficientK: verdict.sufficientK };
    case 'locallyCommutative':
    case 'aperiodic':
      return { ...base, semigroupSize: verdict.elementCount };
    case 'subclass':
    case 'superclass':
      return { ...base, relatedClass: verdict.relatedClass };
    default:
      return base;
  }
}

/** A language that has no class has only the first four fields. */
export interface ClassificationRecord extends Partial<ClassRecord> {
  readonly language: string;
  readonly title: string;
  readonly status: ClassifiedLanguage['classification']['status'];
  readonly scope: string;
  readonly distinct?: boolean | 'undecided';
  readonly states?: number | null;
  readonly verifiedTo?: number | null;
  readonly dependsOnRanking?: boolean;
  readonly evidence?: Readonly<Record<string, EvidenceRecord>>;
}

export function serializeClassification(
  { name, title, classification }: ClassifiedLanguage,
  hasEvidence: boolean,
): ClassificationRecord {
  const base = {
    language: name,
    title,
    status: classification.status,
    scope: formatClassificationScope(classification),
  };
  if (classification.status !== 'classified') return base;
  const { summary, verdicts, isDistinct, acceptor, inference, dependsOnRanking } = classification;
  return {
    ...base,
    ...serializeClassSummary(summary),
    distinct: isDistinct,
    states: acceptor.kind === 'minimal' ? acceptor.stateCount : null,
    verifiedTo: inference?.verifiedLength ?? null,
    dependsOnRanking,
    evidence: hasEvidence
      ? Object.fromEntries(CLASS_KEYS.map((classKey) => [classKey, serializeEvidence(verdicts[classKey])]))
      : undefined,
  };
}
