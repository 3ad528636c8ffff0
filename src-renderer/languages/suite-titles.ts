export const SUITE_TITLES: Readonly<Record<string, string>> = {
  imported: 'Imported',
  ts: 'Tesar & Smolensky',
  heinz: 'Heinz',
  st2: 'StressTyp2',
  unattested: 'Unattested',
};

/**
 * Whether `title` contains information that `name` does not. For example, "Tesar & Smolensky 52" adds nothing to
 * `ts:52`.
 */
export const hasInformativeTitle = ({ name, title }: { name: string; title: string }): boolean =>
  !name.endsWith(title) && title !== name.replace(/^(\w+):/, (_, suite: string) => `${SUITE_TITLES[suite]} `);
