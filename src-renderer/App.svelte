<script lang="ts">
  import type { Component } from 'svelte';
  import ErrorMessage from './components/ErrorMessage.svelte';
  import Page from './components/Page.svelte';
  import Sidebar from './components/Sidebar.svelte';
  import { getCurrentTheme } from './components/theme.svelte.ts';
  import Toasts from './components/Toasts.svelte';
  import { watchValue } from './components/watch.svelte.ts';
  import DropTarget from './import/DropTarget.svelte';
  import { getCurrentRoute } from './router.svelte.ts';

  // Frequently used screens are in the main bundle. The others are loaded on demand, with their plotting libraries.
  const eagerScreens = import.meta.glob<Component>('./{home,runs,experiment}/*Screen.svelte', {
    import: 'default',
    eager: true,
  });
  const lazyScreens = import.meta.glob<Component>(['./*/*Screen.svelte', '!./{home,runs,experiment}/*'], {
    import: 'default',
  });

  const { screen, ...routeParameters } = $derived(getCurrentRoute());
  const screenPath = $derived(`./${screen}/${screen[0].toUpperCase()}${screen.slice(1)}Screen.svelte`);
  const screenComponent = $derived(eagerScreens[screenPath] ?? lazyScreens[screenPath]());
  // A screen is remounted when `screenKey` changes. List screens have a constant key, so that they keep their scroll
  // position when the selection changes.
  const screenKey = $derived(screen === 'runs' || screen === 'languages' ? screen : JSON.stringify(routeParameters));

  // Focuses `mainElement` after navigation, so that Tab continues in the new screen instead of the sidebar.
  let mainElement: HTMLElement;
  watchValue(
    () => screenPath + screenKey,
    () => mainElement.focus(),
  );

  $effect.pre(() => {
    document.documentElement.dataset.theme = getCurrentTheme();
  });
</script>

{#snippet errorPage(error: unknown, retry: () => void)}
  <Page title="This screen could not be drawn"><ErrorMessage {error} onRetry={retry} /></Page>
{/snippet}

<div class="window">
  <Sidebar currentScreen={screen} />
  <main bind:this={mainElement} tabindex="-1">
    {#key screenPath + screenKey}
      <svelte:boundary failed={errorPage}>
        {#await screenComponent then Screen}
          <Screen {...routeParameters} />
        {:catch error}
          {@render errorPage(error, () => location.reload())}
        {/await}
      </svelte:boundary>
    {/key}
    <Toasts />
  </main>
</div>
<DropTarget />

<style>
  .window {
    display: flex;
    height: 100vh;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    outline: none;
  }
</style>
