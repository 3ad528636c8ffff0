/** The state of ConfirmDialog. */
export interface Question {
  readonly title: string;
  readonly message: string;
  /** The labels of the buttons other than Cancel. */
  readonly choices: readonly string[];
}

interface OpenQuestion extends Question {
  readonly resolve: (choiceIndex: number | undefined) => void;
}

let openQuestion = $state.raw<OpenQuestion>();

export const getOpenQuestion = (): Question | undefined => openQuestion;

/** Resolves with the index of the chosen button, or with undefined if the user cancels. */
export function askQuestion(question: Question): Promise<number | undefined> {
  answerQuestion(undefined);
  return new Promise((resolve) => (openQuestion = { ...question, resolve }));
}

export function answerQuestion(choiceIndex: number | undefined): void {
  openQuestion?.resolve(choiceIndex);
  openQuestion = undefined;
}
