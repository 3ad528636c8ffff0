<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Columns from '@lucide/svelte/icons/columns-2';
  import FileInput from '@lucide/svelte/icons/file-input';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Globe from '@lucide/svelte/icons/globe';
  import Languages from '@lucide/svelte/icons/languages';
  import List from '@lucide/svelte/icons/list';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Moon from '@lucide/svelte/icons/moon';
  import Mountain from '@lucide/svelte/icons/mountain';
  import Network from '@lucide/svelte/icons/network';
  import Shapes from '@lucide/svelte/icons/shapes';
  import Sun from '@lucide/svelte/icons/sun';
  import type { Component } from 'svelte';
  import logo from '../../resources/icons/icon.svg';
  import { formatHref } from '../routes.ts';
  import { LABELED_SCREENS, type LabeledScreenName, type ScreenName } from '../screens.ts';
  import RunningExperiments from './RunningExperiments.svelte';
  import { getCurrentTheme, switchTheme } from './theme.svelte.ts';

  let { currentScreen }: { currentScreen: ScreenName } = $props();

  const ICONS: Record<LabeledScreenName, Component> = {
    languages: Languages,
    constraints: ListChecks,
    experiment: FlaskConical,
    runs: List,
    compare: Columns,
    optima: Mountain,
    ranking: Network,
    factorial: Shapes,
    learnability: Globe,
    iterated: GitFork,
    papers: BookOpen,
    import: FileInput,
  };

  const activeSection = $derived(currentScreen === 'run' ? 'runs' : currentScreen);
</script>

<nav aria-label="Screens">
  <a class="brand" href={formatHref({ screen: 'home' })}><img src={logo} alt="" /><span>Ictus</span></a>
  {#each Map.groupBy(LABELED_SCREENS, ({ group }) => group) as [group, screens] (group)}
    <div class="group" role="group" aria-label={group}>
      <span class="group-name" aria-hidden="true">{group}</span>
      {#each screens as { screen, label } (screen)}
        {const Icon = $derived(ICONS[screen])}
        <a href={formatHref({ screen })} aria-current={screen === activeSection ? 'page' : undefined}>
          <Icon /><span>{label}</span>
        </a>
      {/each}
    </div>
  {/each}
  <div class="activity"><RunningExperiments /></div>
  <button onclick={switchTheme}>
    {#if getCurrentTheme() === 'dark'}<Sun /><span>Light theme</span>{:else}<Moon /><span>Dark theme</span>{/if}
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 176px;
    padding: 0 var(--space-2) var(--space-2);
    border-right: 1px solid var(--border);
    overflow: hidden auto;
    background: var(--surface-sunken);
  }
  .group {
    display: grid;
    gap: 2px;
    padding-bottom: var(--space-2);
  }
  .group-name {
    padding: var(--space-1) 10px 2px;
    color: var(--text-muted);
    font-size: 11px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  a,
  button {
    display: flex;
    align-items: center;
    justify-content: start;
    flex: none;
    gap: 10px;
    height: 30px;
    padding: 0 10px;
    border: none;
    border-radius: var(--radius);
    background: none;
    color: var(--text-muted);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
  }
  :is(a, button):hover {
    color: var(--text);
  }
  [aria-current] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border);
    color: var(--text);
  }
  [aria-current] :global(svg) {
    color: var(--accent);
  }
  .brand {
    gap: 7px;
    height: 36px;
    margin: var(--space-2) 0;
    padding: 0 7px;
    color: var(--text);
    font-size: var(--text-large);
    font-weight: 600;
  }
  img {
    width: 21px;
  }
  .activity {
    margin-top: auto;
  }
  @media (width < 1100px) {
    nav {
      width: 52px;
    }
    .group + .group {
      padding-top: var(--space-2);
      border-top: 1px solid var(--border);
    }
    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
