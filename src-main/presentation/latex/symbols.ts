/** The LaTeX command for each character. These commands work in every engine, and need only the TeX and TIPA fonts. */

/** Parses a whitespace-separated `list` in which each character is followed by its command name. */
const parseSymbolList = (list: string, formatCommand: (name: string) => string): [string, string][] =>
  Array.from(list.matchAll(/(\S)(\S+)/gu), ([, character, name]) => [character, formatCommand(name)]);

const TIPA_SYMBOL_LIST = `
  ɐturna ɑscripta ɒturnscripta ɓhtb ɔopeno ɕctc ɖrtaild ɗhtd ɘreve əschwa ǝschwa ɚrhookschwa ɛepsilon ɜrevepsilon
  ɝrhookrevepsilon ɞcloserevepsilon ɟbardotlessj ɠhtg ɡscriptg ɢscg ɣgamma ɤramshorns ɥturnh ɦhth ɧhtheng ɨbari ɩiota
  ɪsci ɫltilde ɬbeltl ɭrtaill ɮlyoghlig ɯturnm ɰturnmrleg ɱltailm ɲltailn ɳrtailn ɴscn ɵbaro ɶscoelig ɷcloseomega ɸphi
  ɹturnr ɺturnlonglegr ɻturnrrtail ɼlonglegr ɽrtailr ɾfishhookr ɿlhtlongi ʀscr ʁinvscr ʂrtails ʃesh ʄhtbardotlessj
  ʅvibyi ʆctesh ʇturnt ʈrtailt ʉbaru ʊupsilon ʋscriptv ʌturnv ʍturnw ʎturny ʏscy ʐrtailz ʑctz ʒyogh ʓctyogh ʔglotstop
  ʕrevglotstop ʖinvglotstop ʗstretchc ʘbullseye ʙscb ʚcloseepsilon ʛhtscg ʜsch ʝctj ʞturnk ʟscl ʠhtq ʡbarglotstop
  ʢbarrevglotstop ʣdzlig ʤdyoghlig ʥdctzlig ʦtslig ʧteshlig ʨtctclig ħcrh đcrd ƀcrb ƛcrlambda ƚbarl ƈhtc ƙhtk ƥhtp ƭhtt
  βbeta θtheta χchi ǀpipe ǁdoublepipe ǂdoublebarpipe ˈprimstress ˌsecstress ːlengthmark ˑhalflength ˞rhoticity ˺corner
  ʻrevapostrophe ‖doublevertline ‿bottomtiebar{} ꜜdownstep ꜛupstep ↗globrise ↘globfall þthorn ˀraiseglotstop`;

const TEXT_SYMBOL_LIST = String.raw`
  \textbackslash ^textasciicircum ~textasciitilde <textless >textgreater |textbar 'textquotesingle æae ÆAE œoe ŒOE øo ØO
  ßss łl ŁL ıi ȷj –textendash —textemdash ‘textquoteleft ’textquoteright ʼtextquoteright “textquotedblleft
  ”textquotedblright …dots ·textperiodcentered †dag ‡ddag §S ¡textexclamdown ¿textquestiondown °textdegree ✓checkmark
  ☞winner`;

const MATH_SYMBOL_LIST = String.raw`
  α\alpha γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta ι\iota κ\kappa λ\lambda μ\mu µ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau
  υ\upsilon φ\varphi ϕ\phi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega −- ±\pm
  ×\times ✗\times →\rightarrow ←\leftarrow ↔\leftrightarrow ⇒\Rightarrow ↑\uparrow ↓\downarrow ≫\gg ≪\ll ≥\geq ≤\leq ≠\neq
  ≈\approx ∼\sim ∅\emptyset ⟨\langle ⟩\rangle ∧\wedge ∨\vee ¬\neg ∈\in ∞\infty ′' •\bullet ⋊\rtimes ⋉\ltimes`;

/** Commands for use inside \textipa. */
export const PHONETIC_COMMANDS: ReadonlyMap<string, string> = new Map([
  ...parseSymbolList(TIPA_SYMBOL_LIST, (name) => `\\text${name}`),
  ...parseSymbolList('ðD ŋN ǃ! ˥\\tone{55} ˦\\tone{44} ˧\\tone{33} ˨\\tone{22} ˩\\tone{11}', String),
]);

/** Commands for use in math mode. */
export const MATH_COMMANDS: ReadonlyMap<string, string> = new Map(parseSymbolList(MATH_SYMBOL_LIST, String));

export const TEXT_COMMANDS: ReadonlyMap<string, string> = new Map([
  ...parseSymbolList(TEXT_SYMBOL_LIST, (name) => `\\${name}{}`),
  ...Array.from('#$%&_{}', (character): [string, string] => [character, `\\${character}`]),
  // The roman font has no straight quote, and a backtick would form a ligature with the preceding character.
  ['"', '\\texttt{\\char34}'],
  ['`', '\\`{}'],
]);

/** Parses a `list` of `codePoint:command` pairs for combining marks, with hexadecimal code points. */
const parseAccentList = (list: string): Map<string, string> =>
  new Map(
    Array.from(list.matchAll(/(\w+):(\S+)/g), ([, codePoint, name]) => [
      String.fromCharCode(parseInt(codePoint, 16)),
      name,
    ]),
  );

export const TEXT_ACCENTS = parseAccentList(`
  300:\` 301:' 302:^ 303:~ 304:= 306:u 307:. 308:" 30a:r 30b:H 30c:v 30d:textvbaraccent 30f:textdoublegrave
  311:textroundcap 318:textadvancing 319:textretracting 31c:textsublhalfring 31d:textraising 31e:textlowering
  31f:textsubplus 320:textsubbar 323:d 324:textsubumlaut 325:textsubring 327:c 328:textpolhook 329:textsyllabic
  32a:textsubbridge 32c:textsubwedge 32f:textsubarch 330:textsubtilde 331:b 334:textsuperimposetilde
  339:textsubrhalfring 33a:textinvsubbridge 33b:textsubsquare 33c:textseagull 33d:textovercross`);

export const MATH_ACCENTS = parseAccentList(
  '300:grave 301:acute 302:hat 303:tilde 304:bar 306:breve 307:dot 308:ddot 30c:check',
);
