// The linter's TypeScript cannot read components. svelte-check resolves each one to its real type.
declare module '*.svelte' {
  const component: import('svelte').Component;
  export default component;
}
