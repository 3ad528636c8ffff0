/** Validates the experiment form through the service, and attributes an error to one of its fields. */
import { InputError } from '../../src-main/text/input-error.ts';
import { callOperation, type OperationOutput } from '../api.ts';
import {
  buildSweepRequest,
  findSettingsSchema,
  parseLearnerDrafts,
  samplingSettings,
  type ExperimentDraft,
  type LearnerDraft,
} from './experiment-draft.ts';

export interface DraftFieldError {
  /** Its `setting` is a field of the draft or, with `learnerIndex`, of that learner. */
  readonly error: InputError;
  readonly learnerIndex?: number;
}

/** Either the preview of a valid draft, or its first invalid field. */
export interface DraftPreview {
  readonly preview?: OperationOutput<'previewExperiment'>;
  readonly fieldError?: DraftFieldError;
}

const fetchPreview = async (draft: ExperimentDraft): Promise<OperationOutput<'previewExperiment'>> =>
  callOperation('previewExperiment', buildSweepRequest(draft));

/** Validates `learner` against its settings schema, which requires neither a language nor the service. */
export function findSchemaError(learner: LearnerDraft): InputError | undefined {
  try {
    parseLearnerDrafts([learner]);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Several learners can have a setting with the same key, so each of them is validated separately. */
async function findLearnerError(draft: ExperimentDraft, setting: string): Promise<DraftFieldError | undefined> {
  for (const [learnerIndex, learner] of draft.learners.entries()) {
    if (!findSettingsSchema(learner.name)?.shape[setting]) continue;
    const error: unknown = await fetchPreview({ ...draft, learners: [learner] }).catch((reason: unknown) => reason);
    if (error instanceof InputError && error.data.setting === setting) return { error, learnerIndex };
  }
  return undefined;
}

/** Previews `draft`. Rejects only with an error that belongs to no field. */
export async function previewDraft(draft: ExperimentDraft): Promise<DraftPreview> {
  try {
    return { preview: await fetchPreview(draft) };
  } catch (error) {
    if (!(error instanceof InputError) || error.data.setting === undefined) throw error;
    const { setting } = error.data;
    if ((setting in draft && setting !== 'learners') || setting in samplingSettings.shape)
      return { fieldError: { error } };
    const fieldError = await findLearnerError(draft, setting);
    if (!fieldError) throw error;
    return { fieldError };
  }
}
