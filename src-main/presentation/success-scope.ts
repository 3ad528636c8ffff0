/** The sentences that qualify a count of successes, wherever runs are summed up. */

export const LIST_SUCCESS_SCOPE =
  'On a list, success means only that the acceptor is consistent with the listed shapes.';

export const VARIABLE_SUCCESS_SCOPE = "On variable data, a success matches every input's distribution.";

export const CHAIN_SUCCESS_SCOPE =
  "A chain's success is that of its last learner on the start language, and does not mean that the language survived.";
