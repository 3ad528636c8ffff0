/** Explicitly listed candidates, as read from a file. They are not restricted to stress. */
export interface Tableaux {
  readonly constraints: readonly string[];
  readonly tableaux: readonly Tableau[];
}

export interface Tableau {
  readonly input: string;
  readonly outputs: readonly TableauOutput[];
}

/** An overt form, its observed frequency (possibly 0), and its possible hidden structures. */
export interface TableauOutput {
  readonly form: string;
  readonly frequency: number;
  readonly parses: readonly { readonly parse: string; readonly violations: readonly number[] }[];
}
