import { buildProblem, type ProblemOptions } from '../../languages/conversions.ts';
import type { LanguageData } from '../../languages/language.ts';
import { analyzeRankings, type RankingAnalysis, type RankingOptions } from './model/analysis.ts';

interface RankingJob {
  readonly language: LanguageData;
  readonly problemOptions: ProblemOptions;
  readonly options: RankingOptions;
}

export const analyzeLanguage = ({ language, problemOptions, options }: RankingJob): RankingAnalysis =>
  analyzeRankings(buildProblem(language, problemOptions), options);
