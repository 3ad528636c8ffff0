/**
 * Pairs of a usage pattern and a package. Only packages that the body uses are loaded, to avoid conflicts in the user's
 * document.
 */
const PACKAGE_RULES: readonly (readonly [RegExp, string])[] = [
  [/\\begin\{longtable/, String.raw`\usepackage{longtable}`],
  [/\\(rotate|resize)box/, String.raw`\usepackage{graphicx}`],
  [/\\cellcolor/, String.raw`\usepackage{colortbl}`],
  [/\\begin\{(tabular|longtable)\}(\[l\])?\{[lcr|]*:/, String.raw`\usepackage{arydshln}% after longtable and colortbl`],
  [/\\(checkmark|[lr]times)/, String.raw`\usepackage{amssymb}`],
  [
    /\\text(?!(sc|bf|tt|superscript|subscript|backslash|ascii\w+|less|greater|bar|quote\w+|e[nm]dash)\{)/,
    String.raw`\usepackage[tone]{tipa}`,
  ],
  [/\\begin\{tikzpicture/, String.raw`\usepackage{tikz}\usetikzlibrary{arrows.meta}`],
];

/**
 * Macro definitions go in the body, so that a fragment includes them. `\providecommand` does not override the user's
 * definitions.
 */
const MACRO_RULES: readonly (readonly [RegExp, string])[] = [
  [/\\winner/, String.raw`\providecommand{\winner}{$\rightarrow$}% For a hand, define it as \ding{43}, from pifont.`],
  [
    /\\unichar/,
    String.raw`\providecommand{\unichar}[1]{\ifdefined\Umathcode\iffontchar\font"#1 \char"#1 \else[U+#1]\fi\else[U+#1]\fi}`,
  ],
];

const selectRequiredLines = (body: string, rules: typeof PACKAGE_RULES): string[] =>
  rules.filter(([usagePattern]) => usagePattern.test(body)).map(([, line]) => line);

/**
 * Returns a complete document with `geometryOptions` or, if `isFragment`, the body after a comment that lists the
 * required packages.
 */
export function buildLatexFile(body: string, geometryOptions: string, isFragment: boolean): string {
  const packages = selectRequiredLines(body, PACKAGE_RULES);
  const content = [...selectRequiredLines(body, MACRO_RULES), body];
  const lines = isFragment
    ? [...packages.map((line, index) => `${index === 0 ? '% In the preamble:\n' : ''}% ${line}`), ...content]
    : [
        String.raw`\documentclass{article}`,
        String.raw`\usepackage[${geometryOptions}]{geometry}`,
        ...packages,
        String.raw`\pagestyle{empty}`,
        String.raw`\begin{document}`,
        ...content,
        String.raw`\end{document}`,
      ];
  return `${lines.join('\n')}\n`;
}
