export const REPORT_STYLE = `
:root { color-scheme: light dark; --muted: light-dark(#59616e, #a0a8b4); --line: light-dark(#dfe2e7, #343a44);
  --sunken: light-dark(#f3f4f6, #22262d); --bar: light-dark(#0072b2, #56b4e9); --failure: light-dark(#b3261e, #ff9c8f); }
body { max-width: 960px; margin: 0 auto; padding: 40px 24px; font: 14px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 24px; line-height: 1.25; overflow-wrap: anywhere; }
h2 { margin: 36px 0 8px; font-size: 16px; }
pre { padding: 10px 12px; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; overflow-wrap: anywhere; }
a { color: var(--bar); text-decoration: none; }
svg { max-width: 100%; height: auto; }
.scroll { overflow-x: auto; }
.muted { color: var(--muted); }
.failure { color: var(--failure); }
.data { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.data :is(th, td) { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--line); text-align: left; }
.data th { color: var(--muted); font-size: 12px; font-weight: 500; white-space: nowrap; }
.data .number { text-align: right; white-space: nowrap; }
.rate { display: flex; justify-content: end; align-items: center; }
.rate span { width: 64px; }
.bar { width: 120px; height: 8px; border-radius: 4px; background: var(--line); overflow: hidden; print-color-adjust: exact; }
.bar div { height: 100%; background: var(--bar); }
details { padding: 6px 0; border-bottom: 1px solid var(--line); }
summary { cursor: pointer; }
.run { display: flex; flex-wrap: wrap; gap: 0 32px; padding-bottom: 12px; }
.run > div { max-width: 100%; padding: 1px; overflow-x: auto; }
`;
