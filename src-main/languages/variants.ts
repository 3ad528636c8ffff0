/** A study can run on a variant of a language. The variant's name is the original's, followed by one of these labels. */
const VARIANT_LABELS = ['on L and H', 'as a list of forms', 'with monosyllables', 'without monosyllables'] as const;

export type VariantLabel = (typeof VARIANT_LABELS)[number];

export const formatVariantName = (name: string, label: VariantLabel): string => `${name} ${label}`;

/** Returns the name of the language from which the variant `name` derives, or `name` if it is not a variant. */
export function getOriginalName(name: string): string {
  const label = VARIANT_LABELS.find((candidateLabel) => name.endsWith(` ${candidateLabel}`));
  return label === undefined ? name : name.slice(0, -label.length - 1);
}

/** Returns `name`, followed by the names that its variants can have. */
export const listNamesWithVariants = (name: string): string[] => [
  name,
  ...VARIANT_LABELS.map((label) => formatVariantName(name, label)),
];
